"""What the Play page shows of omens."""

from campaigns.actions.omens import waiting_twist
from campaigns.page_context.omens import omen_on_offer
from companion.templating import tag

for _tag in (omen_on_offer, waiting_twist):
    tag(_tag)
