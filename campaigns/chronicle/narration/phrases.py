"""The narrator's ways of saying each kind of event. A kind that is not here stays out of the story.

A phrase states only what its event does. It gives no sums, and it must read well whether a fact is one name or several,
singular or plural: so no “was” or “it” stands for a fact that could be either. The commoner a kind is, the more phrases
it needs. `{time}` is the time of year.
"""

from functools import cache
from string import Formatter

TROUBLE = {
    "trouble_came": (
        "That {time} brought {threat}.",
        "The trouble, this time, was {threat}.",
        "With the {time} came {threat}.",
        "Now the village had {threat} to reckon with.",
        "It was the {time} of {threat}.",
        "The village had to face {threat} that {time}.",
    ),
    "last_stand": ("Then came what the village had always feared: {threat}.",),
    "threat_returned": ("The village had not seen the last of {threat}.", "Back came {threat}."),
    "threat_came": (
        "Then came {threat}.",
        "They had {threat} to deal with.",
        "{threat} came to trouble the village.",
        "The next danger was {threat}.",
        "The village found itself threatened by {threat}.",
    ),
    "sickness_came": ("{threat} broke out.", "There was sickness, and they called it {threat}."),
    "threat_came_and_went": ("{threat} came and went.",),
    "threat_hidden": ("Unknown to the others, {threat} lay in wait.",),
    "threat_revealed": ("Now the village learned of {threat}.", "{threat} came into the open."),
    "twist_revealed": ("Then came the twist. {text}", "There was more to it. {text}", "Something came out. {text}"),
    "lore_brought_in": ("{lore} came into the story.", "This was where {lore} came in."),
    "legend_recalled": ("People told the old tale of {legend} again.", "Somebody remembered {legend}."),
}

COUNCIL = {
    "motion_put": (
        "The council met over {motion:quoted}.",
        "A motion came before the council: {motion:quoted}.",
        "The masters sat down to argue about {motion:quoted}.",
        "In council, the question was {motion:quoted}.",
        "The business of that {time} was {motion:quoted}.",
    ),
    "case_made": (
        "The case for it was this: {text:quoted}.",
        "It was put like this: {text:quoted}.",
        "The argument ran: {text:quoted}.",
        "This much was said for it: {text:quoted}.",
    ),
    "offer_made": (
        "{guild} bid openly for the vote of {other_guild}.",
        "{guild} tried to buy the vote of {other_guild}.",
        "There was an offer from {guild} to {other_guild}.",
        "{guild} set about winning over {other_guild}.",
    ),
    "favour_called_in": (
        "{guild} reminded {other_guild} of a favour.",
        "{guild} called in a favour from {other_guild}.",
    ),
    "council_divided": (
        "{guilds} voted for it, and {others} against.",
        "It had the votes of {guilds}, but not of {others}.",
        "The ayes came from {guilds}, and the nays from {others}.",
        "That set {guilds}, in favour, against {others}.",
    ),
    "voted_for": ("Nobody voted against.", "Every vote was an aye.", "The guilds were of one mind."),
    "voted_against": ("Nobody voted for it.", "Every vote was a nay."),
    "ace_voted": ("Then {guild} turned up an Ace in the hole.", "But {guild} had kept an Ace back, and showed it."),
    "motion_passed": ("The motion was carried.", "It passed.", "So it was decided.", "The ayes had it."),
    "law_passed": ("It became the law.", "It passed into law.", "From then on, that was the law."),
    "council_skipped": ("The council was sent home before it could decide.",),
    "law_made": ("That made it the law.",),
    "motion_failed": ("The motion was thrown out.", "The motion was lost.", "The nays had it.", "The motion failed."),
    "tie_broken": ("It had taken the storyteller to break the tie.", "The storyteller had the casting vote."),
    "council_overruled": ("That was by the storyteller's word, and against the count.",),
    "law_ended": ("That was the end of {law:quoted}.", "{law:quoted} was struck from the book."),
    "pays_gold": ("{guild} had to pay.", "The cost fell on {guild}.", "It came out of the purse of {guild}."),
    "hero_detained": ("{hero} had to stay at home that {time}.",),
    "wall_decreed": ("The village got its wall.",),
    "hearths_decreed": ("The village gained {count:hearths} by it.",),
    "hearths_cleared": ("It cost the village {count:hearths}.",),
    "threat_decreed": ("It also brought {name:noun}.",),
    "bought_off": ("{threat} took the money and left, for a while.",),
    "favours_forgiven": ("{guild} no longer owed anyone a thing.",),
    "favour_refused": ("{guild} would not repay {other_guild}, and everyone saw it.",),
}

