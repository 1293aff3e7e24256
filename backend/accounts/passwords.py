from django.contrib.auth.hashers import Argon2PasswordHasher


class PasswordHasher(Argon2PasswordHasher):
    """OWASP's Argon2id setting. Django's takes 100 MB a hash, so a class signing up at once would take gigabytes."""

    memory_cost = 9 * 1024
    time_cost = 4
    parallelism = 1
