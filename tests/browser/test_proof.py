"""The proof file, opened from a disk with no network."""

import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from mnemo.ledger.note import fingerprint
from mnemo.store.files.keys import public_key_of
from mnemo.verify.proof import verify_proof
from mnemo.verify.proof_page import read_proof, render_proof
from tests.events import DAY, Event, away, room, roster, small_brief
from tests.private import PARTICIPANTS, details_in, private_event
from tests.proofs import (
    cli,
    decide,
    edited,
    erase,
    example_note,
    proof_and_defects,
    rests_on,
    vectors,
)
from tests.support import SOURCES, brief


@pytest.fixture
def read(visit, tmp_path):
    """Show a proof, in one tab for the whole test, and wait for its verdict."""
    page, requests, file = visit("about:blank", offline=True), [], tmp_path / "proof.html"
    page.on("request", lambda request: requests.append(request.url))

    def read(text):
        file.write_text(text, "utf-8")
        page.goto(file.as_uri())
        page.locator("header").wait_for()
        return page

    read.page = page
    yield read
    assert set(requests) == {file.as_uri()}


def verdict(page):
    return page.locator("[data-verdict]").get_attribute("data-verdict")


def shown(page):
    return re.sub(r"\s+", " ", page.inner_text("body"))


def test_a_decision_verifies_and_reads_in_both_languages(mnemo, db, read):
    page = read(mnemo.explain(decide(mnemo)[0], "html").export_text)
    assert verdict(page) == "verified"
    key = fingerprint(public_key_of(db))
    for words in ("Book the hall", "Book the gym", "400 euros", "email:venue", key, "elsewhere"):
        assert words in shown(page)
    assert "Declared confidence 80%" in shown(page)
    expect(page.locator(".unproven")).to_contain_text(re.compile("Not proven.*outdated.*Advice"))
    page.get_by_label("Paste your copy").fill(key.upper().replace(" ", ""))
    expect(page.locator("output")).to_have_text("The fingerprints are the same.")
    page.get_by_label("Paste your copy").fill(key[:-1])
    expect(page.locator("output")).to_contain_text("NOT the same")

    page.get_by_role("button", name="Français").click()
    assert "Vérifié : ce document est intact" in shown(page)
    assert "Options écartées Book the gym" in shown(page)


def test_every_defect_fails_visibly_and_shows_no_fact(mnemo, read):
    for name, text in proof_and_defects(mnemo)[1].items():
        page = read(text)
        assert verdict(page) == "failed", name
        assert "do not rely" in shown(page)
        assert "euros" not in shown(page)


def test_a_simple_plan_shows_its_sessions_and_the_option_passed_over(mnemo, read):
    memory_id = mnemo.remember("Brief", brief(capacity=7), SOURCES).memory_id
    plan = mnemo.prepare_workshop(memory_id, 1, "split")
    text = shown(
        read(mnemo.explain(mnemo.export_workshop(plan.plan_id).decision_id, "html").export_text)
    )
    assert "10:00–10:45 1 7 11:00–11:45 2 5" in text
    assert re.search("passed over Keep a waiting list .*Placed 7 Waiting list 5", text)
    assert "Participants 12 Seats 7" in text


