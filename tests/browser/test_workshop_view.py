"""A workshop's view: when it plans again, what it keeps, and how it words a change."""

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.steps import content_of, stored_template
from tests.support import SOURCES

_TABS_THAT_OVERFLOW = """() => [...document.querySelectorAll(".bar nav > *")]
  .filter((tab) => tab.scrollWidth > tab.clientWidth || tab.getBoundingClientRect().right > 360)
  .map((tab) => tab.id)"""


def calls_of(page, tool):
    return page.locator(".exchanges summary", has_text=tool)


def test_only_a_change_that_bears_on_the_plan_solves_again(visit, durable, mnemo):
    memory_id, ids = stored_template(mnemo, linked=["hall"])
    page = visit(f"{durable}/#/workshops/{memory_id}")
    session = page.locator("#plan [data-session]").first.element_handle()

    # The view has dealt with one change by the time that it reads the next.
    note = mnemo.remember("Keys", "The keys are at reception.", SOURCES).memory_id
    for version, place in enumerate(["in the hall", "with Omar"], 1):
        with page.expect_response(lambda reply: "get_memory" in (reply.request.post_data or "")):
            mnemo.correct(note, version, f"The keys are {place}.", SOURCES)
    expect(calls_of(page, "prepare_workshop")).to_have_count(1)

    mnemo.correct(ids["hall"], 1, source_refs=SOURCES, patch={"capacity": 300})
    expect(calls_of(page, "prepare_workshop")).to_have_count(2)
    mnemo.correct(memory_id, 1, source_refs=SOURCES, patch={"title": "Open day"})
    expect(page.locator("#plan .card-head")).to_contain_text("Rests on version 2")
    assert session.evaluate("(element) => element.isConnected")


def test_a_what_if_stores_nothing(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    expect(page.locator("#plan")).to_be_visible()
    tried = page.evaluate(
        """async (id) => (await pageModule("workshop/model/opened.js"))
             .workshopOf(id).whatIf({ title: "Open day" })""",
        memory_id,
    )
    assert (tried["inputs"]["title"], mnemo.stats().entries) == ("Open day", 1)


def test_changes_name_people_and_sessions_and_never_their_keys(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo, released=True)
    brief = content_of(mnemo, memory_id)
    aid = next(each for each in brief["activities"] if "lea" in each.get("led_by", []))
    patch = {
        "resources": {"lea": None, "teacher2": {"kind": "person", "name": "Nadia"}},
        "activities": {aid["id"]: {"led_by": ["teacher2"]}},
        "pins": [{"session": f"{aid['id']}/1", "staff": ["teacher2"]}],
        "delays": [{"session": f"{aid['id']}/2", "minutes": 5}],
    }
    mnemo.correct(memory_id, 1, source_refs=SOURCES, patch=patch)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    changes = page.locator("#versions .changes")
    expect(changes).to_contain_text("Fixed sessions · First aid (Group 1): Nadia")
    expect(changes).to_contain_text("First aid (Group 2), 5 min")
    expect(page.locator("main")).not_to_contain_text("teacher2")


def test_a_move_always_says_what_changes(visit, demo):
    page = visit(demo)
    page.click("#prepare")
    expect(page.locator("#plan")).to_be_visible()
    worded = page.evaluate(
        """async () => {
          const { inWords } = await pageModule("workshop/options/moves.js");
          const day = "2099-03-02";
          const plan = {
            inputs: { days: [{ date: day }] },
            released_sessions: [],
            resources: { lea: { name: "Léa" } },
          };
          const before =
            { title: "Theory", day, start: "09:00", end: "10:00", staff: ["lea"], participants: 8 };
          const edits = [{}, { participants: 9 }, { title: "Basics" }, { staff: [] }];
          return [
            ...edits.map((edit) => inWords({ before, after: { ...before, ...edit } }, plan)),
            inWords({ before: null, after: before }, plan),
          ];
        }"""
    )
    assert worded == [
        ["", "Same time and place, with other participants"],
        ["8 people", "9 people"],
        ["Theory", "Basics"],
        ["Léa", "No trainer"],
        ["", "New: 09:00–10:00, Léa"],
    ]


def test_an_outdated_plan_says_that_its_timetable_holds(visit, durable, mnemo):
    memory_id, ids = stored_template(mnemo, linked=["hall"], released=True)
    mnemo.correct(ids["hall"], 1, source_refs=SOURCES, patch={"capacity": 300})
    page = visit(f"{durable}/#/workshops/{memory_id}")
    expect(page.locator("#plan .print-only")).to_contain_text("this timetable still holds")
    (printed,) = mnemo.check_plans().plans
    page.goto(f"{durable}/#/decisions/{printed.decision_id}")
    expect(page.locator("main")).to_contain_text("its timetable still holds")


def test_the_tabs_fit_a_phone_with_large_text(visit, demo):
    page = visit(demo, "fr-FR", width=360)
    expect(page.locator(".steps")).to_be_visible()
    page.evaluate("""document.documentElement.style.fontSize = "200%";
                     document.querySelector(".bar nav").style.fontSize = "1rem" """)
    assert page.evaluate(_TABS_THAT_OVERFLOW) == []
    inspect(page, "large-text")
