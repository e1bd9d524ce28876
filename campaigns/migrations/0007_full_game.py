import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0006_facts_from_sentences"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="game",
            field=models.CharField(default="plain", help_text="Which edition it plays: plain or full.", max_length=10),
        ),
        migrations.AddField(
            model_name="campaign",
            name="ghosts_due",
            field=models.DateTimeField(db_index=True, help_text="When its ghosts next look for a move.", null=True),
        ),
        migrations.AddField(
            model_name="campaign",
            name="hearths",
            field=models.PositiveIntegerField(default=15),
        ),
        migrations.AddField(
            model_name="era",
            name="abandoned",
            field=models.BooleanField(default=False, help_text="It ended when the last hearth went out."),
        ),
        migrations.AddField(
            model_name="goal",
            name="ways",
            field=models.JSONField(default=list, help_text="As a threat's."),
        ),
        migrations.AddField(
            model_name="guild",
            name="owes",
            field=models.JSONField(default=list, help_text="The number of a guild for each favour that it owes."),
        ),
        migrations.AddField(
            model_name="guild",
            name="settled_at",
            field=models.PositiveIntegerField(default=0, help_text="The season in which it last settled a household."),
        ),
        migrations.AddField(
            model_name="guild",
            name="steered",
            field=models.BooleanField(
                default=False, help_text="A person has taken its story over from that temperament."
            ),
        ),
        migrations.AddField(
            model_name="guild",
            name="temperament",
            field=models.CharField(blank=True, help_text="How it plays the full game if nobody does.", max_length=10),
        ),
        migrations.AddField(
            model_name="hero",
            name="scars",
            field=models.PositiveSmallIntegerField(default=0, help_text="Deaths escaped."),
        ),
        migrations.AddField(
            model_name="season",
            name="coming",
            field=models.JSONField(
                default=dict, help_text="In the full game, the troubles and goal that the opening brings."
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="hearths",
            field=models.PositiveIntegerField(help_text="As it ended, in the full game.", null=True),
        ),
        migrations.AddField(
            model_name="season",
            name="struck",
            field=models.BooleanField(default=False, help_text="It ended with a threat standing, in the full game."),
        ),
        migrations.AddField(
            model_name="threat",
            name="brought_by",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.guild"
            ),
        ),
        migrations.AddField(
            model_name="threat",
            name="trouble",
            field=models.BooleanField(default=False, help_text="The village drew it, in the full game."),
        ),
        migrations.AddField(
            model_name="threat",
            name="ways",
            field=models.JSONField(
                default=list, help_text="Two, each an attribute and a phrase. Empty for the usual ones."
            ),
        ),
        migrations.AlterField(
            model_name="threat",
            name="kind",
            field=models.CharField(
                choices=[
                    ("monsters", "Monsters or men"),
                    ("sickness", "Sickness"),
                    ("collector", "Collector"),
                    ("wrecker", "Fire, flood or ruin"),
                ],
                default="monsters",
                max_length=10,
            ),
        ),
        migrations.CreateModel(
            name="Deed",
            fields=[
                ("id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("using", models.CharField(help_text="An attribute, or one of the hero's skills.", max_length=120)),
                ("circumstances", models.JSONField(default=list, help_text="Those that were ticked.")),
                (
                    "card",
                    models.CharField(
                        blank=True, help_text="Given up for it, unless it was the guild's free deed.", max_length=4
                    ),
                ),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("open", "Not yet rolled"),
                            ("price", "Waits for its price to be chosen"),
                            ("fate", "Waits to hear whether a card saves its hero"),
                            ("done", "Done"),
                            ("called_off", "Called Off"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                (
                    "help",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("asked", "Asked"),
                            ("priced", "Offered for a fee"),
                            ("agreed", "Agreed"),
                            ("refused", "Refused"),
                        ],
                        max_length=10,
                    ),
                ),
                ("fee", models.PositiveIntegerField(default=0)),
                (
                    "grade",
                    models.CharField(
                        blank=True, help_text="As it stands, after any joker or overruling.", max_length=10
                    ),
                ),
                ("turned", models.BooleanField(default=False, help_text="By a joker.")),
                (
                    "overruled",
                    models.CharField(blank=True, help_text="The grade that the storyteller gave it.", max_length=10),
                ),
                ("prices", models.JSONField(default=list, help_text="Those on offer.")),
                ("price", models.CharField(blank=True, max_length=10)),
                ("fate", models.CharField(blank=True, help_text="After a fatal miss: scarred or dead.", max_length=10)),
                ("marks", models.JSONField(default=list)),
                ("made", models.JSONField(default=dict)),
                ("events", models.JSONField(default=list, help_text="What came of it.")),
                ("line", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "goal",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.goal"
                    ),
                ),
                (
                    "guild",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.guild"
                    ),
                ),
                (
                    "helper",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.hero"
                    ),
                ),
                (
                    "hero",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.hero"
                    ),
                ),
                (
                    "rival",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.hero"
                    ),
                ),
                (
                    "roll",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.roll"
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.season"
                    ),
                ),
                (
                    "threat",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.threat"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
            },
        ),
    ]
