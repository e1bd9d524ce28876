"""Changes to what a viewer may not know, none of which may change a byte that they are sent."""

from campaigns.journal.values import as_stored
from campaigns.models import Ambition, Ballot, Card
from campaigns.rules.ambitions import AMBITIONS
from campaigns.state.fame import ACES


def swap_secrets(scene):
    """Other guilds' unshown votes and ambitions, and their Aces in the hole. Returns how many were changed."""
    others = [guild for guild in scene.guilds if not scene.keeps(guild)]
    ballots = list(scene.rows(Ballot).filter(guild__in=others, shown=False).exclude(side=""))
    for ballot in ballots:
        held = scene.rows(Card).filter(guild=ballot.guild, season=scene.season, spent=False)
        ballot.side = "nay" if ballot.side == "aye" else "aye"
        ballot.cards = [] if ballot.cards else [card.code for card in held]
        ballot.save()
    ambitions = list(scene.rows(Ambition).filter(guild__in=others, shown=False))
    for ambition in ambitions:
        ambition.offered = as_stored([wish for wish in AMBITIONS.values() if wish not in ambition.choices][:2])
        ambition.wording = ambition.offered[0]
        ambition.save()
    left = list(scene.rows(Card).filter(guild__in=others, spent=False).exclude(season=scene.season))
    for card in left:
        taken = scene.rows(Card).filter(guild=card.guild, season=card.season).values_list("code", flat=True)
        card.code = next(
            (code for code in (["2S", "3S", "4S"] if card.code in ACES else ACES) if code not in taken), card.code
        )
        card.save()
    return len(ballots) + len(ambitions) + len(left)
