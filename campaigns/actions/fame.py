"""Choosing an ambition, and an era's ceremony: its honours, its name, its legends and what is said afterwards."""

from campaigns.actions.deeds import require_full_game
from campaigns.actions.editing import public_changes
from campaigns.editions import ceremony, edition_of
from campaigns.journal import Act, Undoers, action_with
from campaigns.journal.act import SEEN
from campaigns.journal.values import as_stored
from campaigns.models import Account, Deed, Era, Guild, Legend
from campaigns.rules.ambitions import Wish
from campaigns.state import fame, legends


@action_with(housekeeping=True, searched=False, in_lives=False)
def choose_ambition(act: Act, guild: Guild, wish: Wish) -> None:
    """One of the two on offer, or one of the guild's own. The entry reads the same whichever it is."""
    act.require_keeper(guild)
    ambition = fame.ambition_of(act.scene, guild)
    act.require(ambition and fame.may_choose(act.scene, ambition), "An ambition is chosen in the season that it comes.")
    assert ambition is not None
    act.rely(ambition.season.number, "hearths")  # which settling up sets
    act.change(ambition, wording=as_stored(wish), chosen=True)
    act.say("ambition_chosen", guild=guild)


@action_with(undoers=Undoers.GM, recalled=True, about_many=True, turning_point=True)
def honour_era(act: Act) -> None:
    act.require_gm()
    act.require(edition_of(act.scene).awaits_honours(act.scene), "Ambitions turn over once, at the end of an era.")
    act.require_same_season()
    act.rely(act.scene.era.number, "stage")
    ceremony.honour(act)
    act.make_final(SEEN)


def require_ceremony(act: Act) -> Era:
    era = act.scene.era
    require_full_game(act)
    act.require(era.honoured, "That is done at the end of an era, once the ambitions have turned over.")
    act.rely(era.number, "stage")
    return era


@action_with(recalled=True, turning_point=True)
def name_era(act: Act, name: str, monument: str = "") -> None:
    era = require_ceremony(act)
    act.require(era.first, "Nobody is first of this era.")
    assert era.first is not None
    act.permit(act.scene.may_change(era.first), f"{era.first.name} is not your guild.")
    act.require(name, "Give the era a name.")
    act.change(era, name=name, monument=monument or era.monument)
    act.say("era_named", guild=era.first, name=name, monument=era.monument)


@action_with(recalled=True, turning_point=True)
def pick_legend(act: Act, guild: Guild, deed: Deed, card: str) -> None:
    act.require_change(guild)
    era, earlier = require_ceremony(act), legends.legend_of(act.scene, guild)
    own = deed.guild_id == guild.id and deed.roll_id and deed.season.era_id == era.id
    act.require(own, f"Choose one of this era's deeds of {guild.name}.")
    act.require(
        card in legends.cards_to_bind(act.scene, guild), "Choose a card that you spent, and that is still free."
    )
    told = earlier and earlier.tale and earlier.deed_id != deed.id and not earlier.teller.acts_alone
    act.require(not told, "Its tale has been told, so the deed stays. You can still change the card.")
    for legend in legends.every_legend(act.scene):
        act.rely(legend.number, "card")
    ceremony.bind(act, guild, deed, card)


@action_with(searched=False)
def tell_tale(act: Act, legend: Legend, tale: str) -> None:
    act.permit(act.scene.may_change(legend.teller), f"It is for {legend.teller.name} to say how the tale has grown.")
    act.require_open(legend.era)
    act.rely(legend.number, "deed")
    if changes := public_changes(act, legend, {"tale": tale}):
        act.change(legend, **changes)
        act.say("tale_told", guild=legend.teller, hero=legend.deed.hero)


@action_with(searched=False)
def give_account(act: Act, account: Account, text: str) -> None:
    act.permit(act.scene.may_change(account.guild), f"{account.guild.name} is not your guild.")
    act.require_open(account.era)
    if changes := public_changes(act, account, {"text": text}):
        act.change(account, **changes)
        act.say("years_answered" if account.kind == Account.Kind.YEARS else "epilogue_written", guild=account.guild)
