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
            name="Category",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(help_text="The name that players see.", max_length=60)),
                ("match_key", models.TextField(editable=False)),
                (
                    "site",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="categories", to="sites.site"
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "categories",
            },
        ),
        migrations.CreateModel(
            name="Question",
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
                (
                    "difficulty",
                    models.CharField(
                        blank=True, choices=[("easy", "easy"), ("medium", "medium"), ("hard", "hard")], max_length=10
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[("approved", "Approved"), ("used", "Used"), ("retired", "Retired")],
                        default="approved",
                        max_length=10,
                    ),
                ),
                ("is_starter", models.BooleanField(default=False)),
                ("approved_at", models.DateTimeField()),
                ("version", models.PositiveIntegerField(default=1, editable=False)),
                ("fingerprint", models.CharField(editable=False, max_length=32)),
                ("search_text", models.TextField(editable=False)),
                (
                    "approved_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "category",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="questions",
                        to="questions.category",
                    ),
                ),
                (
                    "site",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="questions", to="sites.site"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="QuestionChange",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[("edited", "Edited"), ("retired", "Retired"), ("restored", "Restored")], max_length=10
                    ),
                ),
                ("created_at", models.DateTimeField()),
                (
                    "differences",
                    models.JSONField(blank=True, default=list, help_text="Each part that changed, before and after."),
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
                        on_delete=django.db.models.deletion.CASCADE, related_name="changes", to="questions.question"
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="category",
            constraint=models.UniqueConstraint(fields=("site", "match_key"), name="one_category_per_name"),
        ),
        migrations.AddIndex(
            model_name="question",
            index=models.Index(fields=["site", "state", "kind", "category"], name="question_pool"),
        ),
        migrations.AddConstraint(
            model_name="question",
            constraint=models.UniqueConstraint(fields=("site", "fingerprint"), name="no_exact_duplicate_question"),
        ),
    ]
