"""How each kind of event is worded. The kinds and their facts are stored for good, and the words are free to change.

A fact can be a number, a text, a record, another event, or a list of those. After the colon, `cards`, `date`, `suit`
and `sentences` say how to read it, and `card|cards` counts it. `{who}` is whoever acted.
"""

from campaigns.events.full_game import FULL_GAME

GROUP = {
    "village_founded": "{who} founded the village of {name}.",
    "joined": "{who} joined.",
    "let_in": "{who} let {member} back in.",
    "turned_away": "{who} turned away someone who asked to come in as {member}.",
    "joining_opened": "{who} opened joining.",
    "joining_closed": "{who} closed joining.",
    "invitation_replaced": "{who} replaced the join code and the TV's link.",
    "link_replaced": "{who} replaced the personal link of {member}.",
    "member_removed": "{who} removed {member}.",
    "gm_changed": "{who} handed the GM role to {member}.",
    "house_rule_set": "{who} set a house rule. {rule}: {choice}.",
    "night_ended": "{who} ended the night.",
    "night_begun": "{who} began a new night.",
}

GUILDS = {
    "guild_founded": "{who} founded {guild}.",
    "guild_prepared": "{who} prepared {guild}.",
    "guild_claimed": "{who} now runs {guild}.",
    "runner_set": "{who} gave {guild} to {member}.",
    "runner_cleared": "{who} gave {guild} to nobody, so a bot plays it.",
    "stood_in": "{who} took the seat of {guild}, and can see its cards.",
    "bot_seated": "{who} seated a bot for {guild}. {member} runs it in the story.",
    "seat_returned": "{member} has the seat of {guild} again.",
    "seat_returned_to_bot": "A bot has the seat of {guild} again.",
    "guild_left": "{guild} left the village.",
    "guild_returned": "{guild} came back to the village.",
    "guild_fell": "{guild} has fallen, until it recruits.",
    "gold_gained": "{guild} gained {amount} gold.",
    "gold_lost": "{guild} lost {amount} gold.",
    "gold_gained_for": "{guild} gained {amount} gold: {reason}",
    "gold_lost_for": "{guild} lost {amount} gold: {reason}",
    "gold_given": "{guild} gave {amount} gold to {other_guild}.",
    "seats_set": "{who} set the seats: {guilds} against {other_guilds}.",
    "empty_side": "ghosts",
    "seat_taken": "{guild} takes the seat of {other_guild}.",
}

HEROES = {
    "heroes_joined": "{heroes} joined {guild}.",
    "hero_bought": "{hero} joined {guild} for {price} gold.",
    "hero_hired": "{hero} joined {guild} for the season, for {price} gold.",
    "hero_returned": "{hero} is back with {guild}.",
    "hero_retired": "{hero} of {guild} retired.",
    "hero_died": "{hero} of {guild} died.",
    "hero_left": "{hero} left {guild}.",
    "cure_bought": "{guild} paid {price} gold to cure {hero}.",
    "hero_set_out": "{hero} set out: {goal}",
    "hero_came_home": "{hero} came home.",
    "hero_remembered": "{hero} of {guild} is remembered.",
    "hero_remembered_with": "{hero} of {guild} is remembered with {memorial}.",
    "help_asked": "{hero} asks {heroes} for help.",
    "help_asked_for": "{hero} asks {heroes} for help {task}.",
    "help_given": "{other_hero} will help {hero}.",
    "help_refused": "{other_hero} will not help {hero}.",
    "help_dropped": "{hero} no longer asks for help.",
    "item_gained": "{hero} came by {item}.",
    "bonus_bought": "{guild} paid {price} gold for {item} ({bonus}).",
    "item_found": "{taker} found {item}.",
    "item_stolen": "{taker} stole {item} from {holder}.",
    "item_given": "{holder} gave {item} to {taker}.",
    "item_vanished": "{item} was stolen from {holder}.",
    "item_lost": "{holder} lost {item}.",
    "heirloom_chosen": "{guild} will hand down {item}.",
    "heirloom_declined": "{guild} will hand down nothing.",
    "handed_down": "Handed down: {items}.",
}

