from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0004_private_passages"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="events",
            field=models.JSONField(
                default=list, help_text="What happened, as kinds with their facts. Pages word these."
            ),
        ),
        migrations.AddField(
            model_name="play",
            name="events",
            field=models.JSONField(default=list, help_text="What came of it, as an entry's events."),
        ),
        migrations.AddField(
            model_name="play",
            name="forms",
            field=models.JSONField(
                default=list, help_text="That effect as it stood, then any that a joker can reduce it to."
            ),
        ),
        migrations.AlterField(
            model_name="entry",
            name="text",
            field=models.TextField(
                help_text="The events as they were first worded, for searches, archives and programs."
            ),
        ),
        migrations.AlterField(
            model_name="era",
            name="closing",
            field=models.JSONField(help_text="A census of the village when the era closed.", null=True),
        ),
        migrations.AlterField(
            model_name="era",
            name="opening",
            field=models.JSONField(help_text="A census of the village at the first deal.", null=True),
        ),
        migrations.AlterField(
            model_name="play",
            name="outcome",
            field=models.TextField(blank=True, help_text="Those events as they were first worded."),
        ),
    ]
