"""Measure which encodings can be detected together: `python -m bench.encodings`.

The files are generated, and the people in them are fictional.
"""

import time
from random import Random

import chardet

from mnemo.common.decoding import DETECTED_ENCODINGS, decode_text

_FILES = 400
_FIRST_NAMES = (
    "Chloé Anaïs Léa Zoé Émile Élodie François Benoît Jérôme Loïc Maëlle Noël Hélène Inès Raphaël "
    "Thérèse Camille Louis Paul Marie Julien Nadia Karim Sophie",
    "Oliver Amelia Harry Grace Jack Emily Noah Priya Wei Omar Ruth Tom Lucy Sam Hannah George "
    "Zoë Siobhán Seán José Renée Søren Björn Chloë",
)
_LAST_NAMES = (
    "Lefèvre Lemaître Bézier Côté Lebœuf D’Arcy Ménard Noé Gaël Martin Durand Petit Roux Garnier",
    "Smith Jones Patel Brown Clarke Khan Evans Wright Hughes Chen O’Neill Müller Núñez Gonçalves",
)
_TITLES = (
    ("Poterie", "Théâtre", "Yoga", "Réunion d’équipe", "Congés d'été", "Accueil – café", "Chant"),
    ("Pottery", "Drama", "Yoga", "Team meeting", "Annual leave", "Café – Q&A", "Writers’ room"),
)
_HEADERS = (("Nom;Prénom;Atelier", "Nom;Prenom;Choix"), ("Surname,First name,Choice",))
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le")
_OLDER = ("cp1252", "mac_roman", "cp850")
_ADDITIONS = ((), ("mac_roman",), ("cp850",), ("cp1250",), ("cp1251", "cp1253"))


def roster(random: Random, language: int, rows: int) -> str:
    header = random.choice(_HEADERS[language])
    columns = (_LAST_NAMES[language].split(), _FIRST_NAMES[language].split(), _TITLES[language])
    lines = (";,"[language].join(map(random.choice, columns)) for _ in range(rows))
    return "\r\n".join([header, *lines, ""])


def calendar(random: Random, language: int, events: int) -> str:
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0"]
    for _ in range(events):
        start = f"DTSTART:202704{random.randint(10, 28)}T{random.randint(10, 18)}0000Z"
        title = f"SUMMARY:{random.choice(_TITLES[language])}"
        lines += ["BEGIN:VEVENT", start, "DURATION:PT1H", title, "END:VEVENT"]
    return "\r\n".join([*lines, "END:VCALENDAR", ""])


def small_files(encoding: str) -> list[bytes]:
    """Rosters and calendars in both languages, each with at least one character beyond ASCII."""
    random, files = Random(0), list[bytes]()
    while len(files) < _FILES:
        write = random.choice((roster, roster, calendar))
        text = write(random, random.randrange(2), random.choice((1, 2, 3, 5, 10, 30)))
        if not (data := text.encode(encoding, "replace")).isascii():
            files.append(data)
    return files


def read_rightly(encoding: str, candidates: tuple[str, ...]) -> int:
    """How many of the small files in `encoding` give their own text back."""
    count = 0
    for data in small_files(encoding):
        found = chardet.detect(data, include_encodings=candidates)["encoding"]
        count += bool(found and data.decode(found, "replace") == data.decode(encoding))
    return count


def main() -> None:
    print(f"Files read rightly, of {_FILES}, with chardet {chardet.__version__}:\n")
    print(f"| Also detected | Unicode, at worst | {' | '.join(_OLDER)} |")
    print("| --- " * (len(_OLDER) + 2) + "|")
    for added in _ADDITIONS:
        candidates = (*DETECTED_ENCODINGS, *added)
        counts = [min(read_rightly(each, candidates) for each in _UNICODE)]
        counts += [read_rightly(each, candidates) for each in _OLDER]
        print(f"| {', '.join(added) or 'Nothing'} | {' | '.join(map(str, counts))} |")
    print()
    text = roster(Random(0), 0, 400_000)
    for encoding in ("utf-8", "utf-16", "cp1252"):
        data, start = text.encode(encoding), time.process_time()
        decode_text(data)
        print(f"{len(data) / 1e6:.0f} MB of {encoding}: {time.process_time() - start:.2f} s")


if __name__ == "__main__":
    main()