def test_a_full_plan_is_told_with_names_and_local_times(mnemo, read):
    talk = {"id": "talk", "rooms": ["a"], "within": {"start": "10:00", "end": "11:00"}}
    studio = room(busy=[{"start": f"{DAY}T08:00", "end": f"{DAY}T09:00"}])
    event = Event(mnemo, small_brief(talk, roster=roster(3), resources={"a": studio}), linked=True)
    event.release()
    decision_id = event.standing().decision_id
    page = read(
        mnemo.explain(decision_id, "html", language="fr", include_personal=True).export_text
    )
    page.get_by_text("Qui a été placé").click()
    text = shown(page)
    assert (
        "lundi 15 mars 2027 Horaire Activité Salle Participants 10:00–11:00 Talk Studio 3" in text
    )
    assert "Guest 1, Guest 2, Guest 3" in text
    assert "p2 Guest 2 g2@example.org" in text
    assert "Indisponible Début Fin 2027-03-15 08:00" in text
    assert "{" not in text
    assert [word for word in ("undefined", "NaN", "[object") if word in text] == []
    page.evaluate(AXE_SCRIPT)
    assert page.evaluate("async () => (await axe.run()).violations.map(({ id }) => id)") == []
    page.set_viewport_size({"width": 360, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_cancelled_session_stays_in_the_timetable_and_is_marked(mnemo, read):
    lea = {"schema": "resource-v1", "kind": "person", "name": "Léa"}
    talks = [{"id": "talk", "led_by": ["lea"], "track": "Web"}, {"id": "demo"}]
    event = Event(mnemo, small_brief(*talks, resources={"lea": lea}, organiser={"name": "Club"}))
    event.release()
    event.change("lea", away())
    page = read(mnemo.explain(event.release("cancel")["decision_id"], "html").export_text)
    expect(page.locator("s")).to_have_text("Talk")
    for words in ("Talk (cancelled)", "Cancel what cannot be held", "Organiser Name Club", "Track"):
        assert words in shown(page)


def test_a_plan_reads_without_its_people_and_says_what_is_not_proved(mnemo, read):
    event = private_event(mnemo, linked=False)
    text = mnemo.explain(event.release()["decision_id"], "html").export_text
    page = read(text)
    assert verdict(page) == "verified"
    said = shown(page)
    assert re.search(r"1[01]:00–1[12]:00 Pottery \w Kiln room Omar Fictive 2", said)
    assert "hash alone: 1 of 2. This file proves that they exist" in said
    assert "A title or a name that comes from a withheld fact is not." in said
    assert details_in(page.content(), *PARTICIPANTS) == []
    assert [word for word in ("undefined", "NaN", "[object", "{", "rased") if word in said] == []
    page.evaluate(AXE_SCRIPT)
    assert page.evaluate("async () => (await axe.run()).violations.map(({ id }) => id)") == []
    page.get_by_role("button", name="Français").click()
    assert "Les données personnelles ne sont pas communiquées" in shown(page)

    def rename(proof):
        proof["statement"] = proof["statement"].replace("Kiln room", "Boiler room")

    assert verdict(read(edited(text, rename))) == "failed"


def test_users_text_stays_text(mnemo, read):
    nasty = '</script><!--<script><img src="x"> {id} $& \\u003c \u2028\ufeff\x85 🎓\r\n'
    fact = mnemo.remember(nasty, nasty + '{"n": 12345678901234567890}', [nasty])
    odd = mnemo.remember("Odd", small_brief({"id": "a"}, resources={"__proto__": room()}), SOURCES)
    decision = mnemo.record_decision(nasty, rests_on(fact, odd), passed_over=[nasty])
    text = mnemo.explain(decision.decision_id, "html").export_text
    page = read(text)
    assert (verdict(page), verify_proof(text.encode()).ok) == ("verified", True)
    stored = mnemo.get_memory(fact.memory_id).content
    assert page.locator("article .text").text_content() == stored
    assert "__proto__ room Studio 20" in shown(page)
    expect(page.locator("img, script")).to_have_count(0)


def test_an_erased_fact_is_shown_as_erased(mnemo, db, read):
    decision_id, quote = decide(mnemo)
    erase(db, quote.memory_id, 2)
    page = read(mnemo.explain(decision_id, "html").export_text)
    assert verdict(page) == "verified"
    expect(page.locator("article").last).to_contain_text("This text was erased on")


def test_a_plan_still_has_a_proof_once_a_person_is_erased(mnemo, db, read, capsys):
    event = Event(mnemo, small_brief({"id": "talk"}, roster=roster(3)))
    event.release()
    decision_id = event.standing().decision_id
    erasure = ("store", "erase", event.id, "--person", "p2", "--reason", "Asked", "--yes")
    assert cli(capsys, *erasure, "--db", db).code == 0
    text = mnemo.explain(decision_id, "html").export_text
    page = read(text)
    assert (verdict(page), verify_proof(text.encode()).ok) == ("verified", True)
    assert "This text was erased on" in shown(page)
    assert ("Guest" in text, "undefined" in shown(page)) == (False, False)


def test_a_release_that_was_recorded_again_says_who_made_it(mnemo, db, read, capsys):
    people = roster(2) | {"people": [{"id": "alee", "name": "Ann Lee"}, *roster(2)["people"]]}
    event = Event(mnemo, small_brief({"id": "talk"}, roster=people))
    decision_id = event.release()["decision_id"]
    assert "Recorded again" not in shown(read(mnemo.explain(decision_id, "html").export_text))
    erasure = ("store", "erase", event.id, "--person", "alee", "--reason", "Asked", "--yes")
    assert cli(capsys, *erasure, "--db", db).code == 0
    text = mnemo.explain(decision_id, "html").export_text
    said = shown(read(text))
    assert (
        "By A user of this Mnemo, not signed in Recorded again" in said,
        "operator" in said,
    ) == (
        True,
        False,
    )
    proof = read_proof(text.encode())
    without = render_proof(proof.model_copy(update={"erasures": proof.erasures[1:]}), "en")
    assert (verdict(read(without)), verify_proof(without.encode()).ok) == ("failed", False)


def test_a_browser_that_cannot_check_says_so(mnemo, read):
    read.page.add_init_script("delete Crypto.prototype.subtle")
    page = read(mnemo.explain(decide(mnemo)[0], "html").export_text)
    assert (verdict(page), "may have been altered" in shown(page)) == ("unchecked", True)


def test_a_damaged_script_does_not_run_and_leaves_a_warning(mnemo, browser, tmp_path):
    text = mnemo.explain(decide(mnemo)[0], "html").export_text
    (file := tmp_path / "proof.html").write_text(text.replace("is intact", "is true"), "utf-8")
    # Not through `visit`, which takes the policy's refusal for a fault.
    with browser.new_context(offline=True) as context:
        page, refusals = context.new_page(), []
        page.on("console", lambda message: refusals.append(message.text))
        page.goto(file.as_uri())
        expect(page.locator("h1")).to_have_text("Not verified · Non vérifié")
        assert "Content Security Policy" in refusals[0]


def test_the_public_vectors_pass_in_the_script(mnemo, read, shared_data):
    page = read(mnemo.explain(decide(mnemo)[0], "html").export_text)
    cases = vectors(shared_data, "inclusion")
    verdicts = page.evaluate(
        """(cases) => Promise.all(cases.map(([leaf, index, size, path, root]) => isIncluded(
            fromBase64(leaf), BigInt(index), BigInt(size), path.map(fromBase64), fromBase64(root),
        )))""",
        [
            [c["leafHash"], str(c["leafIdx"]), str(c["treeSize"]), c["proof"] or [], c["root"]]
            for c in cases
        ],
    )
    assert verdicts == [not case["wantErr"] for case in cases]

    key, note = example_note(shared_data)
    check = "async ([key, note]) => hasSigned(await readVerifier(key), note)"
    assert page.evaluate(check, [key, note])
    assert not page.evaluate(check, [key, note.replace("example message", "example massage")])
