"""The files that people edit by hand: a mirror's pages, and rules."""

from mnemo.service.mirror_import import import_page
from mnemo.service.mirror_pages import Pages
from tests.fuzz import samples
from tests.fuzz.mutations import mutated_text, saved
from tests.fuzz.trials import fuzz, sendable


def test_mirror_pages(store):
    def page_of(stored):
        with store.tenant.read() as log:
            return Pages(log).written(stored["memory_id"])[1]

    def trial(random):
        sample = random.choice([*samples.NOTES, "\r\n".join(samples.NOTES), samples.ROOM])
        text = page_of(store.remember(sample, tags=["venue"], confidence=0.5)).decode()
        if random.random() < 0.3:
            text = "---\ntitle: Hall\ntags: [a, b]\nimportance: 0.5\n---\n\nSeats 40.\n"
        with store.all_or_nothing():
            done = import_page(store.caller, "hall.md", saved(random, mutated_text(random, text)))
        sendable(reply := done.model_dump(mode="json"))
        again = import_page(store.caller, "hall.md", page_of(reply))
        assert again.status == "unchanged"
        return done.status

    fuzz(trial, 30)
