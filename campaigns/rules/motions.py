"""The motions that the app puts before a council. Each helps someone at someone's cost."""

from campaigns.rules.clauses import (
    Adjust,
    AnyClause,
    Arm,
    Bring,
    BuyOff,
    Cure,
    Detain,
    Figure,
    Forgive,
    Gain,
    Hearths,
    Honour,
    Pay,
    Rebuild,
    Terms,
    Weaken,
    Who,
)

ON_OFFER = 3
MOST_LAWS = 3
ACE_VOTES = 3
AWAY_FOR = 2
"""How many seasons a threat that was bought off stays away, unless the era ends sooner."""


def _decree(key: str, title: str, pitch: str, *clauses: AnyClause) -> Terms:
    return Terms(key, "decree", title, pitch, clauses)


def _law(key: str, title: str, pitch: str, *clauses: AnyClause) -> Terms:
    return Terms(key, "law", title, pitch, clauses)


DECREES = (
    _decree(
        "levy",
        "A levy for the walls",
        "Stone is dear. So are funerals.",
        Pay(Who.EVERYONE, percent=20, wall=True),
    ),
    _decree(
        "gates",
        "Open the gates",
        "There are carts on the road, and children in the carts, and they cough.",
        Hearths(2),
        Bring("The strangers' cough", "sickness", 10),
    ),
    _decree(
        "buy-off",
        "Buy them off",
        "Everything has a price, and we all know who can meet it.",
        BuyOff(Who.RICHEST),
    ),
    _decree(
        "blame",
        "Blame",
        "Some of us went out last season. Some of us had a cold.",
        Honour(Who.IDLERS, -2),
    ),
    _decree(
        "alms",
        "Pass the hat",
        "They have been burning their own chairs, and are too proud to say so.",
        Pay(Who.EVERYONE, gold=4, to=Who.POOREST),
        Honour(Who.POOREST, -1),
    ),
    _decree(
        "feast",
        "A feast at one table",
        "Whoever pays for the ox sits at its head.",
        Pay(Who.RICHEST, percent=40, to=Who.EVERYONE),
        Honour(Who.RICHEST, 2),
    ),
    _decree(
        "champion",
        "Name a champion",
        "One good hero, well armed, is cheaper than four brave ones.",
        Pay(Who.EVERYONE, gold=3),
        Arm(Who.FAMOUS, 2),
    ),
    _decree(
        "underdog",
        "Give the others a turn",
        "We have heard a great deal about one guild lately.",
        Detain(Who.FAMOUS),
        Arm(Who.UNSUNG, 2),
    ),
    _decree(
        "quarry",
        "Pull it down for the stone",
        "It is a fine building. It would be a finer barricade.",
        Rebuild(-10),
        Weaken(5),
    ),
    _decree(
        "barn-raising",
        "A barn-raising",
        "Everybody carries a beam, and one of us gets a barn.",
        Pay(Who.EVERYONE, gold=2),
        Rebuild(15),
        Hearths(1),
    ),
    _decree(
        "physician",
        "Send for the physician",
        "She comes by coach, and she charges for the coach.",
        Pay(Who.EVERYONE, gold=4),
        Cure(),
    ),
    _decree(
        "jubilee",
        "Wipe the slate",
        "Nobody can remember who owes what, say those who owe.",
        Forgive(),
    ),
    _decree(
        "commons",
        "Sell the common",
        "The geese will find somewhere. So will the people who kept them.",
        Gain(Who.EVERYONE, 12),
        Hearths(-1),
    ),
    _decree(
        "barrow",
        "Open the barrow",
        "The dead are not using it.",
        Gain(Who.EVERYONE, 8),
        Bring("The barrow's owner", "monsters", 12),
    ),
    _decree(
        "vigil",
        "A night of candles",
        "Let the names be read out, and the widows' rent be paid.",
        Pay(Who.EVERYONE, gold=3, to=Who.BEREAVED),
        Honour(Who.BEREAVED, 1),
    ),
    _decree(
        "stocks",
        "Take them down a peg",
        "Nobody is that good. Let us look into it.",
        Honour(Who.FAMOUS, -2),
        Honour(Who.TELLER, -1),
    ),
    _decree(
        "muster",
        "Every pitchfork",
        "If the farmers fight, nobody brings in the barley.",
        Weaken(6),
        Pay(Who.EVERYONE, gold=7),
    ),
    _decree(
        "hostage",
        "Send a hostage",
        "They want someone who will be missed.",
        Detain(Who.RICHEST),
        Weaken(4),
        Honour(Who.RICHEST, 1),
    ),
    _decree(
        "marked-cards",
        "An inquiry into the cards",
        "Luck like that does not happen by itself.",
        Pay(Who.LEADERS, gold=6, to=Who.TRAILERS),
    ),
    _decree(
        "ballad",
        "Hire a ballad-singer",
        "He will sing whatever he is told, about whoever is paying.",
        Pay(Who.TELLER, gold=15, to=Who.EVERYONE),
        Honour(Who.TELLER, 1),
    ),
)

