from typing import Any

from django.db import migrations

from campaigns.upgrades import split_private_passages


def split_in_every_village(apps: Any, schema_editor: Any) -> None:
    for gm in apps.get_model("campaigns", "Member").objects.filter(is_gm=True):
        split_private_passages(apps, gm.campaign_id, gm.id)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_asides_and_pleas")]

    operations = [migrations.RunPython(split_in_every_village)]
