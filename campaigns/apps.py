from importlib import import_module
from pkgutil import iter_modules

from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns import actions
        from campaigns.actions import hands, tavern
        from campaigns.journal import locks
        from games.tables import signals

        # Each action declares its traits as its module loads, and any reader of the journal may ask for them.
        for module in iter_modules(actions.__path__):
            import_module(f"{actions.__name__}.{module.name}")
        signals.locking.connect(locks.campaign_first)
        signals.finished.connect(hands.hand_finished)
        signals.finished.connect(tavern.table_ended)
        signals.abandoned.connect(tavern.table_ended)