HANDS = {
    "dealt": "{guild} deals.",
    "dealt_real": "{guild} deals real cards.",
    "redealt": "{who} called for a new deal.",
    "redealt_real": "{who} called for a new deal, with real cards.",
    "bid_made": "{guild} bid {bid} in {trump:suit} and made it.",
    "bid_failed": "{guild} bid {bid} in {trump:suit} and was set.",
    "scored": "The score is {score} to {other_score}.",
    "storyteller_chosen": "{guild} tells the season.",
    "storyteller_stands_in": "{guild} tells the season for {other_guild}.",
    "era_won": "{guilds} have won the era, and this is its last season.",
    "fund_paid": "The village fund of {amount} gold goes to {guild}.",
    "cards_kept": "{guild} kept {count:card|cards}.",
    "cards_chosen_for": "{who} let the app choose {count:card|cards} for {guild}.",
    "cards_skipped": "{guild} goes without cards this season.",
    "cards_queried": "{who} asked {guilds} to check the cards that they entered.",
    "cards_checked": "{guild} checked its cards.",
}

SEASONS = {
    "season_dated": "{who} dated the season: {date:date}.",
    "season_handed_over": "{who} handed the season to {guild}.",
    "season_taken_back": "{who} is back, and tells the season.",
    "season_opened": "{guild} opened {date:date} with {cards:cards}.",
    "season_opened_plainly": "{who} opened {date:date} with no cards.",
    "target_set": "Checks are now against {target}.",
    "target_cleared": "Checks have no target for now.",
    "goal_set": "A new goal, at {target} for {amount} gold: {goal}",
    "cards_spent": "{guild} spent {cards:cards}.",
    "card_added": "{who} added {cards:cards} to the play of {guild}.",
    "play_amended": "{who} amended the play of {cards:cards}.",
    "last_call": "Last call: cards that are not spent now are gone.",
    "season_ended": "{date:date} is over.",
    "gold_settled": "Gold: {parts}.",
    "gold_share": "{guild} {amount:+}",
    "church_grew": "{building} grows by {amount}.",
    "fund_grew": "The village fund gains {amount} gold.",
    "fell_sick": "Sickness takes {heroes}.",
    "threats_stayed": "Still at the gate: {threats}.",
    "lapsed": "Gone with the season: {parts}.",
    "lapsed_dice": "the bonus dice of {hero}",
    "lapsed_ties": "the ties on {hero}",
    "lapsed_hurt": "the hurt of {hero}",
    "lapsed_reserve": "the reserve of {guild}",
    "lapsed_cards": "{count:unspent card|unspent cards}",
    "hero_arrived": "{hero} arrives at {guild}.",
}

CARD_EFFECTS = {
    "gains_gold": "{guild} gains {amount} gold.",
    "loses_gold": "{guild} loses {amount} gold.",
    "tax_relieved": "{guild} will pay {amount} less tax.",
    "gold_reserved": "{guild} puts {amount} gold in reserve.",
    "gold_invested": "{guild} puts {amount} gold into {building}.",
    "church_founded": "{guild} founds {building}, which takes up to {amount} of its tax.",
    "building_raised": "{building} stands at strength {strength}.",
    "building_raised_briefly": "{building} stands at strength {strength} for the season.",
    "strengthened": "{thing} gains {amount} strength.",
    "weakened": "{thing} loses {amount} strength.",
    "ruined": "{building} loses {amount} strength, and lies in ruins.",
    "collector_beaten": "{threat} loses {amount} strength, and is overcome.",
    "threat_came": "{threat}: a threat of {strength}.",
    "sickness_came": "{threat}: a sickness of {strength}.",
    "threat_came_and_went": "{threat} came, and has been overcome.",
    "sickness_eased": "There is {amount} less sickness.",
    "sickness_contained": "{amount} sickness is contained for the season.",
    "hero_cured": "{hero} is well again.",
    "heroes_cured": "{heroes} are well again.",
    "nobody_cured": "Nobody is well again.",
    "hero_rescued": "{hero} is free and well.",
    "hero_dies": "{hero} dies.",
    "hero_tied": "{hero} is tied up.",
    "hero_joins": "{hero}, {occupation}, joins {guild}.",
    "hero_joins_briefly": "{hero}, {occupation}, joins {guild} for the season.",
    "hero_joins_later": "{hero}, {occupation}, joins {guild} after the season.",
    "take_diverted": "They will bring all that the collectors take.",
    "hero_bolstered": "{hero} has {count:bonus die|bonus dice} this season.",
    "hero_armed": "{hero} gains {item} ({bonus}).",
    "card_struck": "It removes {cards:cards}, undoing what that did.",
    "play_struck": "Removed by a joker.",
    "fortune_turned": "The story's fortune turns.",
}

