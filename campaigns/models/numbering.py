"""A record's id is its campaign's id times SPAN plus its number within the campaign, which no other record there has.

The journal, URLs and archives all speak in numbers, and any id turns into one and back without a look-up.
"""

SPAN = 10**9
LAST_NUMBER = SPAN - 1


def number_of(row_id: int) -> int:
    return row_id % SPAN


def id_of(campaign_id: int, number: int) -> int:
    return campaign_id * SPAN + number
