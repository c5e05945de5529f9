import csv
import io
import zipfile
from base64 import b64encode

from tests.fuzz import samples
from tests.fuzz.journeys import plan_around
from tests.fuzz.mutations import mutated, mutated_bytes, mutated_text, saved
from tests.fuzz.trials import first_accepted, fuzz, named
from tests.imports.files import ROSTERS, as_ods, as_xlsx, zipped

TABLES = [path.read_bytes().decode(errors="replace") for path in sorted(ROSTERS.glob("*.csv"))]
TABLES += samples.AGENDAS


def sent(random, text):
    return {"text": text} if random.random() < 0.5 else as_base64(saved(random, text))


def as_base64(data):
    return {"base64": b64encode(data).decode()}


def test_rosters_and_agendas(store):
    def trial(random):
        text = mutated_text(random, random.choice([*TABLES, *samples.AGENDAS]))
        return store.call("import_file", **sent(random, text))["status"]

    fuzz(trial, 80)


def test_tables_that_correct_a_memory(store):
    def trial(random):
        text = random.choice([*TABLES, *samples.AGENDAS])
        first = store.call("import_file", text=text)
        if first["status"] == "preview" or random.random() < 0.5:
            first = store.remember(random.choice([samples.CHOICES, samples.ROTATION]))
        newer = sent(random, mutated_text(random, text))
        return store.call("import_file", **newer, **named(first))["status"]

    fuzz(trial, 25)


def test_answers_about_columns(store):
    answers = {
        "columns": {"Pupil": "name", "B": "choices", "Clay": "rank", "D": "registered"},
        "activities": ["Clay", "Yoga"],
    }
    text = "Pupil,Wish,Clay,When\nZoé Roy,Yoga,1,2027-01-04 10:00\nSam Li,Clay,2,04/01/2027\n"

    def trial(random):
        table = random.choice([text, mutated_text(random, text)])
        return store.call("import_file", text=table, **mutated(random, answers))["status"]

    fuzz(trial, 50)


def test_workbooks(store):
    rows = list(csv.reader(io.StringIO(samples.AGENDAS[0])))
    books = [path.read_bytes() for path in sorted(ROSTERS.glob("*.xlsx"))]
    books += [as_ods(rows), as_xlsx(One=[*rows, ["Tea", 15, None, None, 46461, 0.5, 0.6, 3]])]

    def trial(random):
        book = random.choice(books)
        with zipfile.ZipFile(io.BytesIO(book)) as archive:
            parts = {name: archive.read(name).decode() for name in archive.namelist()}
        name = random.choice([name for name in parts if "theme" not in name and "doc" not in name])
        parts[name] = mutated_text(random, parts[name]).encode(errors="surrogatepass")
        book = zipped(parts) if random.random() < 0.8 else mutated_bytes(random, book)
        return store.call("import_file", **as_base64(book), dry_run=True)["status"]

    fuzz(trial, 60)


def test_calendars(store):
    def imported(random):
        text = mutated_text(random, random.choice(samples.CALENDARS))
        return store.call("import_file", filename="lea.ics", **sent(random, text))

    def trial(random):
        return plan_around(store, random, first_accepted(lambda: imported(random)))

    fuzz(trial, 15)