ROLLS = {
    "rolled": "{title}. Rolled {result}.",
    "rolled_success": "{title}. Rolled {result} for {target}: a success.",
    "rolled_miss": "{title}. Rolled {result} for {target}: a miss.",
    "rolled_contest": "{title}. Rolled {result} to {other_result}.",
    "total_thrown": "{total:.15g}",
    "totals_thrown": "{totals}",
    "total_typed": "{total:.15g} with real dice",
    "roll_revealed": "{who} revealed a roll.",
    "roll_pinned": "{who} pinned to the story: {title}.",
    "roll_unpinned": "{who} unpinned from the story: {title}.",
    "roll_saved": "{who} saved the roll “{name}”.",
    "roll_forgotten": "{who} forgot the saved roll “{name}”.",
    "result_set_aside": "{who} set a result aside: {title}.",
    "threat_overcome": "{hero} overcomes {threat}.",
    "threat_worn_down": "{threat} is down to {strength}.",
    "goal_achieved": "{hero} achieves “{goal}”.",
    "goal_missed": "{hero} falls short of “{goal}”.",
    "contest_won": "{hero} wins the contest.",
    "contest_drawn": "The contest is a draw.",
    "gold_earned": "{guild} earns {amount} gold.",
    "hero_hurt": "{hero} is hurt.",
    "moot_for_hero": "{hero} is no longer there to see it through.",
    "moot_for_threat": "{threat} is already gone.",
    "moot_for_goal": "“{goal}” is no longer open.",
}

VILLAGE = {
    "questions_answered": "{who} wrote about the village's {fields}.",
    "lore_named": "{who} named a {what}: {lore}.",
    "land_laid": "{who} changed the lie of the land.",
    "moved_on_map": "{who} chose where {subject} is on the map.",
    "map_brought": "{who} brought a map for the village.",
    "map_put_away": "{who} went back to the drawn map.",
    "pinned_on_map": "{who} pinned {subject} on the map.",
    "unpinned_from_map": "{who} took the pin of {subject} out of the map.",
    "building_bought": "{guild} paid {price} gold to build {building} up to {strength}.",
    "threat_hidden": "{threat}: a hidden threat of {strength}.",
    "threat_revealed": "{who} revealed {threat}: a threat of {strength}.",
    "note_written": "{who} wrote a secret note.",
    "note_revealed": "{who} revealed a note: {text}",
    "passage_written": "{who} wrote a private passage.",
    "passage_rewritten": "{who} rewrote a text with a private passage.",
    "passage_removed": "{who} took a private passage out of a text.",
}

ALMANAC = {
    "lore_revealed": "{who} let everyone read about {lore}.",
    "lore_confided": "{who} let {guilds} read about {lore}.",
    "lore_hidden": "{who} made {lore} private.",
    "lore_locked": "{who} kept the editing of {lore} to its author.",
    "lore_unlocked": "{who} let its readers edit {lore}.",
    "lore_deleted": "{who} deleted {lore} from the almanac.",
    "lore_restored": "{who} restored {lore} to the almanac.",
    "lore_brought_in": "{lore} came into the story.",
    "passage_revealed": "{who} revealed something about {lore}.",
    "handout_shown": "{who} showed everyone “{title}”.",
    "picture_shown": "{who} showed everyone a picture.",
    "handout_put_away": "{who} put away what was being shown.",
    "picture_set": "{who} gave {subject} a picture.",
    "picture_removed": "{who} took away the picture of {subject}.",
    "portrait_drawn": "{who} had {hero} drawn again.",
    "omen_drawn": "{who} read the omen.",
    "omen_redrawn": "{who} redrew a part of the omen.",
    "omen_rewritten": "{who} rewrote the omen.",
    "omen_taken": "{who} set the scene.",
    "goal_lapsed": "It is too late now for “{goal}”.",
    "twist_revealed": "A twist: {text}",
    "notes_imported": "{who} imported notes: {count} new, and {updated} updated.",
}

