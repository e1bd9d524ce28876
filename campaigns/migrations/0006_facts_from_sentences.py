from typing import Any

from django.db import migrations

from campaigns.upgrades import add_facts


def add_to_every_village(apps: Any, schema_editor: Any) -> None:
    for campaign_id in apps.get_model("campaigns", "Campaign").objects.values_list("id", flat=True):
        add_facts(apps, campaign_id)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0005_events_and_forms")]

    operations = [migrations.RunPython(add_to_every_village)]
