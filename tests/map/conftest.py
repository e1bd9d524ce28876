from tests.pages.conftest import built_group, group

__all__ = ["built_group", "group"]
