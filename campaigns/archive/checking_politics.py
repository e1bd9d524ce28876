"""What pages and actions take for granted about councils, renown and legends."""

from collections import Counter

from campaigns.archive import politics
from campaigns.archive.checking_plays import check_events
from campaigns.archive.format import Archive
from campaigns.archive.numbers import Numbers

SITTING = ("choosing", "voting", "counted")


def check_politics(archive: Archive, numbers: Numbers) -> None:
    sitting = {motion.season for motion in archive.motions if motion.stage in SITTING}
    for season in archive.seasons:
        if season.stage == "council" and season.number not in sitting:
            raise numbers.flaw(season, "stage", "its council is sitting, but has no motion that is open.")
    councils = Counter(motion.season for motion in archive.motions)
    for motion in archive.motions:
        if councils[motion.season] > 1:
            raise numbers.flaw(motion, "season", "a season has one council.")
        _check_motion(motion, numbers)
    votes = Counter((ballot.motion, ballot.guild) for ballot in archive.ballots)
    for ballot in archive.ballots:
        if votes[ballot.motion, ballot.guild] > 1:
            raise numbers.flaw(ballot, "guild", "a guild has one ballot in each council.")
    for renown in archive.renown:
        check_events([renown.cause], f"{numbers.places[renown.number]}.cause")
    for legend in archive.legends:
        if numbers.records[legend.deed].roll is None:
            raise numbers.flaw(legend, "deed", "a legend is of a deed that was rolled.")


def _check_motion(motion: politics.Motion, numbers: Numbers) -> None:
    check_events(motion.events, f"{numbers.places[motion.number]}.events")
    if motion.wording is None and (motion.in_force or motion.stage not in ("choosing", "skipped")):
        raise numbers.flaw(motion, "wording", "a motion that has been put needs its terms.")
    if motion.ends and (motion.ends >= motion.number or numbers.records[motion.ends].wording is None):
        raise numbers.flaw(motion, "ends", "it can end only a law that was made before it.")
