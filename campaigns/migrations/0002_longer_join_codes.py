from django.db import migrations, models

import campaigns.models.campaign


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="campaign",
            name="join_code",
            field=models.CharField(default=campaigns.models.campaign.new_code, max_length=24, unique=True),
        ),
    ]
