"""Questions whose parts are known but whose keys are not read yet. Tables, JSON and typed lists all end here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from backend.content_pipeline.importers import contents, keys, vocabulary
from backend.content_pipeline.importers.decoding import embedded_image, quoted
from backend.content_pipeline.importers.keys import Keyed
from backend.content_pipeline.importers.reading import Entry, KeyChoice, KeyStyle, Reading, Refused, Role
from backend.core.text import ascii_digits
from backend.questions.content import Content, Kind, Slider
from backend.questions.structure import LONGEST_TIMER_S, SHORTEST_TIMER_S

_TICK = r"(?:\*|[✓✔✅]\ufe0f?|\[[xX]\]|\((?i:correct|صح|صحيح|صحيحة|الإجابة الصحيحة)\))"
_TICKED = re.compile(rf"\*\*(.+)\*\*|{_TICK} ?(.+)|(.+?) ?{_TICK}", re.DOTALL)
_INLINE_LABEL = re.compile(r"(?:^|(?<=[\s,،;؛|]))\(?(\w|هـ)(?:\)|[.\-]\s)")
_QUOTED_ITEM = re.compile(r"""'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)\"""")
_DURATION = re.compile(r"(?:0?0:)?(?:(\d{1,2}):)?(\d{1,4})(?:\.\d+)?\s*(min|دق)?")
_SPREADSHEET_ERRORS = frozenset({"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"})


@dataclass(slots=True, kw_only=True)
class Record:
    where: str
    text: str = ""
    # With the empty ones, as a key names a column.
    options: list[str] = field(default_factory=list)
    key: str = ""
    # The right options, where the file marks them in place of giving a key.
    flagged: frozenset[int] = frozenset()
    # The kind, category, timer and so on, as written.
    details: dict[Role, str] = field(default_factory=dict)
    image: bytes = b""
    fault: str = ""

    def wrong_answers_add(self, wrong: Sequence[str]) -> None:
        """Beside wrong answers, the key is the right answer itself."""
        if any(wrong) and not any(self.options):
            self.options, self.flagged, self.key = [self.key, *wrong], frozenset([0] if self.key else []), ""


@dataclass(kw_only=True)
class Batch:
    """Records whose keys are all written one way, with what their file says about that way."""

    records: list[Record]
    ruled_out: frozenset[KeyStyle] = frozenset()
    expected: KeyStyle | None = None
    # In Kahoot and Blooket, several keys mean that any one of them is right.
    default_kind: Kind | None = None


def batches_read(batches: Sequence[Batch], reading: Reading, *, style: KeyStyle | None, language: str) -> None:
    for batch in batches:
        for record in batch.records:
            _options_untangle(record)
    columns = [[record for record in batch.records if _has_key_to_read(record)] for batch in batches]
    readings = [
        [style]
        if style
        else keys.styles_remaining([*map(_keyed, rows)], ruled_out=one.ruled_out, expected=one.expected)
        for one, rows in zip(batches, columns, strict=True)
    ]
    for batch, column, styles in zip(batches, columns, readings, strict=True):
        if len(styles) > 1 and not reading.key_choices:
            _choice_ask(reading, column, styles)
        if column and not reading.key_style:
            reading.key_style = styles[0]
        for record in batch.records:
            with contents.entry_at(reading, record.where):
                reading.entries.append(_entry(record, _content(record, styles[0], batch.default_kind, language)))
    if any(record.details.get(Role.IMAGE) and not record.image for batch in batches for record in batch.records):
        reading.notes.append(linked_images_note())


def linked_images_note() -> str:
    return _("Images that are only linked, and not inside the file, were left out.")


def cell_split(cell: str) -> list[str]:
    """The options that one cell holds: a list as programs print it, labelled ones, or ones between separators."""
    if cell.startswith(("['", '["')) and cell.endswith("]"):
        return [re.sub(r"\\(['\"\\])", r"\1", one or other) for one, other in _QUOTED_ITEM.findall(cell)]
    if len(labelled := labelled_split(cell)) > 1:
        return labelled
    mark = next((mark for mark in ("\n", "|", ";", "؛", "،", ", ", ",", " / ", " - ") if mark in cell), "\n")
    return [part.strip() for part in cell.split(mark)] if cell else []


def labelled_split(text: str, *, first: int = 0) -> list[str]:
    """The options in "a) Cairo b) Rabat", without their labels."""
    labels: list[re.Match[str]] = []
    for match in _INLINE_LABEL.finditer(text):
        if label_position(match[1]) == first + len(labels):
            labels.append(match)
    if not labels or labels[0].start():
        return []
    ends = [label.start() for label in labels[1:]] + [len(text)]
    return [text[label.end() : end].strip(" \n,،;؛|") for label, end in zip(labels, ends, strict=True)]


def label_position(label: str) -> int | None:
    label = vocabulary.phrase(label)
    if label.isdecimal():
        return int(label) - 1
    return vocabulary.letter_position(label, alphabetical=label in {"ت", "ث"})


def _options_untangle(record: Record) -> None:
    """Take ticks and labels out of the options' own text."""
    if not record.key and not record.flagged and _kind(record) is not Kind.TYPED:
        ticks = [_TICKED.fullmatch(option) for option in record.options]
        if sum(map(bool, ticks)) < sum(map(bool, record.options)):
            record.flagged = frozenset(position for position, tick in enumerate(ticks) if tick)
            record.options = [
                tick[tick.lastindex or 0] if tick else option
                for tick, option in zip(ticks, record.options, strict=True)
            ]
    if len(record.options) > 1 and keys.label_and_text(record.options[0])[0] in {"a", "ا"}:
        parts = [keys.label_and_text(option) for option in record.options]
        if all(not text or label_position(label) == position for position, (label, text) in enumerate(parts)):
            record.options = [text for _label, text in parts]