DEEDS = {
    "went_out": (
        "{hero} went out against {threat}.",
        "It fell to {hero} to face {threat}.",
        "{hero} took on {threat}.",
        "Against {threat} the village sent {hero}.",
        "{hero} had a try at {threat}.",
        "Then {hero} went to meet {threat}.",
        "The task of facing {threat} went to {hero}.",
        "{hero} stood up to {threat}.",
    ),
    "went_on_errand": (
        "{hero} took on an errand: {goal:quoted}.",
        "There was a task for {hero}: {goal:quoted}.",
        "{goal:quoted} was the job, and it went to {hero}.",
    ),
    "threat_overcome": (
        "So {hero} overcame {threat}.",
        "That was how {hero} put an end to {threat}.",
        "Thanks to {hero} the village was rid of {threat}.",
        "{hero} had beaten {threat}.",
        "It was {hero} who saw off {threat}.",
        "After {hero} there was no more trouble from {threat}.",
        "{hero} got the better of {threat}.",
    ),
    "threat_overcome_by_way": (
        "Faced with {threat}, {hero} set out to {way}, and did.",
        "The answer to {threat} was to {way}, and {hero} managed it.",
        "To be rid of {threat}, someone had to {way}. {hero} saw to it.",
        "{hero} went out against {threat}, meaning to {way}, and it worked.",
        "Against {threat}, {hero} chose to {way}, and won.",
        "{threat} lasted until {hero} went to {way}.",
    ),
    "deed_missed": (
        "{hero} weakened {threat}, but no more than that.",
        "{threat} proved too much for {hero}.",
        "{hero} had failed, and {threat} remained.",
        "{hero} could not finish {threat}.",
    ),
    "deed_missed_by_way": (
        "Against {threat}, {hero} tried to {way}, and failed.",
        "{hero} went out against {threat}, meaning to {way}. It did not work.",
        "{threat} outlasted an attempt by {hero} to {way}.",
        "Faced with {threat}, {hero} set out to {way}, but could not.",
    ),
    "goal_achieved": (
        "The task had been {goal:quoted}, and {hero} had done it.",
        "So {hero} saw it through: {goal:quoted}.",
        "{goal:quoted} was done, and the credit went to {hero}.",
    ),
    "goal_achieved_by_way": (
        "The task was {goal:quoted}. {hero} chose to {way}, and it was done.",
        "{hero} took on {goal:quoted}, meaning to {way}, and succeeded.",
    ),
    "goal_missed": ("{hero} fell short of {goal:quoted}.", "{goal:quoted} was beyond {hero}."),
    "goal_missed_by_way": (
        "The task was {goal:quoted}. {hero} tried to {way}, and failed.",
        "{hero} took on {goal:quoted}, meaning to {way}, and came back with it undone.",
    ),
    "goal_reached": ("The village did what it had set itself: {goal:quoted}.",),
    "goal_waiting": ("One task still waited: {goal:quoted}.", "There was still {goal:quoted} to see to."),
    "goal_untried": (
        "Nobody got round to {goal:quoted}.",
        "As for {goal:quoted}, it was left undone.",
        "{goal:quoted} never did get done.",
    ),
    "contest_won": ("There was a contest, and {hero} won it.", "{hero} came out of a contest on top."),
    "contest_drawn": ("A contest ended in a draw.",),
    "hero_hurt": (
        "{hero} came home hurt.",
        "It left {hero} hurt.",
        "{hero} did not come out of it whole.",
        "{hero} paid for it with a hurt.",
    ),
    "hero_in_peril": ("The life of {hero} hung in the balance.",),
    "hero_scarred": ("{hero} lived, and kept a mark of it: {scar}.", "It nearly killed {hero}, and left {scar}."),
    "hero_dies": ("{hero} died.", "It was the death of {hero}.", "{hero} did not come home."),
    "hero_fell_fighting": (
        "{hero} died of it, but struck {threat} one last blow.",
        "{hero} did not come home, but {threat} felt that last blow.",
        "It cost the life of {hero}, who left {threat} the weaker.",
    ),
    "item_damaged": ("{item} came back damaged.", "The price was damage to {item}."),
    "favour_owed": (
        "It left {guild} owing {other_guild} a favour.",
        "For that, {guild} owed a favour to {other_guild}.",
        "{other_guild} could now ask a favour of {guild}.",
    ),
    "enemy_made": ("But {hero} had made an enemy: {threat}.", "It earned {hero} an enemy, in {threat}."),
    "luck_turned": (
        "A joker had turned the luck of {hero}.",
        "The luck of {hero} had hung on a joker.",
    ),
    "epithet_earned": (
        "From then on the name was {hero} {epithet}.",
        "People began to say {hero} {epithet}.",
        "That is how {hero} came to be called {epithet}.",
    ),
    "blood_money_paid": ("The other guilds paid {guild} blood money, as the law required.",),
}

