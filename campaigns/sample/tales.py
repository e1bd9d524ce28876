"""The people and stories of the sample village."""

VILLAGE = "Wrenmarsh"

# Who runs it (the first is the GM), the guild, its master, its crest, and how its player plays.
GUILDS = (
    ("Mara", "The Eel & Lantern", "Mother Sedge", "fish", "teal", "helpful"),
    ("Tomas", "Bellfounders' Hall", "Master Orrin Clapp", "bell", "ochre", "helpful"),
    ("Ines", "The Thorn Almshouse", "Sister Bryony", "oak", "green", "helpful"),
    ("Kofi", "Nightjar House", "The Widow Vesper", "moon", "purple", "selfish"),
)

ANSWERS = {
    "surroundings": "Reed beds on three sides and one causeway out. Upstream lies Highwick, which thinks it owns the river.",
    "resources": "Peat, eels, one good bell, and a healer who is also the undertaker.",
    "world": "The king is a face on a coin. Magic is like the weather: everyone has an opinion about it.",
    "living": "Smoked eel, and tolls from travellers who did not know there was another way round.",
    "notables": "[[Goodwife Pike]] keeps the causeway gate and forgets nothing.",
    "dangers": "Floods in spring, lights on the marsh in autumn, and whatever rings back when the bell is rung.",
}

QUARREL = (
    "The Long Quarrel",
    "The masters fell out over who should sit nearest the fire, and would not send a hero until it was settled. [[Goodwife Pike]] rang the bell for nine days. Nobody came.",
    "Get the masters into one room",
    "",
)

# By suit: a title, the story, a goal, and what the opening brings.
SEASONS = {
    "S": (
        (
            "The Leaning Granary",
            "The new granary stood for a week before it began to lean towards [[The Drowned Chapel]]. The masons blamed the peat, and the peat-cutters blamed the masons.",
            "Find what is under the footings",
            "The granary",
        ),
        (
            "A Bridge Too Near",
            "The council voted for a bridge, so that nobody need pay the toll. Only then did anyone ask what the village would live on.",
            "Win over Goodwife Pike",
            "The toll bridge",
        ),
        (
            "The Second Belfry",
            "One bell had always been enough, until something in the marsh learned its note. A second was cast in secret.",
            "Hang the bell before the new moon",
            "The second belfry",
        ),
    ),
    "C": (
        (
            "Lights on the Causeway",
            "They came in single file, each carrying a lantern that the village had lost. [[Goodwife Pike]] asked them for the toll.",
            "Hold the gate until dawn",
            "Lantern wights",
        ),
        (
            "The Highwick Levy",
            "Highwick sent forty men to collect a debt that nobody remembered. They camped on the only dry field.",
            "Steal the ledger",
            "Highwick pikemen",
        ),
        (
            "What the Eels Knew",
            "The eels left the river overnight, overland, all together. By morning the village knew why.",
            "Find the lair in the reeds",
            "Ditch ogres",
        ),
    ),
    "D": (
        (
            "Pearls in the Pie",
            "A pearl turned up in an eel pie, and then in every eel pie. The village kept the secret for almost two days.",
            "Learn where the eels are feeding",
            "",
        ),
        (
            "The Assessor",
            "A polite man arrived with a measuring chain and began to count the chimneys. Several were taken down that night.",
            "Hide the smokehouse",
            "",
        ),
        (
            "The Chapel Plate",
            "At the lowest water in memory, the door of [[The Drowned Chapel]] stood open, and the altar was still laid.",
            "Be out before the tide turns",
            "",
        ),
    ),
    "H": (
        (
            "The Marsh Sleep",
            "First the dogs slept, then the children, all of them smiling. Those who woke would not say what they had been promised.",
            "Bring back waking-root",
            "The marsh sleep",
        ),
        (
            "Green Lung",
            "The fog stayed for a month and got into the bread. The healer ran out of remedies, and began measuring people.",
            "Burn off the fog",
            "Green lung",
        ),
        (
            "The Wedding Cough",
            "Everyone who danced at the miller's wedding was coughing by the week's end, in time with one another.",
            "Find the fiddler",
            "The wedding cough",
        ),
    ),
}

