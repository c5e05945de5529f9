import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.steps import downloaded, fill, say, stored_workshop
from tests.support import SOURCES, brief, serving


def field_of(mnemo, memory_id, name):
    return json.loads(mnemo.get_memory(memory_id).content)[name]


@pytest.mark.parametrize(
    ("locale", "phrases", "line"),
    [
        (
            "en-US",
            ["prepare a workshop", "yes", "the room only has six seats now", "split", "download"],
            "11:00–11:45  Group 2, 6 people",
        ),
        (
            "fr-FR",
            ["prépare un atelier", "oui", "on sera quatorze", "liste d'attente", "télécharge"],
            "Liste d’attente : 2",
        ),
    ],
)
def test_the_journey_by_conversation_asks_before_each_write(
    visit, durable, mnemo, locale, phrases, line
):
    prepare, yes, change, choose, download = phrases
    page = visit(durable, locale)
    expect(page.locator("#assistant")).to_contain_text("Amazon")
    for entries, phrase in enumerate([prepare, change]):
        assert "?" in say(page, phrase)
        assert mnemo.stats().entries == entries
        say(page, yes)
    expect(page.locator("#obsolete")).to_be_visible()
    say(page, choose)
    say(page, download)
    assert mnemo.stats().entries == 2
    assert line in downloaded(page, lambda: say(page, yes))[1]


def test_it_names_the_memory_and_the_change(visit, durable, mnemo):
    memory_id, page = stored_workshop(mnemo), visit(durable)
    question = say(page, "finish at half past eleven")
    assert "“Planning workshop”, version 1, shall I change end from 12:00 to 11:30?" in question
    page.locator("#offers").get_by_role("button", name="Yes").click()
    expect(page.locator("#conversation .theirs").last).to_contain_text("Saved as version 2.")
    expect(page.locator("#versions .changes")).to_have_text("End: 12:00 → 11:30")
    assert "end from 12:00 to 11:30" in say(page, "what changed")
    assert "to 15:00" in say(page, "finish at three")
    assert "from 12 to 14" in say(page, "two more people are coming")
    assert field_of(mnemo, memory_id, "participants") == 12


@pytest.mark.parametrize("interruption", ["no", "what a lovely day", "help"])
def test_a_yes_answers_only_the_question_just_asked(visit, durable, mnemo, interruption):
    page = visit(durable)
    say(page, "remember that the keys are at reception")
    say(page, interruption)
    assert "no question waiting" in say(page, "yes")
    assert mnemo.stats().entries == 0


@pytest.mark.parametrize("answer", ["the second one", "pottery", "2"])
def test_it_asks_which_when_two_could_be_meant(visit, durable, mnemo, answer):
    pottery, mosaic = (
        stored_workshop(mnemo, "Pottery class"),
        stored_workshop(mnemo, "Mosaic class"),
    )
    page = visit(durable)
    assert "Which one" in say(page, "we will be ten")
    assert "Which one" in say(page, "yes")
    assert "“Pottery class”" in say(page, answer)
    say(page, "yes")
    assert [field_of(mnemo, each, "participants") for each in (pottery, mosaic)] == [10, 12]
    assert "“Mosaic class”" in say(page, "for the mosaic workshop the room has eight seats")


@pytest.mark.parametrize("refusal", ["don't split", "split?", "no waiting list"])
def test_a_choice_that_is_refused_or_doubted_is_not_picked_by_its_name(
    visit, durable, mnemo, refusal
):
    stored_workshop(mnemo, capacity=6)
    page = visit(durable)
    say(page, "what are my options")
    assert "is ready" not in say(page, refusal)
    expect(page.locator("#plan")).to_have_count(0)


def test_it_moves_times_by_a_duration_within_the_day(visit, durable, mnemo):
    memory_id, page = stored_workshop(mnemo), visit(durable)
    assert "same day" in say(page, "finish twelve hours later")
    assert "same day" in say(page, "start eleven hours earlier")
    assert "end from 12:00 to 12:30" in say(page, "can we finish thirty minutes later?")
    say(page, "push everything back an hour")
    say(page, "yes")
    assert [field_of(mnemo, memory_id, name) for name in ("start", "end")] == ["11:00", "13:00"]


def test_a_named_workshop_comes_before_the_one_on_screen(visit, durable, mnemo):
    stored_workshop(mnemo, "Pottery", capacity=6)
    page = visit(f"{durable}/#/workshops/{stored_workshop(mnemo, 'Mosaic')}")
    assert "6 seats" in say(page, "what are the options for the pottery workshop")
    assert "“Mosaic”" in say(page, "download the mosaic workshop")
    assert "“Pottery” is ready" in say(page, "split the pottery workshop")