LAWS = (
    _law(
        "curfew",
        "Curfew",
        "Doors barred at dusk, and no trade by candlelight.",
        Adjust(Figure.MONSTERS, -3),
        Adjust(Figure.INCOME, -50),
    ),
    _law(
        "granary",
        "The common granary",
        "One sack in two goes under the village's lock.",
        Adjust(Figure.TITHE, 50),
        Adjust(Figure.HEARTHS_LOST, -1),
    ),
    _law(
        "blood-money",
        "Blood money",
        "Whoever dies for all of us is paid for by all of us.",
        Adjust(Figure.BLOOD_MONEY, 5),
    ),
    _law(
        "drill",
        "Sunday drill",
        "Pikes on the green, while the bell rings for nobody.",
        Adjust(Figure.BODY, -2),
        Adjust(Figure.FAITH, 2),
    ),
    _law(
        "school",
        "A school",
        "Every child will learn its letters, and leave the hay to get wet.",
        Adjust(Figure.MIND, -2),
        Adjust(Figure.BODY, 2),
    ),
    _law(
        "sabbath",
        "No dice on holy days",
        "The priest has a list of holy days. It is long.",
        Adjust(Figure.FAITH, -2),
        Adjust(Figure.LUCK, 2),
    ),
    _law(
        "fair",
        "A charter for the fair",
        "Crowds, coin, and somebody from the treasury taking notes.",
        Adjust(Figure.INCOME, 50),
        Adjust(Figure.COLLECTOR, 3),
    ),
    _law(
        "quarantine",
        "Forty days at the gate",
        "Nobody comes in until we have heard them not cough.",
        Adjust(Figure.SICKNESS, -3),
        Adjust(Figure.HOUSEHOLD, 10),
        Adjust(Figure.REWARD, -5),
    ),
    _law(
        "buckets",
        "A bucket at every door",
        "And a fine for every bucket that is found with a hen in it.",
        Adjust(Figure.WRECKER, -3),
        Pay(Who.EVERYONE, gold=1),
    ),
    _law(
        "prize",
        "A price on every head",
        "Pay heroes properly, and let the shopkeepers find the money.",
        Adjust(Figure.BOUNTY, 25),
        Adjust(Figure.INCOME, -50),
    ),
    _law(
        "duty",
        "Duty before pay",
        "A hero should want no reward. The masons want theirs.",
        Adjust(Figure.BOUNTY, -25),
        Adjust(Figure.HEARTHS_LOST, -1),
    ),
    _law(
        "homestead",
        "Land for the asking",
        "Any family may build here, however close to the last.",
        Adjust(Figure.HOUSEHOLD, -10),
        Adjust(Figure.SICKNESS, 3),
    ),
    _law(
        "poor-rate",
        "The poor rate",
        "It is only three coins. You would not miss them from that purse.",
        Pay(Who.RICHEST, gold=3, to=Who.POOREST),
    ),
    _law(
        "shirkers",
        "The shirker's shilling",
        "Stay at home if you like. It costs two gold.",
        Pay(Who.IDLERS, gold=2, to=Who.DOERS),
    ),
)

MOTIONS = {terms.key: terms for terms in (*DECREES, *LAWS)}


def repeal_of(law: Terms) -> Terms:
    return Terms("repeal", "repeal", f"Repeal: {law.title}"[:120], "It seemed a good idea at the time.")
