from typing import Any

from django.db import migrations

from campaigns.upgrades import split_private_passages


def split_in_every_village(apps: Any, schema_editor: Any) -> None:
    for campaign_id in apps.get_model("campaigns", "Campaign").objects.values_list("id", flat=True):
        split_private_passages(apps, campaign_id)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_asides_and_pleas")]

    operations = [migrations.RunPython(split_in_every_village)]
