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
            name="Mail",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("attempts", models.PositiveIntegerField(default=0, editable=False)),
                ("leased_until", models.DateTimeField(blank=True, editable=False, null=True)),
                ("finished_at", models.DateTimeField(blank=True, db_index=True, editable=False, null=True)),
                ("sender", models.TextField()),
                ("recipients", models.JSONField(help_text="Addresses under `to`, `cc`, `bcc` and `reply_to`.")),
                ("subject", models.TextField()),
                ("text", models.TextField()),
                ("html", models.TextField(blank=True)),
                ("headers", models.JSONField()),
                ("created_at", models.DateTimeField()),
                ("error", models.TextField(blank=True, help_text="Why the last attempt failed.")),
            ],
            options={
                "verbose_name_plural": "mail",
            },
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=130)),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("set_open", "Set Open"),
                            ("flame_at_risk", "Flame At Risk"),
                            ("prize_won", "Prize Won"),
                        ],
                        max_length=20,
                    ),
                ),
                ("title", models.TextField()),
                ("body", models.TextField()),
                ("url", models.TextField()),
                ("expires_at", models.DateTimeField(help_text="After this it is no longer true, and is not sent.")),
                (
                    "is_queued",
                    models.BooleanField(default=False, help_text="Whether each of its subscribers has a push yet."),
                ),
                (
                    "site",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="sites.site"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PushSubscription",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("guest_key", models.CharField(db_index=True, editable=False, max_length=32, null=True)),
                ("endpoint", models.CharField(editable=False, max_length=2000)),
                ("public_key", models.CharField(editable=False, max_length=88)),
                ("auth_secret", models.CharField(editable=False, max_length=24)),
                ("set_open", models.BooleanField()),
                ("flame_at_risk", models.BooleanField()),
                ("prize_won", models.BooleanField()),
                ("created_at", models.DateTimeField()),
                (
                    "site",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="push_subscriptions", to="sites.site"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="push_subscriptions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Push",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("attempts", models.PositiveIntegerField(default=0, editable=False)),
                ("leased_until", models.DateTimeField(blank=True, editable=False, null=True)),
                ("finished_at", models.DateTimeField(blank=True, db_index=True, editable=False, null=True)),
                (
                    "notice",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pushes",
                        to="notifications.notice",
                    ),
                ),
                (
                    "subscription",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pushes",
                        to="notifications.pushsubscription",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "pushes",
            },
        ),
        migrations.CreateModel(
            name="Told",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=100)),
                (
                    "site",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="sites.site"),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="notice",
            constraint=models.UniqueConstraint(fields=("site", "key"), name="one_notice_per_key"),
        ),
        migrations.AddConstraint(
            model_name="pushsubscription",
            constraint=models.UniqueConstraint(fields=("endpoint", "site"), name="one_subscription_per_endpoint"),
        ),
        migrations.AddConstraint(
            model_name="pushsubscription",
            constraint=models.CheckConstraint(
                condition=models.Q(("user", None), ("guest_key", None), _connector="XOR"),
                name="subscriber_is_account_or_guest",
            ),
        ),
        migrations.AddIndex(
            model_name="push",
            index=models.Index(
                condition=models.Q(("finished_at", None)), fields=["notice", "id"], name="push_unfinished"
            ),
        ),
        migrations.AddConstraint(
            model_name="push",
            constraint=models.UniqueConstraint(fields=("notice", "subscription"), name="one_push_per_notice"),
        ),
        migrations.AddConstraint(
            model_name="told",
            constraint=models.UniqueConstraint(fields=("user", "site", "key"), name="told_once_per_key"),
        ),
    ]
