import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import backend.core.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("sites", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(max_length=120)),
                (
                    "mode",
                    models.CharField(
                        choices=[("live", "Live"), ("assigned", "Assigned")], default="live", max_length=10
                    ),
                ),
                ("pin", models.CharField(db_index=True, max_length=9)),
                ("slide_count", models.PositiveIntegerField()),
                ("created_at", models.DateTimeField()),
                (
                    "scoring",
                    models.CharField(
                        choices=[("speed", "Speed"), ("accuracy", "Accuracy"), ("confidence", "Confidence")],
                        default="speed",
                        max_length=10,
                    ),
                ),
                (
                    "teaming",
                    models.CharField(
                        choices=[("none", "None"), ("chosen", "Chosen"), ("dealt", "Dealt")],
                        default="none",
                        max_length=10,
                    ),
                ),
                ("pays_each_pick", models.BooleanField(default=False)),
                ("is_locked", models.BooleanField(default=False)),
                ("generates_nicknames", models.BooleanField(default=False)),
                ("shuffles_options", models.BooleanField(default=True)),
                ("shuffle_seed", models.BigIntegerField(default=backend.core.ids.new_revision, editable=False)),
                ("advances_itself", models.BooleanField(default=False)),
                ("hides_scoreboard", models.BooleanField(default=False)),
                ("hides_key", models.BooleanField(default=False)),
                (
                    "phase",
                    models.CharField(
                        choices=[
                            ("lobby", "Lobby"),
                            ("preview", "Preview"),
                            ("answering", "Answering"),
                            ("voting", "Voting"),
                            ("reveal", "Reveal"),
                            ("scoreboard", "Scoreboard"),
                            ("finished", "Finished"),
                        ],
                        default="lobby",
                        max_length=10,
                    ),
                ),
                ("step", models.PositiveIntegerField(default=0)),
                ("position", models.PositiveIntegerField(default=0)),
                ("countdown_from", models.DateTimeField(blank=True, null=True)),
                ("deadline", models.DateTimeField(blank=True, null=True)),
                ("paused_at", models.DateTimeField(blank=True, null=True)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("closes_at", models.DateTimeField(blank=True, null=True)),
                ("has_timer", models.BooleanField(default=True)),
                ("shows_answers_at_once", models.BooleanField(default=False)),
                (
                    "host",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="games", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "site",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="games", to="sites.site"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="GameSlide",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("single_choice", "single_choice"),
                            ("true_false", "true_false"),
                            ("multi_select", "multi_select"),
                            ("typed", "typed"),
                            ("slider", "slider"),
                            ("brainstorm", "brainstorm"),
                            ("poll", "poll"),
                        ],
                        max_length=20,
                    ),
                ),
                ("text", models.TextField()),
                ("options", models.JSONField(blank=True, default=list)),
                ("accepted_answers", models.JSONField(blank=True, default=list)),
                ("needs_exact_match", models.BooleanField(default=False)),
                ("slider", models.JSONField(blank=True, null=True)),
                ("explanation", models.TextField(blank=True)),
                ("image", models.CharField(blank=True, max_length=100)),
                ("image_alt", models.TextField(blank=True)),
                ("position", models.PositiveIntegerField()),
                (
                    "multiplier",
                    models.PositiveSmallIntegerField(choices=[(0, "None"), (1, "Standard"), (2, "Double")], default=1),
                ),
                ("timer_s", models.PositiveIntegerField()),
                ("opens_at", models.DateTimeField(blank=True, null=True)),
                ("closed_at", models.DateTimeField(blank=True, null=True)),
                ("is_skipped", models.BooleanField(default=False, help_text="Its answers were never judged.")),
                (
                    "is_void",
                    models.BooleanField(default=False, help_text="Nobody is right or wrong, and nobody gets points."),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="slides", to="quizzes.game"
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("ticket", models.CharField(editable=False, max_length=32, unique=True)),
                ("join_key", models.CharField(blank=True, editable=False, max_length=64)),
                ("nickname", models.CharField(max_length=60)),
                ("nickname_key", models.TextField(editable=False)),
                ("joined_at", models.DateTimeField()),
                ("removed_at", models.DateTimeField(blank=True, null=True)),
                ("score", models.PositiveIntegerField(default=0)),
                ("last_points", models.PositiveIntegerField(default=0)),
                ("streak", models.PositiveIntegerField(default=0)),
                ("present_until", models.DateTimeField()),
                ("present_through", models.CharField(blank=True, editable=False, max_length=12)),
                ("position", models.PositiveIntegerField(default=0)),
                ("opened_at", models.DateTimeField(blank=True, null=True)),
                ("handed_in_at", models.DateTimeField(blank=True, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="participants", to="quizzes.game"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Idea",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("text", models.CharField(max_length=100)),
                ("match_key", models.TextField(editable=False)),
                ("is_hidden", models.BooleanField(default=False)),
                ("votes", models.PositiveIntegerField(default=0)),
                (
                    "merged_into",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="merged",
                        to="quizzes.idea",
                    ),
                ),
                (
                    "slide",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="ideas", to="quizzes.gameslide"
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="ideas", to="quizzes.participant"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Ballot",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("idea_ids", models.JSONField(blank=True, default=list)),
                (
                    "slide",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ballots",
                        to="quizzes.gameslide",
                    ),
                ),
                (
                    "participant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="ballots", to="quizzes.participant"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Pupil",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=60)),
                ("code", models.CharField(max_length=12)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pupils", to="quizzes.game"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="participant",
            name="pupil",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="participant",
                to="quizzes.pupil",
            ),
        ),
        migrations.CreateModel(
            name="Quiz",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(max_length=120)),
                (
                    "pays_each_pick",
                    models.BooleanField(default=False, help_text="A multi-select pays for some of its right options."),
                ),
                ("version", models.PositiveIntegerField(default=1, editable=False)),
                ("created_at", models.DateTimeField()),
                ("updated_at", models.DateTimeField()),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="quizzes", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "site",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="quizzes", to="sites.site"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "quizzes",
            },
        ),
        migrations.AddField(
            model_name="game",
            name="quiz",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="games",
                to="quizzes.quiz",
            ),
        ),
        migrations.CreateModel(
            name="Slide",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("single_choice", "single_choice"),
                            ("true_false", "true_false"),
                            ("multi_select", "multi_select"),
                            ("typed", "typed"),
                            ("slider", "slider"),
                            ("brainstorm", "brainstorm"),
                            ("poll", "poll"),
                        ],
                        max_length=20,
                    ),
                ),
                ("text", models.TextField()),
                ("options", models.JSONField(blank=True, default=list)),
                ("accepted_answers", models.JSONField(blank=True, default=list)),
                ("needs_exact_match", models.BooleanField(default=False)),
                ("slider", models.JSONField(blank=True, null=True)),
                ("explanation", models.TextField(blank=True)),
                ("image", models.CharField(blank=True, max_length=100)),
                ("image_alt", models.TextField(blank=True)),
                ("timer_s", models.PositiveIntegerField(blank=True, null=True)),
                ("position", models.PositiveIntegerField()),
                (
                    "multiplier",
                    models.PositiveSmallIntegerField(choices=[(0, "None"), (1, "Standard"), (2, "Double")], default=1),
                ),
                (
                    "quiz",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="slides", to="quizzes.quiz"
                    ),
                ),
            ],
            options={
                "ordering": ["position", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Team",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=30)),
                ("score", models.PositiveIntegerField(default=0)),
                ("last_points", models.PositiveIntegerField(default=0)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="teams", to="quizzes.game"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddField(
            model_name="participant",
            name="team",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="members",
                to="quizzes.team",
            ),
        ),
        migrations.CreateModel(
            name="Answer",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("option_ids", models.JSONField(blank=True, default=list)),
                ("text", models.TextField(blank=True)),
                (
                    "confidence",
                    models.CharField(
                        blank=True,
                        choices=[("guessing", "Guessing"), ("fairly_sure", "Fairly Sure"), ("certain", "Certain")],
                        max_length=12,
                    ),
                ),
                ("answered_at", models.DateTimeField(blank=True, null=True)),
                ("elapsed_us", models.BigIntegerField(blank=True, null=True)),
                ("is_correct", models.BooleanField(blank=True, null=True)),
                ("points", models.PositiveIntegerField(blank=True, null=True)),
                (
                    "slide",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="answers",
                        to="quizzes.gameslide",
                    ),
                ),
                (
                    "participant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="answers", to="quizzes.participant"
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="answers",
                        to="quizzes.team",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="gameslide",
            constraint=models.UniqueConstraint(fields=("game", "position"), name="one_slide_per_position"),
        ),
        migrations.AddConstraint(
            model_name="idea",
            constraint=models.UniqueConstraint(fields=("slide", "match_key", "author"), name="no_repeated_idea"),
        ),
        migrations.AddConstraint(
            model_name="ballot",
            constraint=models.UniqueConstraint(fields=("slide", "participant"), name="one_ballot_per_slide"),
        ),
        migrations.AddConstraint(
            model_name="pupil",
            constraint=models.UniqueConstraint(fields=("game", "code"), name="one_pupil_per_code"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                condition=models.Q(("finished_at", None)), fields=("pin",), name="one_game_per_pin"
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(
                condition=models.Q(("removed_at", None)),
                fields=("game", "nickname_key"),
                name="one_participant_per_nickname",
            ),
        ),
        migrations.AddConstraint(
            model_name="answer",
            constraint=models.UniqueConstraint(fields=("slide", "participant"), name="one_answer_per_slide"),
        ),
    ]