HEROES = {
    "heroes_joined": ("{heroes} joined {guild}.", "{guild} took in {heroes}."),
    "hero_bought": ("{guild} took on {hero}.", "{hero} came to live under the roof of {guild}."),
    "hero_hired": ("{guild} hired {hero} for the {time}.",),
    "hero_joins": ("{hero} threw in with {guild}.", "{guild} gained {hero}.", "{hero} found a place with {guild}."),
    "hero_joins_briefly": ("{hero} stayed with {guild} for the {time}.", "{guild} had {hero} as a guest."),
    "hero_joins_later": ("{hero} promised to join {guild}.",),
    "hero_arrived": ("{hero} arrived at the door of {guild}.",),
    "heir_came": ("{hero} came as the heir of {other_hero}.",),
    "hero_returned": ("{hero} came back to {guild}.",),
    "hero_retired": ("{hero} retired.", "{hero} gave up the life of a hero."),
    "hero_died": ("{hero} died that {time}.", "{guild} lost {hero}, who died that {time}."),
    "hero_left": ("{hero} left {guild}.",),
    "hero_tied": ("{hero} could do nothing that {time}, being tied up.",),
    "hero_rescued": ("{hero} came through, free and well.",),
    "hero_cured": ("{hero} got well.", "{hero} recovered.", "{hero} pulled through.", "{hero} mended."),
    "heroes_cured": ("{heroes} got well again.",),
    "cure_bought": ("{guild} paid to have {hero} cured.", "A cure was bought for {hero}."),
    "hero_grew": ("{hero} had grown in {attribute}.", "All this had made {hero} stronger in {attribute}."),
    "hero_mastered": ("{hero} had become a master of {skill}.",),
    "hero_armed": ("{hero} came by {item}.", "{item} came into the hands of {hero}.", "{hero} now had {item}."),
    "item_gained": ("{hero} got hold of {item}.",),
    "item_found": ("{taker} found {item}.", "{item} turned up, and went to {taker}."),
    "item_stolen": ("{taker} stole {item} from {holder}.",),
    "item_given": ("{holder} gave {item} to {taker}.",),
    "item_vanished": ("Somebody stole {item} from {holder}.",),
    "item_lost": ("{holder} lost {item}.",),
    "bonus_bought": ("{guild} spent money on {item}.",),
}

FORTUNES = {
    "gains_gold": (
        "{guild} grew richer.",
        "Money came in for {guild}.",
        "It was a good {time} for the purse of {guild}.",
        "{guild} made a profit.",
        "There was gold for {guild}.",
        "{guild} did well out of it.",
    ),
    "loses_gold": ("It cost {guild} some gold.", "{guild} ended up the poorer.", "{guild} lost money by it."),
    "gold_gained_for": ("{guild} came into gold: {reason:quoted}.", "There was gold for {guild}: {reason:quoted}."),
    "gold_lost_for": ("{guild} lost gold: {reason:quoted}.", "{guild} had to pay: {reason:quoted}."),
    "gold_given": ("{guild} paid {other_guild}.", "Gold passed from {guild} to {other_guild}."),
    "tax_relieved": ("{guild} found a way to pay less tax.", "{guild} got some relief from the tax."),
    "gold_reserved": ("{guild} put money by.", "{guild} hid some gold away."),
    "gold_invested": ("{guild} put money into {building}.",),
    "church_founded": ("{guild} founded {building}.",),
    "building_bought": (
        "{guild} paid for work on {building}.",
        "{guild} had the builders in at {building}.",
        "The money of {guild} went into {building}.",
        "{building} rose at the expense of {guild}.",
        "{guild} spent on {building}.",
    ),
    "building_raised": (
        "{building} went up.",
        "The village gained {building}.",
        "That {time} saw the building of {building}.",
        "They raised {building}.",
        "{building} now stood in the village.",
    ),
    "building_raised_briefly": (
        "For that {time} the village had {building}.",
        "{building} went up, for a while.",
    ),
    "strengthened": ("{thing} grew stronger.", "{thing} gained in strength.", "Something was added to {thing}."),
    "weakened": ("{thing} grew weaker.", "{thing} lost some strength.", "Something was taken off {thing}."),
    "ruined": ("{building} fell into ruin.", "Nothing was left of {building} but ruins."),
    "collector_beaten": ("That finished {threat}.", "{threat} gave up."),
    "sickness_eased": ("The sickness eased.", "There was less sickness about.", "Some of the sickness lifted."),
    "sickness_contained": ("The sickness was held in check.", "For a while the sickness spread no further."),
    "household_settled": (
        "{guild} gave the {name} family a roof.",
        "The {name} family settled at a new hearth, paid for by {guild}.",
        "{guild} found a home for a family called {name}.",
    ),
    "card_struck": ("A joker undid what a card had done.",),
    "play_struck": ("A joker undid it.",),
    "fortune_turned": ("Fortune turned.",),
    "guild_fell": ("That left {guild} with no hero at all.",),
    "guild_left": ("{guild} left the village.",),
    "guild_returned": ("{guild} came back to the village.",),
    "match_won": ("At the tavern, {winners} won at {game}.", "A game of {game} at the tavern went to {winners}."),
    "match_drawn": ("At the tavern, a game of {game} ended with no winner.",),
    "dispute_won": ("That gave them the last word on {reason:quoted}.",),
    "sentence": ("{text}",),
}

