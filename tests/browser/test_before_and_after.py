"""While a decision is needed, the released plan keeps its own dates and names."""

from playwright.sync_api import expect

from tests.browser.steps import stored_template
from tests.support import SOURCES


def on(date):
    return [{"date": date, "start": "09:00", "end": "13:00"}]


def test_an_event_moved_by_a_day_is_sketched_on_both_dates(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo, released=True, days=on("2099-01-26"))
    # A new date alone needs no decision; an absence on it does.
    away = {"busy": [{"start": "2099-01-27T00:00", "end": "2099-01-27T23:59"}]}
    patch = {"days": on("2099-01-27"), "resources": {"lea": away}}
    mnemo.correct(memory_id, 1, source_refs=SOURCES, patch=patch)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    card = page.locator("#choice-repair")
    for side in ("before", "after"):
        expect(card.locator(f".{side} .moved")).to_have_count(11)
    expect(card.locator(".before-after time")).to_contain_text(["26 January", "27 January"])
    expect(card.locator("del").first).to_contain_text("26 January")
    expect(card.locator("ins").first).to_contain_text("27 January")
    page.get_by_role("button", name="Français").click()
    expect(card.locator(".before-after time")).to_contain_text(["26 janvier", "27 janvier"])


def test_a_name_that_was_typed_over_stays_in_the_old_plan(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo, released=True, days=on("2099-01-26"))
    away = {"busy": [{"start": "2099-01-26T00:00", "end": "2099-01-26T23:59"}]}
    resources = {"omar": {"name": "Élodie"}, "room1": {"name": "Studio"}, "lea": away}
    mnemo.correct(memory_id, 1, source_refs=SOURCES, patch={"resources": resources})
    page = visit(f"{durable}/#/workshops/{memory_id}", "fr-FR")
    old = page.locator("#obsolete")
    expect(old.locator(".lane h3")).to_contain_text(["Chen", "Léa", "Omar"])
    expect(old).to_contain_text("Room 1")
    for new_name in ("Élodie", "Studio"):
        expect(old).not_to_contain_text(new_name)
    for name, bars in {"Omar": (3, 0), "Élodie": (0, 3)}.items():
        lane = f"#choice-repair .before-after span:text-is('{name}')"
        expect(page.locator(f"{lane} + .before i")).to_have_count(bars[0])
        expect(page.locator(f"{lane} + .before + .after i")).to_have_count(bars[1])
