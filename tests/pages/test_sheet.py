"""The guild sheet and its dialogs."""

from campaigns.actions import guilds
from campaigns.models import Building, Item, Roll


def card_of(hero):
    return f"hero-{hero.number}"


def test_a_trade_fills_in_a_new_hero_and_keeps_the_way_that_they_are_paid_for(group):
    form = group.dialog("East", "recruit", group.guild("East"), query="?price=hire")
    trade = [link for link in form.root.all("a") if "trade=" in link.attrs["href"]][-1].text
    assert trade not in [hero.occupation for hero in group.scene().heroes]
    group.season("S")
    form.open(trade).press(name="Bob")
    (bob,) = group.newcomers("East")
    assert (bob.name, bob.occupation, bob.points, len(bob.skills), bob.temporary) == ("Bob", trade, 10, 2, True)


def test_a_guild_is_founded_and_gets_heroes(either):
    sheet = either.page("GM").open("Run a guild myself").press(name="Eel", emblem="fish").follow()
    sheet.open("Make a hero").press(
        name="Bob", body=5, mind=2, faith=1, skill__0__name="cooking", skill__0__attribute="mind", item="A ladle",
        bonus__0__kind="pips", bonus__0__amount=2, bonus__0__aim="Cooking",
    )  # fmt: skip
    suggested = sheet.open("Make a hero").open("Suggest a hero")
    suggested.press()
    either.sheet("GM", "Eel").press("Suggest the rest")
    bob, second, _ = either.heroes("Eel")
    assert "cooking Mind 2d6+2" in either.sheet("GM", "Eel").part(card_of(bob)).text
    assert (second.name, second.points, len(second.skills)) == (suggested.values["name"][0], 10, 2)
    assert len(either.scene().items_of(second)[0].bonuses) == 1
    assert either.guild("Eel").emblem == "fish"


def test_a_hero_is_edited_falls_sick_is_cured_dies_and_returns(group):
    hero = group.hero("East")
    sheet = group.sheet("East")
    sheet.open("Edit", card_of(hero)).press(name="Bob", luck=4, note="Owes a *favour*.", skill__0__name="lying")
    sheet.open("Sick, hurt", card_of(hero)).press(sick=True, hurt=2)
    now = group.now(hero)
    assert (now.name, now.luck, now.sick, now.hurt) == ("Bob", 4, True, 2)
    assert now.skills == [{"name": "lying", "attribute": "body"}]
    group.sheet("East").press("Buy a cure")
    assert (group.now(hero).ailing, group.guild("East").gold) == (False, 15)
    sheet.press("Dies", card_of(hero))
    assert group.now(hero).fate == "dead"
    group.sheet("East").press("Bring back")
    assert group.now(hero).active


def test_gold_is_gained_given_and_spent_at_the_prices(group):
    group.season("S")
    hero, sheet = group.heroes("East")[0], group.sheet("East")
    sheet.open("Gain or lose gold").press(amount=100, reason="A wager")
    assert "East has 120" in sheet.open("Give gold").refused(to=group.guild("West"), amount=121).mistakes
    sheet.open("Give gold").press(to=group.guild("West"), amount=5)
    shop = sheet.open("Spend gold")
    shop.open("Recruit").press()
    shop.open("Hire").press()
    shop.open("Build").press(strength=7, name="A wall", kind="wall")
    shop.open("Build").press(strength=3, building=group.latest(Building))
    shop.open("Equip").press(amount=2, aim="Luck")
    shop.open("Equip").press(kind="dice", aim="against goblins", item="", name="A torch")
    assert group.gold() == [20, 120 - 5 - 30 - 10 - 7 - 3 - 2 * 5 - 20, 20, 25]
    assert [hero.temporary for hero in group.newcomers("East")] == [False, True]
    assert group.buildings() == [10]
    assert [item.bonus_names[-1] for item in group.scene().items_of(hero)] == [
        "+2 pips: Luck",
        "+1 die: against goblins",
    ]


def test_an_item_is_found_edited_lost_and_passed_on(group):
    hero, thief = group.heroes("East")[0], group.heroes("West")[0]
    group.sheet("East").open("Add an item", card_of(hero)).press(name="A ring", bonus__0__aim="Mind")
    ring = group.latest(Item)
    place = f"item-{ring.number}"
    group.sheet("East").open("Edit", place).press(name="The ring", bonus__1__aim="Luck", bonus__1__amount=-1)
    assert group.now(ring).bonus_names == ["+1 die: Mind", "-1 die: Luck"]
    group.sheet("East").open("Pass on", place).press(how="lost")
    assert group.now(ring).lost
    group.sheet("East").open("Found", place).press()
    group.sheet("GM", "East").open("Pass on", place).press(how="stolen", to=thief)
    assert group.said() == f"{thief.name} stole The ring from {hero.name}."


def test_editing_an_item_keeps_every_bonus_however_many(group):
    item = group.scene().items_of(group.hero("East", (3, 3, 3, 1), *[("pips", 1, "Luck")] * 25))[0]
    group.dialog("East", "edit-item", item).press(name="A heap of charms")
    assert len(group.now(item).bonuses) == 25


def test_a_hero_with_more_dice_than_can_be_rolled_does_not_break_the_pages(group):
    threat, hero = group.threat(5), group.set(group.hero("East"), bonus_dice=5000)
    assert group.page("East", "who-tries", threat).status == 200
    assert (
        group.page("East", "chances", hero, query=f"?using=body&audience=public&against={threat.number}").status == 200
    )
    assert "1,000" in group.sheet("East").refused("Body", card_of(hero)).mistakes
    assert not Roll.objects.exists()


def test_renaming_a_guild_leaves_gold_that_came_meanwhile(group):
    form = group.sheet("East").open("Name and crest")
    group.do("GM", guilds.change_gold, group.guild("East"), 5)
    form.press(name="Eel", colour="teal")
    assert (group.guild("Eel").gold, group.guild("Eel").colour) == (25, "teal")
