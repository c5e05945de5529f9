import csv
import io
import json
import zipfile
from base64 import b64encode

from tests.fuzz import samples
from tests.fuzz.journeys import plan_around
from tests.fuzz.mutations import as_json, mutated, mutated_bytes, mutated_text, saved
from tests.fuzz.trials import first_accepted, fuzz, named
from tests.imports.files import ROSTERS, as_ods, as_xlsx, zipped
from tests.support import CASES

IMPORTS = CASES / "imports"
SHAPES = [path.read_text("utf-8") for path in sorted(IMPORTS.glob("*.csv"))]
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


def test_old_workbooks(store):
    book = (IMPORTS / "old-workbook.xls").read_bytes()

    def trial(random):
        return store.call("import_file", **as_base64(mutated_bytes(random, book)))["status"]

    fuzz(trial, 60)


def test_schedules(store):
    schedule = json.loads((IMPORTS / "frab.json").read_text("utf-8"))

    def trial(random):
        as_xml = mutated_text(random, samples.FRAB_XML)
        text = random.choice([as_xml, as_json(random, mutated(random, schedule))])
        return store.call("import_file", **sent(random, text))["status"]

    fuzz(trial, 60)


def test_zipped_calendars(store):
    def trial(random):
        texts = (mutated_text(random, each) for each in random.sample(samples.CALENDARS, 2))
        file = zipped({f"{n}.ics": saved(random, text) for n, text in enumerate(texts)})
        file = random.choice([file, mutated_bytes(random, file)])
        answers = {"which_calendar": random.choice(["*", "0.ics"])}
        return store.call("import_file", **as_base64(file), answers=answers)["status"]

    fuzz(trial, 30)


def test_every_shape_with_its_questions_answered(store):
    def trial(random):
        event = store.remember(random.choice([samples.CHOICES, samples.ROTATION]))
        text = random.choice(SHAPES)
        arguments = {"text": random.choice([text, mutated_text(random, text)]), **named(event)}
        for _ in range(4):
            for question in store.call("import_file", **arguments, dry_run=True)["questions"]:
                for name, value in random.choice(question["options"])["arguments"].items():
                    is_keyed = isinstance(value, dict)
                    arguments[name] = arguments.get(name, {}) | value if is_keyed else value
        return store.call("import_file", **arguments)["status"]

    fuzz(trial, 40)


def test_calendars(store):
    def imported(random):
        text = mutated_text(random, random.choice(samples.CALENDARS))
        return store.call("import_file", filename="lea.ics", **sent(random, text))

    def trial(random):
        return plan_around(store, random, first_accepted(lambda: imported(random)))

    fuzz(trial, 15)