def _kind(record: Record) -> Kind | None:
    return vocabulary.kind(record.details.get(Role.KIND, ""))


def _has_key_to_read(record: Record) -> bool:
    is_choice = any(record.options) and _kind(record) not in {Kind.TYPED, Kind.SLIDER}
    return is_choice and bool(record.key) and not record.flagged and not record.fault


def _keyed(record: Record) -> Keyed:
    return Keyed(record.key, record.options)


def _choice_ask(reading: Reading, column: list[Record], styles: list[KeyStyle]) -> None:
    def readings_of(record: Record) -> int:
        return len({keys.positions_as(style, _keyed(record)) for style in styles} - {frozenset()})

    record = max(column, key=readings_of)
    for style in styles:
        texts = [record.options[position] for position in sorted(keys.positions_as(style, _keyed(record)))]
        reading.key_choices.append(KeyChoice(style, quoted(" + ".join(texts))))
    reading.obstacle = _(
        "The keys are ambiguous: they can be read in more than one way. See %(where)s, “%(text)s”, whose key is "
        "“%(key)s”, and choose the reading that gives its right answer."
    ) % {"where": record.where, "text": quoted(record.text), "key": quoted(record.key)}


def _content(record: Record, style: KeyStyle, default_kind: Kind | None, language: str) -> Content:
    kind, text, key = _kind(record), record.text, record.key
    if record.fault:
        raise Refused(record.fault)
    if vocabulary.is_unplayed_kind(record.details.get(Role.KIND, "")):
        raise contents.unplayed(record.details[Role.KIND])
    if error := next((cell for cell in (text, key) if cell in _SPREADSHEET_ERRORS), None):
        raise Refused(_("A cell holds the spreadsheet error %(error)s.") % {"error": error})
    if kind is Kind.SLIDER and not any(record.options):
        return contents.slider(text, _scale(record))
    if kind is Kind.TYPED:
        is_answer = not any(record.options) or not keys.is_marks(key)
        return contents.typed(text, [*(_alternatives(key) if is_answer else []), *record.options])
    if any(record.options):
        return contents.choice(text, record.options, record.flagged or _positions(record, style), kind or default_kind)
    # "No" and "F" may be typed answers, unless the row says that it is true or false.
    is_true = vocabulary.truth(key) if key.isalpha() and kind is not Kind.TRUE_FALSE else vocabulary.yes_or_no(key)
    if is_true is not None:
        return contents.true_false(text, is_true=is_true, language=language)
    if key and kind is Kind.TRUE_FALSE:
        raise Refused(_("The key “%(key)s” is neither true nor false.") % {"key": quoted(key)})
    if key and (kind or (record.options and style is not KeyStyle.TEXT and keys.is_marks(key))):
        raise Refused(_("A question needs at least two options."))
    return contents.typed(text, _alternatives(key))


def _alternatives(key: str) -> list[str]:
    return [part.strip().replace("\\|", "|") for part in re.split(r"(?<!\\)\||\n", key)]


def _positions(record: Record, style: KeyStyle) -> keys.Positions:
    if not record.key:
        raise contents.no_key()
    if found := keys.positions(style, _keyed(record)):
        return found
    values = {"key": quoted(record.key), "count": sum(map(bool, record.options))}
    if any(keys.positions_as(other, _keyed(record)) for other in KeyStyle if other is not KeyStyle.ALPHABETICAL):
        raise Refused(_("The key “%(key)s” is not written like the other keys, so it is not guessed at.") % values)
    raise Refused(_("The key “%(key)s” names none of the options, of which there are %(count)d.") % values)


def _scale(record: Record) -> Slider:
    if not record.key:
        raise contents.no_key()
    key, details = contents.number(record.key), record.details
    if not (details.get(Role.MINIMUM) and details.get(Role.MAXIMUM)):
        return contents.scale_around(key)
    minimum, maximum = contents.number(details[Role.MINIMUM]), contents.number(details[Role.MAXIMUM])
    step = contents.number(details[Role.STEP]) if details.get(Role.STEP) else contents.step_for(key - minimum)
    return Slider(minimum, maximum, step, key, vocabulary.margin(details.get(Role.MARGIN, "")))


def _entry(record: Record, content: Content) -> Entry:
    details = record.details
    record.image = record.image or embedded_image(details.get(Role.IMAGE, ""))
    return Entry(
        where=record.where,
        content=replace(
            content, explanation=details.get(Role.EXPLANATION, ""), timer_s=timer_s(details.get(Role.TIMER, ""))
        ),
        category=details.get(Role.CATEGORY, ""),
        difficulty=vocabulary.difficulty(details.get(Role.DIFFICULTY, "")),
        image=record.image,
    )


def timer_s(text: str) -> int | None:
    """From "30", "30 s", "0:30" or "2 min", brought within what a timer can run."""
    match = _DURATION.match(ascii_digits(text))
    seconds = int(match[1] or 0) * 60 + int(match[2]) * (60 if match[3] else 1) if match else 0
    return min(max(seconds, SHORTEST_TIMER_S), LONGEST_TIMER_S) if seconds else None
