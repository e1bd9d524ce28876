"""A date is a count of seasons: 0 is the spring of year 0."""

TIMES_OF_YEAR = ("Spring", "Summer", "Autumn", "Winter")


def date_of(year: int, time_of_year: int) -> int:
    return year * len(TIMES_OF_YEAR) + time_of_year


def year_of(date: int) -> int:
    return date // len(TIMES_OF_YEAR)


def time_of_year(date: int) -> str:
    return TIMES_OF_YEAR[date % len(TIMES_OF_YEAR)]


def date_name(date: int) -> str:
    return f"{time_of_year(date)} of year {year_of(date)}"


def possible_dates(first_year: int, last_date: int | None) -> range:
    """An era opens in any season of its first year. After that, a season is one to four after the last."""
    earliest = date_of(first_year, 0) if last_date is None else last_date + 1
    return range(earliest, earliest + len(TIMES_OF_YEAR))
