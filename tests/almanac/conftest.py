from tests.campaigns.conftest import founded, village  # noqa: F401
from tests.pages.conftest import built_group, group  # noqa: F401