def test_a_new_workshop_is_not_the_one_already_stored(visit, durable, mnemo):
    stored_workshop(mnemo)
    assert "Shall I store" in say(visit(durable), "prepare a new workshop")


def test_an_open_form_stays_on_screen_and_says_which_workshop_is_meant(visit, durable, mnemo):
    pottery, _ = stored_workshop(mnemo, "Pottery"), stored_workshop(mnemo, "Mosaic")
    page = visit(f"{durable}/#/workshops/{pottery}/edit")
    fill(page, title="Raku")
    assert "In “Pottery”" in say(page, "we will be ten")
    say(page, "yes")
    assert page.url.endswith("/edit")
    expect(page.locator("#field-title")).to_have_value("Raku")


def test_an_outage_neither_breaks_it_nor_revives_an_earlier_question(visit, mnemo, db):
    stored_workshop(mnemo)
    with serving("--db", db) as server:
        page = visit(server.url, saves_data=False)
        expect(page.locator(".memory-list")).to_be_visible()
    assert "not answering" in say(page, "we will be nine")
    port = urlsplit(server.url).port
    with serving("--db", db, port=port):
        assert "from 12 to 9" in say(page, "we will be nine")
        # The question opens the workshop's view, whose code must arrive before the server stops.
        expect(page.locator("#versions")).to_be_visible()
    assert "not answering" in say(page, "we will be ten")
    with serving("--db", db, port=port):
        assert "no question waiting" in say(page, "yes")


def test_a_yes_to_a_fact_that_has_moved_on_writes_nothing(visit, durable, mnemo):
    memory_id, page = stored_workshop(mnemo), visit(durable)
    say(page, "the room has six seats")
    mnemo.correct(memory_id, 1, brief(participants=20), SOURCES)
    assert "Someone changed it" in say(page, "yes")
    assert mnemo.get_memory(memory_id).version == 2


def test_a_value_that_the_server_refuses_is_explained(visit, durable, mnemo):
    stored_workshop(mnemo)
    page = visit(durable, "fr-FR")
    say(page, "on sera six cents")
    assert "Participants : Indiquez un nombre entier de 1 à 500." in say(page, "oui")


def test_it_remembers_recalls_and_forgets(visit, durable, mnemo):
    page = visit(durable, "fr-FR")
    say(page, "Retiens que les clés sont chez Hélène")
    say(page, "oui")
    assert mnemo.list_memories().results[0].content == "les clés sont chez Hélène"
    assert "Source déclarée : page:assistant" in say(page, "que sais tu sur la cle")
    expect(page.locator("#conversation blockquote")).to_have_text("les clés sont chez Hélène")
    assert "rien d’enregistré" in say(page, "que sais-tu sur mon passeport")
    assert "Les clés sont chez Hélène" in say(page, "oublie les clés")
    say(page, "d'accord")
    assert mnemo.stats().retired == 1


def test_it_says_what_it_can_do_when_it_does_not_understand(visit, demo):
    page = visit(demo)
    assert "I can prepare a workshop" in say(page, "order me a pizza")
    expect(page.locator("#offers")).to_contain_text("Finish at half past eleven")


def test_it_uses_the_browsers_speech_where_there_is_some(visit, demo):
    """A headless browser has no microphone or voice, so both are stood in for."""
    page = visit(demo, "fr-CA")
    page.add_init_script(
        """window.SpeechRecognition = class {
             start() {
               window.heardIn = this.lang;
               const results = [[{ transcript: "prépare un atelier" }]];
               setTimeout(() => this.onresult({ results }));
             }
           };
           speechSynthesis.speak = ({ text }) => (window.spoken = text);"""
    )
    page.reload()
    page.click("#speaker")
    page.click("#microphone")
    expect(page.locator("#offers")).to_contain_text("Oui")
    assert page.evaluate("[heardIn, spoken.includes('Réparation de vélos')]") == ["fr-CA", True]


def test_typing_does_everything_where_there_is_none(visit, demo):
    page = visit(demo)
    page.add_init_script(
        "for (const name of ['SpeechRecognition', 'webkitSpeechRecognition', 'speechSynthesis'])"
        "  delete window[name];"
    )
    page.reload()
    assert "Shall I store" in say(page, "prepare a workshop")
    expect(page.locator("#microphone, #speaker")).to_have_count(0)
