import json

from tests.proofs import cli
from tests.support import CASES, run
from tests.teams.rules.writing import rule

LIST = "Wer;Eltern;Ateliers\nLéa Roux;Max Roux;Pain, beurre\nTom Blanc;Eve Gris;Yoga\n"
OPTIONS = ["--column", "Wer=name", "--activity", "Pain, beurre", "--activity", "Yoga"]


def test_a_roster_is_asked_about_stored_and_corrected_by_its_name(db, tmp_path):
    file = tmp_path / "inscrits.csv"

    def import_(text, *options):
        file.write_text(text, "cp1252")
        return run("store", "import", file, "--db", db, *options)

    asked = import_(LIST)
    assert (asked.returncode, db.exists()) == (2, False)
    assert "A (Wer)" in asked.stderr
    first = json.loads(import_(LIST, *OPTIONS, "--json").stdout)
    assert first["roster"]["choices"] == {"Pain, beurre": 1, "Yoga": 1}
    newer = import_(f"{LIST}Zoé Noir;Al Noir;Yoga\n").stdout
    assert newer.startswith(f"Corrected: {first['memory_id']}, version 2")
    assert "Came: Zoé Noir." in newer
    other_event = import_("Wer;Ateliers\nAnn Lee;Yoga\n")
    assert other_event.returncode == 2
    assert f"--memory {first['memory_id']}" in other_event.stderr


def test_a_late_sign_up_is_asked_about_and_added(db, tmp_path):
    file = tmp_path / "list.csv"

    def import_(names, *options):
        file.write_text(f"Name\n{names}\n")
        return run("store", "import", file, "--db", db, *options)

    into = ("--memory", json.loads(import_("Ann Lee\nBo Day", "--json").stdout)["memory_id"])
    assert "--mode add or --mode replace" in import_("Cy Ho", *into).stderr
    assert "--new to keep both" in import_("Cy Ho", "--mode", "add").stderr
    assert "Attending: 3." in import_("Cy Ho", *into, "--mode", "add").stdout


def test_a_stored_title_cannot_steer_the_terminal(db, tmp_path, capsys):
    (file := tmp_path / "list.csv").write_text("Name\nAnn Lee\n")
    done = cli(capsys, "store", "import", file, "--title", "Open\x1b[2Jday", "--db", db)
    assert "(roster, Open [2Jday)" in done.out


def test_an_import_that_must_be_reviewed_still_gives_its_warnings(db, tmp_path, capsys):
    (rules := tmp_path / "rules").mkdir()
    for action in ("require_review", "warn"):
        (rules / f"{action}.yaml").write_text(json.dumps(rule(action, "import_file")))
    cli(capsys, "store", "rules", rules, "--db", db)
    (file := tmp_path / "list.csv").write_text("Name\nAnn Lee\n")
    done = cli(capsys, "store", "import", file, "--db", db)
    assert (done.out.startswith("Proposed as"), 'Rule "warn"' in done.err) == (True, True)


def test_a_question_is_answered_as_its_message_says(db, tmp_path):
    file = tmp_path / "talks.csv"
    file.write_text("Workshop,Leader\nYoga,Ann Lee\n", "utf-8")
    assert "--answer how_long=45 (45 min)" in run("store", "import", file, "--db", db).stderr
    told = run("store", "import", file, "--db", db, "--answer", "how_long=45").stdout
    assert "Activities: 1. Minutes: 45." in told


def test_a_frab_schedule_is_an_agenda_and_not_json_lines(db):
    told = run("store", "import", CASES / "imports" / "frab.json", "--db", db).stdout
    assert "Activities: 1. Minutes: 45." in told