EDITS = {
    "edited": "{who} changed {subject}: {parts}.",
    "own_name": "their name",
    "the_village": "the village",
    "a_note": "a note",
    "the_goal": "the goal “{goal}”",
    "story_of_season": "the story of {date:date}",
    "story_of_hand": "the story of Season {count}",
    "story_of_play": "the story of {cards:cards}",
    "field_on": "now {field}",
    "field_off": "no longer {field}",
    "field_counted": "{field} from {before} to {after}",
    "field_linked": "{field} to {thing}",
    "field_worded": "{field} to “{words}”",
    "field_rewritten": "the {field}",
    "undone": "{who} undid: {step:sentences}",
    "redone": "{who} redid: {step:sentences}",
    "sentence": "{text}",  # of an earlier release, whose facts could not be told from it
}

ERAS = {
    "score_corrected": "{who} corrected the score from {before} to {other_before}; it is {score} to {other_score}.",
    "era_goes_on": "The era goes on after this season.",
    "era_will_end": "This season is the era's last.",
    "era_cut_short": "{who} ended the era early.",
    "era_closed": "{who} closed {era}. The next era begins {count:year|years} later.",
    "era_reopened": "{who} reopened {era}.",
    "era_closed_again": "{who} closed {era} again.",
    "era_published": "{who} published {era}, without its secrets.",
    "era_withdrawn": "{who} withdrew {era}. Its link no longer works.",
}

TAVERN = {
    "match_called": "{guild} calls for {game} at the tavern.",
    "match_called_for_gold": "{guild} calls for {game} at the tavern, for {amount} gold each.",
    "dispute_named": "The winner will judge: {reason}",
    "sat_down": "{guild} sat down to {game}.",
    "match_begun": "{game} begins for {guilds}.",
    "match_begun_for_gold": "{game} begins for {guilds}, and {amount} gold is on the table.",
    "match_called_off": "{who} called off {game}.",
    "match_drawn": "{game} ended with no winner.",
    "match_won": "{winners} won {game} at the tavern.",
    "pot_taken": "{guild} took {amount} gold.",
    "pot_shared": "{guilds} took {amount} gold each.",
    "pot_to_fund": "{amount} gold went to the village fund.",
    "dispute_won": "Theirs is the judgement: {reason}",
    "dispute_won_on_places": "Of the guilds, {guilds} did best, and theirs is the judgement: {reason}",
    "dispute_unsettled": "{guilds} finished level, so this is still to be settled: {reason}",
    "stakes_returned": "The stakes went back.",
}

A_PARTIAL_COPY_LACKS = (
    "other people's secret notes, entries and threats, private passages, hidden rolls, saved rolls and held cards; "
    "their ambitions, Aces in the hole and votes that have not been shown; "
    "the journal's entries about those; and any hand or tavern game that is unfinished"
)
"""The same for every village, so that it never tells whether there was any such thing."""

ARCHIVE = {
    "copy_taken": "{who} took a complete copy of the village, with everyone's secrets and hidden cards.",
    "shelved": "{who} put the village on the shelf.",
    "deleted": "{who} deleted the village.",
    "restored": "{who} brought the village back into play.",
    "came_from_partial_copy": "This village came from a partial copy, with only what {reader} could see. "
    + f"Such a copy lacks {A_PARTIAL_COPY_LACKS}.\n",
    "everyone": "everyone",
    "hand_missing": "The hand in play was not in the archive. "
    + "The GM can redeal it, or enter one played with real cards.",
    "match_missing": "The game of {game} was not in the archive, so it was called off.",
    "cards_missing": "The cards held by {guilds} were not in the archive.",
    "cards_recovered": "They follow from the hand, and are back.",
    "cards_to_pick_again": "They are picked again before the story goes on.",
    "cards_to_enter_again": "They are entered again before the story goes on.",
}

SENTENCES = (
    GROUP
    | GUILDS
    | HEROES
    | HANDS
    | SEASONS
    | CARD_EFFECTS
    | ROLLS
    | VILLAGE
    | ALMANAC
    | EDITS
    | ERAS
    | TAVERN
    | ARCHIVE
    | FULL_GAME
)
