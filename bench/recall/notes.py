"""An organiser's notes in French and English, and questions about them: the same on every run."""

import itertools
import random
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

TEMPLATES = Path(__file__).with_name("notes.toml")
_BOOK = tomllib.loads(TEMPLATES.read_text("utf-8"))


class Note(NamedTuple):
    title: str
    content: str


def notes(count: int) -> list[Note]:
    """All different. A longer list starts with the shorter."""
    return [note for note, _ in itertools.islice(_written(), count)]


def questions(count: int, among: int) -> list[str]:
    """All different, each about one of the first `among` notes."""
    asked = list(dict.fromkeys(question for _, question in itertools.islice(_written(), among)))
    if count > len(asked):
        raise ValueError(f"{among:,} notes give only {len(asked):,} different questions.")
    return random.Random(0).sample(asked, count)


def _written() -> Iterator[tuple[Note, str]]:
    chance, seen = random.Random(0), set()
    while True:
        language = chance.choice(("fr", "en"))
        title, content, question = chance.choice(_BOOK[language]["templates"])
        asides = chance.sample(_BOOK[language]["words"]["aside"], chance.choice((0, 0, 1, 1, 2)))
        slots = _slots(chance, language)
        note = Note(title.format_map(slots), " ".join([content, *asides]).format_map(slots))
        if note.content not in seen:
            seen.add(note.content)
            yield note, question.format_map(slots)


def _slots(chance: random.Random, language: str) -> dict[str, object]:
    words = _BOOK["names"] | _BOOK[language]["words"]
    slots = {name: chance.choice(choices) for name, choices in words.items()}
    for role in ("person", "other", "third"):
        slots[role] = f"{chance.choice(words['first'])} {chance.choice(words['last'])}"
    hour, minutes = chance.randint(8, 19), chance.choice(("00", "15", "30", "45"))
    return slots | {
        "second": chance.choice([craft for craft in words["craft"] if craft != slots["craft"]]),
        "date": f"{chance.randint(2, 28)} {slots['month']}",
        "time": f"{hour} h {minutes}" if language == "fr" else f"{hour}:{minutes}",
        "small": chance.randint(2, 9),
        "n": chance.randint(10, 60),
        "price": chance.randint(61, 400),
        "big": chance.randint(500, 9000),
    }
