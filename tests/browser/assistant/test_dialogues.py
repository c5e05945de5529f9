"""An organiser's week, by conversation alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.steps import content_of, say, stored_template


def talk(page, *turns):
    for phrase, reply in turns:
        assert reply in say(page, phrase), phrase


def starts(mnemo, memory_id):
    plan = mnemo.prepare_workshop(memory_id, mnemo.get_memory(memory_id).version)
    return {(each.title, each.group_name): each.start for each in plan.sessions}


@pytest.mark.parametrize(
    ("locale", "yes", "creation", "changes", "cancel"),
    [
        (
            "en-GB",
            "yes",
            ["organise a basket weaving on June 12, 2099", "9 till noon", "we'll be nine"],
            [
                "call it Willow baskets",
                "it starts at 2 pm",
                "push it back a week the hall is taken",
            ],
            "call it off",
        ),
        (
            "fr-FR",
            "oui",
            ["crée un atelier vannerie le 12 juin 2099", "de 9h à midi", "on sera neuf"],
            ["appelle-le Willow baskets", "ça commence à 14h", "reporte d'une semaine il pleut"],
            "annule l'atelier",
        ),
    ],
)
def test_a_workshop_is_created_renamed_moved_and_cancelled(
    visit, durable, mnemo, locale, yes, creation, changes, cancel
):
    page = visit(durable, locale)
    for phrase in [*creation, yes]:
        say(page, phrase)
    memory_id = page.url.split("/")[-1]
    for phrase in changes:
        say(page, phrase)
        say(page, yes)
    brief = content_of(mnemo, memory_id)
    fields = ["title", "event_date", "start", "end", "participants"]
    assert [brief[name] for name in fields] == ["Willow baskets", "2099-06-19", "14:00", "17:00", 9]
    assert mnemo.get_memory(memory_id).title == "Willow baskets"
    say(page, cancel)
    assert mnemo.get_memory(memory_id).status == "current"
    say(page, yes)
    assert mnemo.get_memory(memory_id).status == "retired"


def test_sessions_are_swapped_delayed_and_cancelled(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    before = starts(mnemo, memory_id)
    aid, fire, wrap_up = ("First aid", "1"), ("Fire safety", "1"), ("Wrap-up", None)
    talk(page, ("swap first aid and fire safety for group 1", "swap"), ("yes", "is ready"))
    after = starts(mnemo, memory_id)
    assert (after[aid], after[fire]) == (before[fire], before[aid])
    talk(
        page,
        ("move first aid to 11", "Which session"),
        ("group 1", "to 11:00?"),
        (f"no, at {after[fire]}", "runs into"),
        ("no", "changed nothing"),
        ("move the wrap-up to 12:30 the room isn't ready", "to 12:30?"),
        ("yes", "ending at 12:50"),
        ("the wrap-up is running late", "minutes"),
        ("five", "5 minutes late"),
        ("yes", "ending at 12:55"),
        ("cancel first aid for group 3", "cancel “First aid · Group 3"),
        ("yes", "10 sessions"),
    )
    final = starts(mnemo, memory_id)
    assert final[wrap_up] == "12:30"
    assert ("First aid", "3") not in final


def test_questions_and_suppositions_write_nothing(visit, durable, mnemo):
    day = {"date": "2099-06-12", "start": "09:00", "end": "13:00"}
    memory_id, _ = stored_template(mnemo, days=[day])
    talk(
        visit(f"{durable}/#/workshops/{memory_id}"),
        ("where is the wrap-up", "12:10–12:30 Wrap-up, Main hall"),
        ("who is in group 1", "no list of their names"),
        ("when are Léa and Omar free", "12 June 2099, 12:00–13:00"),
        ("what if Omar is sick", "Sam"),
        ("yes", "shall I mark Omar as away"),
        ("no", "changed nothing"),
    )
    assert mnemo.stats().entries == 1


def test_undo_and_redo_follow_the_edits_of_a_brief_and_of_what_it_links(visit, durable, mnemo):
    memory_id, ids = stored_template(mnemo, linked=["lea"])
    first = content_of(mnemo, memory_id)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    for phrase in ["it starts at 2 pm", "Léa is away from 4", "undo", "undo"]:
        say(page, phrase)
        assert "Saved as" in say(page, "yes"), phrase
    assert content_of(mnemo, memory_id) == first
    assert not content_of(mnemo, ids["lea"]).get("busy")
    talk(page, ("undo", "has been undone"), ("redo", "14:00"), ("yes", "ending at 17:30"))


def test_a_long_reply_leaves_the_box_on_a_phones_screen(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo)
    page = visit(f"{durable}/#/workshops/{memory_id}", "fr-FR")
    page.set_viewport_size({"width": 360, "height": 640})
    for phrase in ["et si Omar était malade", "aide", "décale First aid à 11h"]:
        say(page, phrase)
        expect(page.locator("#say")).to_be_in_viewport(ratio=1)
        expect(page.locator("#conversation .theirs").last).to_be_in_viewport()
    inspect(page, "assistant-long-reply")
