import datetime

import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import backend.core.ids
import backend.sites.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Installation",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "confirms_email",
                    models.BooleanField(default=True, help_text="Whether new accounts confirm their email."),
                ),
                (
                    "confirmation_hours",
                    models.PositiveSmallIntegerField(
                        default=48,
                        help_text="How long a confirmation link holds.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(720),
                        ],
                    ),
                ),
                (
                    "hosting",
                    models.CharField(
                        choices=[("everyone", "Everyone"), ("named", "Named")],
                        default="everyone",
                        help_text="Which accounts may host.",
                        max_length=10,
                    ),
                ),
                ("setup_secret_hash", models.CharField(blank=True, editable=False, max_length=64)),
                ("set_up_at", models.DateTimeField(blank=True, editable=False, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Site",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "slug",
                    models.CharField(
                        help_text="The site's name in addresses and commands.",
                        max_length=30,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "^[a-z][a-z0-9-]*\\Z", "Use small Latin letters, digits and hyphens."
                            ),
                            backend.sites.models.validate_slug,
                        ],
                    ),
                ),
                ("name", models.CharField(help_text="The name that players see.", max_length=60)),
                (
                    "language",
                    models.CharField(
                        help_text="A BCP 47 language code.",
                        max_length=12,
                        validators=[backend.sites.models.validate_language],
                    ),
                ),
                (
                    "is_public",
                    models.BooleanField(default=True, help_text="A hidden site is open to its editors only."),
                ),
                ("logo", models.CharField(blank=True, max_length=100)),
                (
                    "accent_color",
                    models.CharField(
                        blank=True,
                        help_text="A colour like #f5a623, or empty for the standard one.",
                        max_length=7,
                        validators=[
                            django.core.validators.RegexValidator("^#[0-9a-fA-F]{6}\\Z", "Write a colour like #f5a623.")
                        ],
                    ),
                ),
                (
                    "time_zone",
                    models.CharField(
                        default="UTC",
                        help_text="The IANA zone of the opening time.",
                        max_length=64,
                        validators=[backend.sites.models.validate_time_zone],
                    ),
                ),
                (
                    "opening_time",
                    models.TimeField(
                        default=datetime.time(0, 0), help_text="When each game day opens, in the site's time zone."
                    ),
                ),
                (
                    "week_start",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (0, "Monday"),
                            (1, "Tuesday"),
                            (2, "Wednesday"),
                            (3, "Thursday"),
                            (4, "Friday"),
                            (5, "Saturday"),
                            (6, "Sunday"),
                        ],
                        default=0,
                        help_text="The first day of a week.",
                    ),
                ),
                (
                    "set_size",
                    models.PositiveSmallIntegerField(
                        default=5,
                        help_text="The most questions in a set.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(50),
                        ],
                    ),
                ),
                (
                    "draws_starter_questions",
                    models.BooleanField(
                        default=True, help_text="Whether sets may hold starter questions, whose keys are public."
                    ),
                ),
                (
                    "answer_points",
                    models.PositiveSmallIntegerField(
                        default=3,
                        help_text="For any answer.",
                        validators=[django.core.validators.MaxValueValidator(1000)],
                    ),
                ),
                (
                    "correct_points",
                    models.PositiveSmallIntegerField(
                        default=5,
                        help_text="On top, for a correct answer.",
                        validators=[django.core.validators.MaxValueValidator(1000)],
                    ),
                ),
                (
                    "streak_bonus_points",
                    models.PositiveSmallIntegerField(
                        default=20,
                        help_text="For every seven play days in a row.",
                        validators=[django.core.validators.MaxValueValidator(1000)],
                    ),
                ),
                (
                    "invite_points",
                    models.PositiveSmallIntegerField(
                        default=25,
                        help_text="For a new player who signs up through one's invite link.",
                        validators=[django.core.validators.MaxValueValidator(1000)],
                    ),
                ),
                (
                    "weekly_invite_limit",
                    models.PositiveSmallIntegerField(
                        default=10,
                        help_text="The most invites that pay one player in a week.",
                        validators=[django.core.validators.MaxValueValidator(1000)],
                    ),
                ),
                (
                    "prize_invites_needed",
                    models.PositiveSmallIntegerField(
                        default=1,
                        help_text="The invites a player needs in a week to win its prize.",
                        validators=[django.core.validators.MaxValueValidator(1000)],
                    ),
                ),
                (
                    "prize_needs_confirmed_email",
                    models.BooleanField(
                        default=True, help_text="Whether a password account needs a confirmed email to win the prize."
                    ),
                ),
                (
                    "saved_question_limit",
                    models.PositiveSmallIntegerField(
                        default=5,
                        help_text="The most questions an account can save.",
                        validators=[django.core.validators.MaxValueValidator(100)],
                    ),
                ),
                ("revision", models.BigIntegerField(default=backend.core.ids.new_revision, editable=False)),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Week",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("starts_on", models.DateField()),
                ("ends_on", models.DateField(help_text="The week's last game day.")),
                (
                    "site",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="weeks", to="sites.site"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="GameDay",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("date", models.DateField()),
                ("opens_at", models.DateTimeField()),
                ("closes_at", models.DateTimeField()),
                (
                    "site",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="days", to="sites.site"
                    ),
                ),
                (
                    "week",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="days", to="sites.week"
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="week",
            constraint=models.UniqueConstraint(fields=("site", "starts_on"), name="one_week_per_start"),
        ),
        migrations.AddConstraint(
            model_name="gameday",
            constraint=models.UniqueConstraint(fields=("site", "date"), name="one_game_day_per_date"),
        ),
    ]
