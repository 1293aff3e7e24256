import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import backend.stage.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Preset",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(help_text="Private: it never reaches the screen.", max_length=60)),
                ("title", models.CharField(blank=True, max_length=80)),
                ("data", models.JSONField()),
                (
                    "deleted_at",
                    models.DateTimeField(blank=True, help_text="It is kept for a while, for undo.", null=True),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Stage",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "screen_key",
                    models.CharField(
                        default=backend.stage.models.new_screen_key, editable=False, max_length=32, unique=True
                    ),
                ),
                (
                    "vote_code",
                    models.CharField(
                        default=backend.stage.models.new_vote_code, editable=False, max_length=8, unique=True
                    ),
                ),
                (
                    "shown_tool",
                    models.CharField(
                        choices=[("wheel", "Wheel"), ("dice", "Dice"), ("poll", "Poll")], default="wheel", max_length=5
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "host",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="stage", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Tool",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(choices=[("wheel", "Wheel"), ("dice", "Dice"), ("poll", "Poll")], max_length=5),
                ),
                ("is_pinned", models.BooleanField(default=False)),
                ("busy_until", models.DateTimeField(blank=True, null=True)),
                ("shows_result", models.BooleanField(default=False)),
                ("resting_place", models.FloatField(default=0.02)),
                ("winners_sit_out", models.BooleanField(default=False)),
                ("sitting_out", models.JSONField(blank=True, default=dict)),
                ("raffle", models.JSONField(blank=True, null=True)),
                ("raffle_title", models.CharField(blank=True, max_length=80)),
                (
                    "selected",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="stage.preset",
                    ),
                ),
                (
                    "stage",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tools",
                        to="stage.stage",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Spin",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(blank=True, max_length=80)),
                ("wheel", models.JSONField()),
                ("slot_index", models.PositiveSmallIntegerField()),
                ("label", models.CharField(max_length=60)),
                ("starting_place", models.FloatField()),
                ("stopping_place", models.FloatField()),
                ("started_at", models.DateTimeField()),
                ("ends_at", models.DateTimeField()),
                (
                    "tool",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="spins", to="stage.tool"
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Roll",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(blank=True, max_length=80)),
                ("faces", models.JSONField()),
                ("started_at", models.DateTimeField()),
                ("ends_at", models.DateTimeField()),
                (
                    "tool",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="rolls", to="stage.tool"
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.AddField(
            model_name="preset",
            name="tool",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="presets", to="stage.tool"
            ),
        ),
        migrations.CreateModel(
            name="Poll",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(blank=True, max_length=80)),
                ("question", models.CharField(max_length=160)),
                ("options", models.JSONField()),
                ("option_count", models.PositiveSmallIntegerField()),
                ("counts", models.JSONField(blank=True, null=True)),
                ("opened_at", models.DateTimeField()),
                ("closed_at", models.DateTimeField(blank=True, null=True)),
                (
                    "tool",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="polls", to="stage.tool"
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Vote",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("voter_hash", models.CharField(editable=False, max_length=40)),
                ("option_index", models.PositiveSmallIntegerField()),
                (
                    "poll",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="votes",
                        to="stage.poll",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="tool",
            constraint=models.UniqueConstraint(fields=("stage", "kind"), name="one_tool_per_kind"),
        ),
        migrations.AddConstraint(
            model_name="poll",
            constraint=models.UniqueConstraint(
                condition=models.Q(("closed_at", None)), fields=("tool",), name="one_open_poll"
            ),
        ),
        migrations.AddConstraint(
            model_name="vote",
            constraint=models.UniqueConstraint(fields=("poll", "voter_hash"), name="one_vote_per_voter"),
        ),
    ]
