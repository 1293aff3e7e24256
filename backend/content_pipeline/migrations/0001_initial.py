import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("questions", "0001_initial"),
        ("sites", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="ModelCheck",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("attempts", models.PositiveIntegerField(default=0, editable=False)),
                ("leased_until", models.DateTimeField(blank=True, editable=False, null=True)),
                ("finished_at", models.DateTimeField(blank=True, db_index=True, editable=False, null=True)),
                ("model_name", models.CharField(max_length=200)),
                ("created_at", models.DateTimeField()),
                ("results", models.JSONField(blank=True, default=list)),
                ("fault", models.JSONField(blank=True, null=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ModelUsage",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("date", models.DateField(unique=True)),
                ("calls", models.PositiveIntegerField(default=0)),
                ("tokens", models.PositiveBigIntegerField(default=0)),
                ("last_call_at", models.DateTimeField(blank=True, null=True)),
                (
                    "last_fault",
                    models.JSONField(blank=True, help_text="Why the last call failed, if it did.", null=True),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Run",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("attempts", models.PositiveIntegerField(default=0, editable=False)),
                ("leased_until", models.DateTimeField(blank=True, editable=False, null=True)),
                ("finished_at", models.DateTimeField(blank=True, db_index=True, editable=False, null=True)),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("topic", "Topic"),
                            ("text", "Text"),
                            ("site", "Site"),
                            ("facts", "Facts"),
                            ("import", "Import"),
                            ("starter", "Starter"),
                            ("editor", "Editor"),
                            ("catch_up", "Catch Up"),
                        ],
                        max_length=10,
                    ),
                ),
                ("title", models.CharField(blank=True, help_text="The topic, or the file's name.", max_length=300)),
                ("count", models.PositiveIntegerField(help_text="The clean drafts wanted, or the questions brought.")),
                ("category", models.CharField(blank=True, max_length=60)),
                (
                    "difficulty",
                    models.CharField(
                        blank=True, choices=[("easy", "easy"), ("medium", "medium"), ("hard", "hard")], max_length=10
                    ),
                ),
                ("approves_clean", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField()),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("queued", "Queued"),
                            ("running", "Running"),
                            ("cancelling", "Cancelling"),
                            ("undoing", "Undoing"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                            ("cancelled", "Cancelled"),
                            ("undone", "Undone"),
                        ],
                        default="queued",
                        max_length=10,
                    ),
                ),
                (
                    "worked_at",
                    models.DateTimeField(
                        help_text="When it last had a turn. The run that has waited longest goes next."
                    ),
                ),
                (
                    "calls",
                    models.PositiveIntegerField(
                        default=0, help_text="How often it has asked its source for questions."
                    ),
                ),
                ("call_cap", models.PositiveIntegerField(default=0)),
                ("tokens", models.PositiveBigIntegerField(default=0)),
                (
                    "repeats",
                    models.PositiveIntegerField(
                        default=0, help_text="Questions not stored, as the site already had them."
                    ),
                ),
                (
                    "skipped",
                    models.JSONField(
                        blank=True, default=list, help_text="Where and why a file's entries could not be read."
                    ),
                ),
                ("notices", models.JSONField(blank=True, default=list)),
                ("fault", models.JSONField(blank=True, help_text="Why it failed.", null=True)),
                (
                    "from_site",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="sites.site",
                    ),
                ),
                (
                    "site",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="runs", to="sites.site"
                    ),
                ),
                (
                    "started_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Passage",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("text", models.TextField()),
                (
                    "run",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="passages", to="content_pipeline.run"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Autopilot",
            fields=[
                (
                    "site",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="autopilot",
                        serialize=False,
                        to="sites.site",
                    ),
                ),
                ("is_on", models.BooleanField(default=False)),
                (
                    "approves_clean",
                    models.BooleanField(default=False, help_text="Its clean drafts enter the pool without an editor."),
                ),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("topic", "Topic"),
                            ("text", "Text"),
                            ("site", "Site"),
                            ("facts", "Facts"),
                            ("import", "Import"),
                            ("starter", "Starter"),
                            ("editor", "Editor"),
                            ("catch_up", "Catch Up"),
                        ],
                        default="facts",
                        max_length=10,
                    ),
                ),
                ("topic", models.CharField(blank=True, max_length=300)),
                (
                    "target_days",
                    models.PositiveSmallIntegerField(default=30, help_text="The runway that a run aims for."),
                ),
                (
                    "tried_on",
                    models.DateField(blank=True, help_text="The last game day on which it asked for a run.", null=True),
                ),
                (
                    "refusal",
                    models.TextField(blank=True, help_text="Why its last run could not start, if it could not."),
                ),
                (
                    "short_since",
                    models.DateField(blank=True, help_text="Names the shortage, so that it is mailed once.", null=True),
                ),
                (
                    "from_site",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="sites.site",
                    ),
                ),
                (
                    "last_run",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="content_pipeline.run",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Draft",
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
                ("category", models.CharField(blank=True, max_length=60)),
                (
                    "difficulty",
                    models.CharField(
                        blank=True, choices=[("easy", "easy"), ("medium", "medium"), ("hard", "hard")], max_length=10
                    ),
                ),
                (
                    "enters_as",
                    models.CharField(
                        choices=[("approved", "Approved"), ("used", "Used"), ("retired", "Retired")],
                        default="approved",
                        max_length=10,
                    ),
                ),
                ("fingerprint", models.CharField(editable=False, max_length=32)),
                ("arrival_digest", models.CharField(editable=False, max_length=32)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("checking", "Checking"),
                            ("draft", "Clean"),
                            ("flagged", "Flagged"),
                            ("approved", "Approved"),
                            ("rejected", "Rejected"),
                        ],
                        default="checking",
                        max_length=10,
                    ),
                ),
                (
                    "step",
                    models.CharField(
                        blank=True, choices=[("code", "Code"), ("model", "Model")], default="code", max_length=10
                    ),
                ),
                ("verdicts", models.JSONField(blank=True, default=dict)),
                (
                    "lacks_review",
                    models.BooleanField(default=False, help_text="A model could review it, and none has."),
                ),
                ("nearest_question_id", models.BigIntegerField(blank=True, null=True)),
                ("nearest_draft_id", models.BigIntegerField(blank=True, null=True)),
                ("quote", models.TextField(blank=True)),
                (
                    "model_name",
                    models.CharField(blank=True, help_text="The model that wrote it, if one did.", max_length=200),
                ),
                ("prompt_version", models.CharField(blank=True, max_length=60)),
                ("reviewer_name", models.CharField(blank=True, max_length=200)),
                ("tokens", models.PositiveIntegerField(default=0)),
                ("duration_ms", models.PositiveIntegerField(default=0)),
                ("version", models.PositiveIntegerField(default=1, editable=False)),
                ("rejection", models.TextField(blank=True)),
                (
                    "adapted_from",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="adaptations",
                        to="questions.question",
                    ),
                ),
                (
                    "changed_by",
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
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="draft",
                        to="questions.question",
                    ),
                ),
                (
                    "site",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="drafts",
                        to="sites.site",
                    ),
                ),
                (
                    "passage",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="drafts",
                        to="content_pipeline.passage",
                    ),
                ),
                (
                    "checked_in",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="checked_drafts",
                        to="content_pipeline.run",
                    ),
                ),
                (
                    "run",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="drafts", to="content_pipeline.run"
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["site", "status", "id"], name="draft_queue"),
                    models.Index(fields=["site", "fingerprint"], name="draft_fingerprint"),
                    models.Index(fields=["site", "arrival_digest"], name="draft_arrival"),
                    models.Index(
                        condition=models.Q(("step__in", ["code", "model"])),
                        fields=["checked_in", "step", "id"],
                        name="draft_step",
                    ),
                ],
            },
        ),
    ]
