import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("articles", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="WriterJob",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("attempts", models.PositiveIntegerField(default=0, editable=False)),
                ("leased_until", models.DateTimeField(blank=True, editable=False, null=True)),
                ("finished_at", models.DateTimeField(blank=True, db_index=True, editable=False, null=True)),
                (
                    "chore",
                    models.CharField(
                        choices=[("draft", "Draft"), ("review", "Review"), ("rewrite", "Rewrite")], max_length=10
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("request", models.JSONField(default=dict, help_text="What the model is given.")),
                ("text", models.TextField(blank=True)),
                ("findings", models.JSONField(default=list)),
                ("fault", models.JSONField(blank=True, null=True)),
                ("model_name", models.CharField(blank=True, max_length=200)),
                ("prompt_version", models.CharField(blank=True, max_length=60)),
                ("tokens", models.PositiveIntegerField(default=0)),
                ("duration_ms", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField()),
                (
                    "article",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="jobs", to="articles.article"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
    ]
