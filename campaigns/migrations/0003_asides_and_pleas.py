import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_longer_join_codes"),
    ]

    operations = [
        migrations.CreateModel(
            name="Aside",
            fields=[
                ("id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("secret", models.BooleanField(default=False)),
                (
                    "subject",
                    models.PositiveIntegerField(help_text="The record's number. An undo may have removed that record."),
                ),
                ("field", models.CharField(max_length=20)),
                ("text", models.TextField()),
                ("gone", models.BooleanField(default=False, help_text="Its passages have been taken out of the text.")),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Plea",
            fields=[
                ("id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("task", models.TextField(blank=True, help_text="What the help is for, such as “against Rats”.")),
                (
                    "choices",
                    models.TextField(blank=True, help_text="The check's form as a query string, to open it again."),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("asked", "Asked"),
                            ("agreed", "Agreed"),
                            ("refused", "Refused"),
                            ("dropped", "Dropped"),
                        ],
                        default="asked",
                        max_length=10,
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
            },
        ),
        migrations.RemoveConstraint(
            model_name="card",
            name="no_card_twice",
        ),
        migrations.AddField(
            model_name="play",
            name="most",
            field=models.PositiveIntegerField(
                help_text="The most of their own gold that the player chose to move.", null=True
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="options",
            field=models.JSONField(default=dict, help_text="The house rules of Cinch that its hand was dealt with."),
        ),
        migrations.AddField(
            model_name="share",
            name="queried",
            field=models.BooleanField(default=False, help_text="The GM has asked the guild to check its real cards."),
        ),
        migrations.AlterField(
            model_name="roll",
            name="goal",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.goal"
            ),
        ),
        migrations.AlterField(
            model_name="roll",
            name="hero",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.hero"
            ),
        ),
        migrations.AlterField(
            model_name="roll",
            name="rival",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.hero"
            ),
        ),
        migrations.AlterField(
            model_name="roll",
            name="threat",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.threat"
            ),
        ),
        migrations.AddConstraint(
            model_name="card",
            constraint=models.UniqueConstraint(fields=("season", "guild", "code"), name="no_card_twice"),
        ),
        migrations.AddField(
            model_name="aside",
            name="author",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.member"
            ),
        ),
        migrations.AddField(
            model_name="aside",
            name="campaign",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
            ),
        ),
        migrations.AddField(
            model_name="aside",
            name="confidant",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.member"
            ),
        ),
        migrations.AddField(
            model_name="plea",
            name="asker",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.member"
            ),
        ),
        migrations.AddField(
            model_name="plea",
            name="campaign",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
            ),
        ),
        migrations.AddField(
            model_name="plea",
            name="helper",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.hero"),
        ),
        migrations.AddField(
            model_name="plea",
            name="hero",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.hero"),
        ),
        migrations.AddField(
            model_name="plea",
            name="season",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.season"
            ),
        ),
    ]
