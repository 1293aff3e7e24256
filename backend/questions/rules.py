import hashlib
from random import Random

from backend.core.text import match_key
from backend.questions.content import Content, Kind, Option

_CATCH_ALL_OPTIONS = frozenset(
    map(
        match_key,
        [
            *(f"{count} of {what}" for count in ("all", "none", "both", "neither") for what in ("these", "the above")),
            *("all of them", "none of them", "both", "neither"),
            *("كل ما سبق", "جميع ما سبق", "لا شيء مما سبق", "كل ما ذكر", "جميع ما ذكر", "لا شيء مما ذكر", "كلاهما"),
        ],
    )
)


def fingerprint(content: Content) -> str:
    """Equal for questions with matching text and key. "Which is a mammal?" with another key is another question."""
    parts = [match_key(content.text), content.image, *sorted(map(match_key, content.correct_texts))]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:32]


def options_shuffled(content: Content, random: Random) -> list[Option]:
    """An order that says nothing of the key. True stays before false, and "all of the above" stays below."""
    if content.kind is Kind.TRUE_FALSE:
        return [*content.options]
    shuffled = random.sample(content.options, len(content.options))
    return sorted(shuffled, key=lambda option: match_key(option.text) in _CATCH_ALL_OPTIONS)
