"""A small campaign with one of everything, and with the names that have broken other products."""

from pathlib import Path
from random import Random

from campaigns.actions import almanac, eras, guilds, heroes, nights, pictures, rolls, story, tavern, undo, village
from campaigns.actions import map as map_actions
from campaigns.models import Lore, Offer, Plea
from campaigns.pictures.preparing import prepared
from campaigns.sample.playing import Sample
from campaigns.state.council import council_of
from tests.almanac.files import image_file

FIXTURE = Path(__file__).with_name("version-1.json")
SCHEMA = Path(__file__).parents[2] / "docs" / "archive.schema.json"
NAMES = ("Гильдия", "宿屋", ".Ash", "A\\B", "<b>x</b>", "O'Neil & Sons")
SECRETS = {
    "note": "The miller is a werewolf",
    "redrafted note": "The miller is a weasel",
    "undone note": "The well is poisoned",
    "entry": "The Reed Court",
    "threat": "The Thing in the Marsh",
    "undone threat": "The Thing in the Cellar",
    "roll": "pick the bishop's pocket",
    "saved roll": "My sneaky stab",
    "passage": "She drowned the reeve",
    "undone passage": "She only pushed him",
}


def ask_for_help(act):
    hero, helper = (act.scene.heroes_of(guild)[0] for guild in act.scene.guilds[:2])
    act.create(Plea, season=act.scene.season, asker=act.me, hero=hero, helper=helper, choices="audience=storyteller")
    act.entry.action = "ask_for_help"
    act.say("sentence", text=f"{hero.name} asked {helper.name} for help.")


def offer_for_a_vote(act):
    giver, taker = act.scene.guilds[:2]
    act.create(Offer, motion=council_of(act.scene), giver=giver, taker=taker, side="aye", item=act.scene.items[0])
    act.entry.action = "make_offer"
    act.say("sentence", text=f"{giver.name} made {taker.name} an offer.")


def play():
    """One closed era and a story under way, with a game in play at the tavern. The GM has every secret."""
    sample = Sample(Random(4), None)

    def gm(action, *args, **kwargs):
        with sample.acting(sample.gm) as act:
            result = action(act, *args, **kwargs)
        gm.entry = act.entry
        return result

    def undo_last():
        gm(undo.undo, gm.entry)
        sample.look_again()

    for guild, name in zip(sample.scene.guilds, NAMES, strict=False):
        gm(guilds.edit_guild, guild, {"name": name})
    for hero in sample.scene.heroes[:2]:
        gm(heroes.edit_hero, hero, {"name": "Bob"})
    sample.begin_season(from_omen=True)
    sample.play_story()
    sample.end_season()
    sample.begin_season()
    gm(offer_for_a_vote)
    sample.end_season()
    gm(nights.end_tonight)
    gm(eras.end_era_early)
    sample.end_era()
    sample.begin_season()
    for name in NAMES[4:]:
        gm(guilds.found_guild, name, mine=False)
    gm(story.write_story, sample.scene.season, {"story": 'A "quote", a back\\slash, a tab\t, 🐉\n\nand [[Bob]].'})
    note = gm(village.write_note, SECRETS["redrafted note"])
    gm(village.edit_note, note, {"text": SECRETS["note"]})
    gm(village.write_note, SECRETS["undone note"])
    undo_last()
    gm(village.add_threat, name=SECRETS["threat"], strength=9, secret=True)
    gm(village.add_threat, name=SECRETS["undone threat"], strength=9, secret=True)
    undo_last()
    gm(rolls.roll_dice, f"4d6kh3 / 2 + 2dF # {SECRETS['roll']}", "secret", Random(1))
    gm(rolls.save_roll, SECRETS["saved roll"], "2d6")
    gm(village.add_building, name="The Old Mill", strength=5)
    gm(village.add_lore, "person", "Marl", f"Marl sells eels. %%{SECRETS['passage']}%%")
    gm(village.add_lore, "place", "The weir", f"%%{SECRETS['undone passage']}%%")
    undo_last()
    court = gm(village.add_lore, "faction", SECRETS["entry"], "They crown an eel.", secret=True, tags=["marsh"])
    gm(pictures.set_picture, court, prepared(image_file(colour="red")))
    gm(pictures.set_picture, sample.scene.heroes[0], prepared(image_file(colour="blue")))
    gm(almanac.show_everyone, sample.scene.rows(Lore).get(name="Marl"), with_text=True)
    gm(map_actions.use_own_map, prepared(image_file(colour="tan")))
    gm(map_actions.pin_on_map, sample.scene.buildings[-1], 200, 300)
    gm(map_actions.pin_on_map, court, 600, 700)
    gm(ask_for_help)
    sample.play_story(others_only=True)
    match = gm(tavern.propose_match, sample.scene.guilds[0], "archers", 2)
    gm(tavern.start_match, match, "a seed that nobody may learn")
    return sample.gm
