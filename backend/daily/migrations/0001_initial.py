import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("points", "0001_initial"),
        ("questions", "0001_initial"),
        ("sites", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="DailySet",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "playable_from",
                    models.DateTimeField(blank=True, help_text="None while there is nothing to play.", null=True),
                ),
                ("is_excused", models.BooleanField(default=False, help_text="An excused day breaks no streak.")),
                (
                    "has_final_rates",
                    models.BooleanField(default=False, help_text="Its answer rates were checked after it closed."),
                ),
                (
                    "day",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="set", to="sites.gameday"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DailyQuestion",
            fields=[
                (
                    "question",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="daily",
                        serialize=False,
                        to="questions.question",
                    ),
                ),
                ("position", models.PositiveSmallIntegerField()),
                ("option_order", models.JSONField(help_text="The options' ids, in the order that players see.")),
                (
                    "is_void",
                    models.BooleanField(default=False, help_text="Every answer to a void question counts as correct."),
                ),
                (
                    "suspicion",
                    models.CharField(
                        choices=[("none", "None"), ("raised", "Raised"), ("settled", "Settled")],
                        default="none",
                        help_text="Whether its rates suggest a wrong key.",
                        max_length=10,
                    ),
                ),
                (
                    "set",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="questions", to="daily.dailyset"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Correction",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("attempts", models.PositiveIntegerField(default=0, editable=False)),
                ("leased_until", models.DateTimeField(blank=True, editable=False, null=True)),
                ("finished_at", models.DateTimeField(blank=True, db_index=True, editable=False, null=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[("rekey", "Rekey"), ("void", "Void"), ("excuse", "Excuse")], max_length=10
                    ),
                ),
                ("created_at", models.DateTimeField()),
                (
                    "last_player_id",
                    models.BigIntegerField(default=0, editable=False, help_text="How far an excuse has got."),
                ),
                (
                    "editor",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "question",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="corrections",
                        to="daily.dailyquestion",
                    ),
                ),
                (
                    "set",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="corrections", to="daily.dailyset"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Pin",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("date", models.DateField(db_index=True)),
                (
                    "question",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pin", to="questions.question"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="QuestionReport",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("wrong_key", "Wrong Key"),
                            ("ambiguous", "Ambiguous"),
                            ("wording", "Wording"),
                            ("offensive", "Offensive"),
                            ("other", "Other"),
                        ],
                        max_length=20,
                    ),
                ),
                ("comment", models.TextField(blank=True)),
                ("created_at", models.DateTimeField()),
                ("resolved_at", models.DateTimeField(blank=True, null=True)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="points.player",
                    ),
                ),
                (
                    "question",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="reports", to="daily.dailyquestion"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="WeekdayCategory",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "weekday",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (0, "Monday"),
                            (1, "Tuesday"),
                            (2, "Wednesday"),
                            (3, "Thursday"),
                            (4, "Friday"),
                            (5, "Saturday"),
                            (6, "Sunday"),
                        ]
                    ),
                ),
                (
                    "category",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="questions.category"
                    ),
                ),
                (
                    "site",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="weekday_categories", to="sites.site"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "weekday categories",
            },
        ),
        migrations.CreateModel(
            name="DailyAnswer",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("option_id", models.CharField(max_length=32)),
                ("is_correct", models.BooleanField()),
                ("points", models.IntegerField(help_text="What the answer earned, without any streak bonus.")),
                (
                    "correct_points",
                    models.IntegerField(help_text="What being correct was worth then, for a later re-key."),
                ),
                ("bonus_points", models.IntegerField(help_text="The streak bonus that this answer set off.")),
                ("answered_at", models.DateTimeField()),
                (
                    "address_hash",
                    models.CharField(blank=True, help_text="Keyed by the day; evidence for the prize.", max_length=16),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="answers",
                        to="points.player",
                    ),
                ),
                (
                    "question",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="answers", to="daily.dailyquestion"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("player", "question"), name="one_answer_per_question")],
            },
        ),
        migrations.AddConstraint(
            model_name="dailyquestion",
            constraint=models.UniqueConstraint(fields=("set", "position"), name="one_question_per_position"),
        ),
        migrations.AddConstraint(
            model_name="questionreport",
            constraint=models.UniqueConstraint(fields=("player", "question"), name="one_report_per_question"),
        ),
        migrations.AddConstraint(
            model_name="weekdaycategory",
            constraint=models.UniqueConstraint(fields=("site", "weekday"), name="one_category_per_weekday"),
        ),
    ]
