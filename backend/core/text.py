"""When two texts are the same to a person. Typed answers, search, nicknames and duplicates all ask here."""

import re
import unicodedata
from functools import lru_cache

_SAME_LETTERS = str.maketrans("أإآٱةىکی", "ااااهيكي")
_SAME_SIGNS = str.maketrans({"−": "-", "٫": ".", "٬": ",", "٪": "%", "ـ": None})
_LATIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_DIRECTION_MARKS = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_TASHKEEL = re.compile("[\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed\u200c\u200d\ufe0f]")
# Only after a Latin letter: in other scripts a combining mark makes a different letter.
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_DIGIT = re.compile(r"(?![0-9])\d")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_APOSTROPHE = re.compile(r"(?<=\w)['’ʼ](?=\w)")
# What carries meaning (3.14, 1/2, -5, .5, C#, 50%) is matched first and kept; the rest may be punctuation.
_MARK = re.compile(r"(?P<kept>(?<=\d)[.,:/-](?=\d)|(?<!\w)[-.](?=\.?\d)|(?<=\w)[#%])|[^\w\s]|_")
_ARTICLE = "ال"
_LONGEST_REMEMBERED = 300


def match_key(text: str) -> str:
    """Equal for texts that differ only in case, accents, spacing, punctuation, tashkeel, hamza or digit script."""
    return _short_match_key(text) if len(text) <= _LONGEST_REMEMBERED else _letters_folded(_marks_dropped(text))


def exact_key(text: str) -> str:
    """Equal for texts that are spelled alike; only spacing and invisible direction marks are ignored."""
    return " ".join(unicodedata.normalize("NFC", _DIRECTION_MARKS.sub("", text)).split())


def typed_answer_matches(typed: str, accepted: str, *, exact: bool = False) -> bool:
    """Like `match_key`, but each word may also add or drop the article ال."""
    if exact:
        return exact_key(typed) == exact_key(accepted)
    typed_words, accepted_words = _marks_dropped(typed).split(), _marks_dropped(accepted).split()
    return len(typed_words) == len(accepted_words) and all(map(_same_word, typed_words, accepted_words))


def ascii_digits(text: str) -> str:
    return _DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0])), text)


def visible_line(text: str) -> str:
    """One line of a person's text without control or direction marks. Empty if nothing of it shows."""
    kept = (char for char in " ".join(text.split()) if unicodedata.category(char) not in {"Cc", "Cs"})
    line = exact_key("".join(kept))
    shows = any(
        unicodedata.category(char)[0] in "LNPS" and char not in "\u115f\u1160\u2800\u3164\uffa0" for char in line
    )
    return line if shows else ""


def visible_text(text: str) -> str:
    """Like `visible_line`, but line breaks stay."""
    return "\n".join(map(visible_line, text.splitlines())).strip()


@lru_cache(maxsize=4096)
def _short_match_key(text: str) -> str:
    """Each of a draft's checks asks for the same few texts."""
    return _letters_folded(_marks_dropped(text))


def _same_word(one: str, other: str) -> bool:
    # The article is looked for before hamza is folded, or ألف would lose its first two letters.
    def without_article(word: str) -> str:
        return word.removeprefix(_ARTICLE) if len(word) > len(_ARTICLE) + 1 else word

    pairs = [(one, other), (without_article(one), other), (one, without_article(other))]
    return any(_letters_folded(left) == _letters_folded(right) for left, right in pairs)


def _letters_folded(text: str) -> str:
    return text.translate(_SAME_LETTERS)


def _marks_dropped(text: str) -> str:
    text = text.lower()
    if not text.isascii():
        text = unicodedata.normalize("NFKD", _DIRECTION_MARKS.sub("", text)).casefold()
        text = unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", text))
        text = ascii_digits(_TASHKEEL.sub("", text)).translate(_SAME_SIGNS).translate(_LATIN_LETTERS)
        text = text.replace("ٱ", "ا")
    words = _MARK.sub(_punctuation_to_space, _APOSTROPHE.sub("", _THOUSANDS_COMMA.sub("", text))).split()
    # A text of punctuation alone, such as "//", is not between words.
    return " ".join(words or text.split())


def _punctuation_to_space(mark: re.Match[str]) -> str:
    return " " if not mark["kept"] and unicodedata.category(mark[0]).startswith("P") else mark[0]
