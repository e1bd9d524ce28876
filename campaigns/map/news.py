"""What changed from one map to the next, in a line."""

from campaigns.map.village import Building, Monument, Threat, Village
from games.engine.wording import counted, joined

MOST_NAMED = 3


def news(before: Village, after: Village) -> str:
    earlier = {thing.number: thing for thing in before.things}
    new = [thing for thing in after.things if thing.number not in earlier]
    buildings = [thing for thing in after.things if isinstance(thing, Building)]
    standing = {thing.number for thing in before.things if isinstance(thing, Building) and not thing.ruined}
    lists = {
        "Built": [thing.name for thing in new if isinstance(thing, Building)],
        "Ruined": [thing.name for thing in buildings if thing.ruined and thing.number in standing],
        "At the gate": [thing.name for thing in after.things if isinstance(thing, Threat) and thing.strength],
        "Overcome": [thing.name for thing in after.things if isinstance(thing, Threat) and not thing.strength],
        "Buried": [name for name in after.graves if name not in before.graves],
        "Remembered": [thing.name for thing in new if isinstance(thing, Monument)],
    }
    sentences = [f"{heading}: {_some(names).removesuffix('.')}." for heading, names in lists.items() if names]
    if change := after.hearths - before.hearths:
        sentences.append(f"{counted(abs(change), 'hearth')} {'lit' if change > 0 else 'lost'}.")
    return " ".join(sentences)


def _some(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return joined([*names[:MOST_NAMED], f"{more} more"] if more > 0 else names)
