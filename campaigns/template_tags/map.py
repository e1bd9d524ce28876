"""What the map's templates are drawn with."""

from campaigns.map.figures import figures_of
from campaigns.page_context.map import drawing_today, landmarks, still_to_place
from companion.templating import as_filter

for _filter in (drawing_today, figures_of, landmarks, still_to_place):
    as_filter(_filter)
