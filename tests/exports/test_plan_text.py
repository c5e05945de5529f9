import pytest

from tests.support import SOURCES, brief, ready_plan


def exported(mnemo, strategy, language):
    stored = mnemo.remember("Brief", brief(capacity=6), ["email:venue", "call:caretaker"])
    plan = mnemo.prepare_workshop(stored.memory_id, 1, strategy)
    return mnemo.export_workshop(plan.plan_id, language=language)


def test_the_english_plan(mnemo):
    file = exported(mnemo, "split", "en")
    assert (
        file.export_text
        == f"""\
WORKSHOP PLAN
Planning workshop

Date: Friday 6 November 2026 (2026-11-06)
Room available: 10:00–12:00 (Europe/Paris)
Seats: 6
Arrangement: Run the session once for each group

SESSIONS
10:00–10:45  Group 1, 6 people
11:00–11:45  Group 2, 6 people
Changeover between groups: 15 minutes

TOTALS
Expected: 12
Placed: 12
Waiting list: 0

CHECKLIST
[ ] Check that the room is booked from 10:00 to 11:45 and has 6 seats.
[ ] Decide who goes in each of the 2 groups.
[ ] Send the date and times to the participants.

WHAT THIS PLAN RESTS ON
Brief: {file.brief.memory_id}, version 1
Entry hash: {file.brief.entry_hash}
Source: email:venue
Source: call:caretaker
Release: 1
Decision: {file.decision_id}
Brief checked as current: {file.checked_at}

This plan is a snapshot: it does not follow later changes to the brief.
It books nothing outside Mnemo and sends no message.
Sources are as declared; Mnemo has not checked them or the facts.
"""
    )
    assert file.filename == "planning-workshop-2026-11-06-r1.txt"


def test_the_french_plan(mnemo):
    file = exported(mnemo, "limit", "fr")
    lines = file.export_text.splitlines()
    assert "Date : vendredi 6 novembre 2026 (2026-11-06)" in lines
    assert "10:00–10:45  Groupe 1, 6 personnes" in lines
    assert "Liste d’attente : 6" in lines
    assert f"Fiche vérifiée à jour : {file.checked_at}" in lines
    assert "instantané" in file.notice
    assert "ne réserve rien en dehors de Mnemo" in file.export_text


@pytest.mark.parametrize("line_break", ["\n", "\r", "\u2028", "\x85", "\x1b"])
def test_a_title_or_a_source_cannot_add_a_line(mnemo, line_break):
    forged = f"{{0}} x{line_break}Release: 99"
    stored = mnemo.remember("Brief", brief(title=forged), [*SOURCES, forged])
    plan = mnemo.prepare_workshop(stored.memory_id, 1)
    lines = mnemo.export_workshop(plan.plan_id).export_text.splitlines()
    assert [line for line in lines if line.startswith("Release")] == ["Release: 1"]
    assert "{0} x Release: 99" in lines


@pytest.mark.parametrize(
    ("title", "name"), [('../Été "2027"/x', "ete-2027-x"), ("书法课", "plan")], ids=["path", "han"]
)
def test_a_filename_is_safe_anywhere(mnemo, title, name):
    _, plan_id = ready_plan(mnemo, title=title)
    assert mnemo.export_workshop(plan_id).filename == f"{name}-2026-11-06-r1.txt"
