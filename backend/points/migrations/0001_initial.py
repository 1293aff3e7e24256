import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("sites", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Board",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "site",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="boards", to="sites.site"
                    ),
                ),
                (
                    "week",
                    models.OneToOneField(
                        blank=True,
                        help_text="None for all time.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="sites.week",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("guest_key", models.CharField(editable=False, max_length=32, null=True)),
                (
                    "is_ranked",
                    models.BooleanField(default=False, help_text="An account that is neither an editor nor banned."),
                ),
                ("created_at", models.DateTimeField()),
                ("points", models.IntegerField(default=0)),
                ("flame", models.PositiveIntegerField(default=0)),
                ("flame_date", models.DateField(blank=True, null=True)),
                ("best_flame", models.PositiveIntegerField(default=0)),
                ("play_streak", models.PositiveIntegerField(default=0)),
                ("play_date", models.DateField(blank=True, null=True)),
                (
                    "site",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to="sites.site",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LedgerEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("answer", "Answer"),
                            ("streak_bonus", "Streak Bonus"),
                            ("invite", "Invite"),
                            ("correction", "Correction"),
                        ],
                        max_length=20,
                    ),
                ),
                ("reason", models.CharField(help_text="What was paid for. Nothing is paid for twice.", max_length=80)),
                ("points", models.IntegerField()),
                (
                    "correct_count",
                    models.IntegerField(default=0, help_text="The change in correct answers, which break ties."),
                ),
                ("created_at", models.DateTimeField()),
                (
                    "week",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="sites.week"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ledger",
                        to="points.player",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "ledger entries",
            },
        ),
        migrations.CreateModel(
            name="Score",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("points", models.IntegerField()),
                ("correct_count", models.IntegerField()),
                ("reached_at", models.DateTimeField()),
                (
                    "board",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scores",
                        to="points.board",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scores",
                        to="points.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ScoreBucket",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("width", models.PositiveSmallIntegerField()),
                ("floor", models.IntegerField()),
                ("player_count", models.IntegerField()),
                (
                    "board",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="buckets",
                        to="points.board",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="board",
            constraint=models.UniqueConstraint(
                condition=models.Q(("week", None)), fields=("site",), name="one_all_time_board"
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("user", "site"), name="one_player_per_account"),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("guest_key", "site"), name="one_player_per_guest"),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.CheckConstraint(
                condition=models.Q(("user", None), ("guest_key", None), _connector="OR"),
                name="player_is_account_or_guest",
            ),
        ),
        migrations.AddConstraint(
            model_name="ledgerentry",
            constraint=models.UniqueConstraint(fields=("player", "reason"), name="one_entry_per_reason"),
        ),
        migrations.AddIndex(
            model_name="score",
            index=models.Index(
                fields=["board", "-points", "-correct_count", "reached_at", "player_id"], name="score_standing_order"
            ),
        ),
        migrations.AddConstraint(
            model_name="score",
            constraint=models.UniqueConstraint(fields=("player", "board"), name="one_score_per_board"),
        ),
        migrations.AddConstraint(
            model_name="scorebucket",
            constraint=models.UniqueConstraint(fields=("board", "width", "floor"), name="one_bucket_per_range"),
        ),
    ]
