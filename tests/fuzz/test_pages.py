"""The files that people edit by hand: a mirror's pages, and rules."""

import yaml

from mnemo.mirror.import_edits import import_page
from mnemo.mirror.pages import MirrorPages
from tests.fuzz import samples
from tests.fuzz.mutations import as_yaml, mutated, mutated_text, saved
from tests.fuzz.trials import first_accepted, fuzz, named, sendable
from tests.support import ROOT, SOURCES, brief

RULE_FILES = [path.read_text("utf-8") for path in sorted((ROOT / "examples" / "rules").iterdir())]


def test_mirror_pages(store):
    def page_of(stored):
        with store.tenant.read() as log:
            return MirrorPages(log).written(stored["memory_id"])[1]

    def trial(random):
        sample = random.choice([*samples.NOTES, "\r\n".join(samples.NOTES), samples.ROOM])
        text = page_of(store.remember(sample, tags=["venue"], confidence=0.5)).decode()
        if random.random() < 0.3:
            text = "---\ntitle: Hall\ntags: [a, b]\nimportance: 0.5\n---\n\nSeats 40.\n"
        elif random.random() < 0.3:
            _, fields, rest = text.split("---\n", 2)
            fields = as_yaml(mutated(random, yaml.load(fields, yaml.BaseLoader)))
            text = f"---\n{fields}\n---\n{rest}"
        with store.all_or_nothing():
            done = import_page(store.caller, "hall.md", saved(random, mutated_text(random, text)))
        sendable(reply := done.model_dump(mode="json"))
        again = import_page(store.caller, "hall.md", page_of(reply))
        assert again.status == "unchanged"
        return done.status

    fuzz(trial, 30)


def test_rule_files(store):
    rules = next(yaml.load_all(samples.RULES, yaml.BaseLoader))

    def recorded(random):
        text = mutated_text(random, random.choice([samples.RULES] * 4 + RULE_FILES))
        if random.random() < 0.5:
            text = as_yaml(mutated(random, rules))
        store.obey(saved(random, text))

    def trial(random):
        first_accepted(lambda: recorded(random))
        store.call("check_rules")
        stored = store.attempt("remember", title="Brief", content=brief(), source_refs=SOURCES)
        if stored.get("memory_id"):  # the rules may refuse it, or send it to a review
            plan = store.call("prepare_workshop", **named(stored))
            store.attempt("export_workshop", plan_id=plan["plan_id"])

    fuzz(trial, 10)


def test_odd_writes_that_rules_judge(store):
    store.obey(samples.RULES)
    hall = {"capacity": 12, "busy": [{"id": "a", "date": "2027-03-01"}], "tags": ["sink"]}

    def trial(random):
        stored = store.remember(hall)
        patch = mutated(random, hall | {"capacity": 99})
        call = named(stored) | {"patch": patch, "source_refs": SOURCES}
        preview_changes = store.call("check_rules", tool="correct", arguments=call)["outcome"]
        status = store.call("correct", **call)["status"]
        assert (status == "proposed") == (preview_changes == "require_review")
        return status

    fuzz(trial, 25)
