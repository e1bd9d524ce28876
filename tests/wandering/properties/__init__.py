"""What must hold at every step, a file each."""

from tests.wandering.properties.held_cards import HeldCardsStayHidden
from tests.wandering.properties.next_step import SomeoneCanGoOn
from tests.wandering.properties.offers import OffersWork
from tests.wandering.properties.previews import PreviewsComeTrue
from tests.wandering.properties.saved_texts import TextsStayReadable
from tests.wandering.properties.secrets import SecretsStaySecret

# Those that come later are nearer the press: they hear of its answer first.
PROPERTIES = (OffersWork, SomeoneCanGoOn, HeldCardsStayHidden, TextsStayReadable, PreviewsComeTrue, SecretsStaySecret)