# By the first thing that a card did. Each is written once an era at most.
LINES = {
    "building_raised": (
        "Every back in the guild went to it, and most of the furniture.",
        "Somebody had a cousin with a barge, and the barge had a load of stone that nobody was missing yet.",
        "We drove forty piles into the peat before one of them stayed where it was put.",
        "The plans were drawn on a tablecloth, and the gravy stain is now a window.",
    ),
    "strengthened": (
        "It was done by night, and it shows.",
        "We propped the north side. Then we propped the prop.",
        "[[Goodwife Pike]] looked it over, and said that she had seen worse, though not standing.",
    ),
    "gains_gold": (
        "The coins were wet, and nobody asked why.",
        "We sold Highwick its own eels, smoked, as a foreign delicacy.",
        "A favour from long ago was called in, with interest.",
    ),
    "tax_relieved": ("It was all entered in the books, in one book or another.",),
    "threat_came": ("They heard it before they saw it.", "It seemed a good idea in the tavern."),
    "hero_armed": (
        "It came up in an eel trap, and it had not rusted.",
        "It had been holding the pantry door open for thirty years.",
    ),
    "hero_joins": (
        "A stranger came over the causeway, could not pay the toll, and had to stay.",
        "We asked for references, and were shown a scar.",
        "There was one more at breakfast than there had been at supper, and nobody liked to mention it.",
    ),
    "hero_joins_briefly": ("Just until the weather turns, we were told.",),
    "church_founded": ("This one is on the highest ground that we have, which is four feet.",),
    "hero_cured": (
        "It tasted so bad that it had to work.",
        "The healer came round with the measuring string, and that was enough.",
        "Eel broth, three times a day, until getting up seemed the lesser evil.",
    ),
    "sickness_eased": (
        "The kettle was not off the fire for nine days.",
        "We burned the bedding, and the smoke went to Highwick.",
        "They sat up all night with the door barred, and in the morning somebody asked for toast.",
    ),
}

MEMORIALS = (
    ("poem", "Ask the reeds who held the gate;\nthey bow, and say they had to wait."),
    ("statue", "In bog oak, by the causeway, pointing the wrong way."),
    ("dish", "Eel baked in clay with too much pepper. It is served to guests who have stayed too long."),
    ("poem", "Went out at dusk with a borrowed light,\ncame home at dawn, and had been right."),
    ("statue", "Life size, which disappoints the children."),
    ("dish", "A flat loaf that keeps for a year and has been used as a shield."),
    ("poem", "The water rose, the bell was rung,\nand one of us was brave, and young."),
    ("statue", "It has sunk to the waist, and is thought to look the better for it."),
    ("dish", "Whatever is left over, under a crust. Nobody has ever asked for the recipe."),
    ("poem", "Owed me a shilling, owed me a boat.\nI would give both for the sight of that coat."),
    ("statue", "The hand is held out, and people hang their lanterns on it."),
    ("dish", "Samphire and cold dumpling, eaten standing up, in a hurry, as it was on the day."),
)

# By a word in the question that a guild is asked about the years between.
YEARS_BETWEEN = {
    "blame": ("Highwick. It saves time.", "The last master, who is dead and does not mind."),
    "law": ("We keep it to the letter. We chose the letter.", "Our back room is, by an old survey, in another parish."),
    "old age": ("Sat by the gate, and told everyone who came in how it should have been done.",),
    "never tell": ("The one with the goat. The goat’s family know.",),
    "": (
        "We do not speak of it before the children, so of course they all know.",
        "Ask Goodwife Pike’s granddaughter.",
    ),
}

ERA_NAMES = (
    "The Age of the First Bell",
    "The High Water Years",
    "The Long Toll",
    "The Age of Lanterns",
    "The Quiet Reeds",
)
SECRET = "The thing that answers the bell is the old bell, and it wants to come home."
QUESTION = "Has Goodwife Pike seen it coming?"