RECKONING = {
    "building_wrecked": ("{threat} damaged {building}.", "{building} suffered from {threat}."),
    "wall_held": ("{building} took the brunt of {threat}.", "{building} stood in the way of {threat}."),
    "building_brought_down": ("{threat} brought down {building}.", "{building} fell to {threat}."),
    "wrecker_struck": ("{threat} reached the cottages.", "Nothing kept {threat} from the cottages."),
    "monsters_struck": ("{threat} got in among the houses.", "In the end, {threat} broke through."),
    "sickness_struck": ("{threat} went from door to door.", "No door kept out {threat}."),
    "collector_struck": ("{threat} took a quarter of every purse, and turned out those who could not pay.",),
    "law_spared": ("The law {law:quoted} saved {count:hearths}.",),
    "hearths_held": ("No hearth went out, and none was lit.", "The village neither grew nor shrank."),
    "hearths_lit": (
        "Word went round that the village was safe, and {names} lit a fire there.",
        "The {time} ended in peace, and {names} moved in.",
    ),
    "hearths_built": (
        "In the quiet, {names} got a roof up, which made {count:hearths}.",
        "With nothing left to fear, {names} set up house, and the village had {count:hearths}.",
    ),
    "hearths_came": (
        "A cart came up the road with {names}, who stayed.",
        "By the end of the {time} the village had {count:hearths}, for {names} had come.",
    ),
    "hearths_lost": (
        "The fire went out for {names}, and the village was down to {count:hearths}.",
        "The village lost {names}. It had {count:hearths} left.",
    ),
    "village_abandoned": ("Old {name} was the last to leave, and did not shut the gate.",),
    "fell_sick": ("{heroes} fell sick.", "The sickness took hold of {heroes}."),
    "threats_stayed": ("The village had still not got rid of {threats}.", "That left {threats} at the gate."),
    "era_cut_short": ("There the era broke off.",),
}

CALLBACKS = {
    "damaged_again": (
        "It was the {nth:nth} time that {building} had suffered.",
        "That was the {nth:nth} blow to {building}.",
    ),
    "hearths_lost_again": (
        "Fires had last gone out in {date:date}.",
        "It was the {nth:nth} season of the era to end in empty houses.",
    ),
    "law_had_stood": ("It had been the law since {date:date}.",),
    "another_death": ("It was the {nth:nth} death of the era.", "That was the era's {nth:nth} grave."),
    "avenged": ("That avenged {heroes}.", "It came too late for {heroes}."),
    "long_endured": (
        "The village had lived with {threat} since {date:date}.",
        "It was a trouble that went back to {date:date}.",
    ),
    "another_victory": ("It was the {nth:nth} such victory for {hero}.", "For {hero} this was the {nth:nth} time."),
}

PHRASES: dict[str, tuple[str, ...]] = {**TROUBLE, **COUNCIL, **DEEDS, **HEROES, **FORTUNES, **RECKONING, **CALLBACKS}


@cache
def facts_told(kind: str) -> tuple[str, ...]:
    return tuple(sorted({name for phrase in PHRASES[kind] for _, name, _, _ in Formatter().parse(phrase) if name}))
