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
            name="Article",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[("article", "Article"), ("page", "Page")], default="article", max_length=10
                    ),
                ),
                ("slug", models.CharField(blank=True, max_length=90)),
                ("title", models.CharField(blank=True, max_length=160)),
                ("summary", models.CharField(blank=True, max_length=300)),
                ("body", models.TextField(blank=True, help_text="Markdown.")),
                ("category", models.CharField(blank=True, max_length=60)),
                (
                    "model_name",
                    models.CharField(blank=True, help_text="The model that drafted it, if one did.", max_length=200),
                ),
                ("is_published", models.BooleanField(default=False)),
                ("published_at", models.DateTimeField(blank=True, null=True)),
                ("updated_at", models.DateTimeField()),
                ("version", models.PositiveIntegerField(default=1, editable=False)),
                (
                    "site",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="articles", to="sites.site"
                    ),
                ),
                (
                    "updated_by",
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
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("slug", ""), _negated=True),
                        fields=("site", "slug"),
                        name="one_article_per_slug",
                    )
                ],
            },
        ),
    ]
