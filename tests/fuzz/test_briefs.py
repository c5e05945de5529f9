import io
from contextlib import closing
from itertools import count

from mnemo.exports.from_file import draft_workshop
from tests.events import DAY
from tests.fuzz import samples
from tests.fuzz.journeys import plan_and_export, plan_around, then_forgotten
from tests.fuzz.mutations import as_json, mutated, mutated_text, saved
from tests.fuzz.trials import Store, first_accepted, fuzz, named, sendable
from tests.support import SOURCES, brief


def stored_variant(store, random, sample):
    return first_accepted(
        lambda: store.remember(as_json(random, mutated(random, sample, samples.BRIEFS)))
    )


def test_briefs(store):
    def trial(random):
        stored = stored_variant(store, random, random.choice(samples.BRIEFS))
        return plan_and_export(store, random, stored)

    fuzz(trial, 20)


def test_brief_files():
    def trial(random):
        sample = random.choice([brief(), samples.NIGHT])
        file = io.BytesIO(saved(random, as_json(random, mutated(random, sample))))
        sendable(draft_workshop(file, None, "en")[0].model_dump(mode="json"))

    fuzz(trial, 100)


def test_linked_rosters_and_resources(store):
    def trial(random):
        sample = random.choice([samples.ROSTER, samples.ROOM])
        stored = stored_variant(store, random, sample)
        link = stored["memory_id"]
        resources = samples.CHOICES["resources"] | {"studio": link}
        linked = {"roster": link} if sample is samples.ROSTER else {"resources": resources}
        with then_forgotten(store, stored):
            return plan_and_export(store, random, store.remember(samples.CHOICES | linked))

    fuzz(trial, 6)


def test_stored_calendars(store):
    def trial(random):
        return plan_around(store, random, stored_variant(store, random, samples.CALENDAR))

    fuzz(trial, 8)


def test_patches(store):
    originals = [store.remember(each) for each in (*samples.BRIEFS, samples.NOTES[-1])]

    def trial(random):
        patch = mutated(random, random.choice(samples.PATCHES), samples.PATCHES)
        patch = random.choice([patch, as_json(random, patch)])
        copy_of = random.choice(originals)["memory_id"]
        store.call("remember", copy_of=copy_of, patch=patch, source_refs=SOURCES)

    fuzz(trial, 150)


def test_repairs_after_a_patch(tmp_path):
    def trial(random):
        """In a new store, since a trainer's absence outlasts the event that mentions it."""
        with closing(Store(tmp_path / f"{next(numbers)}.db")) as store:
            return repaired(store, random)

    def repaired(store, random):
        stored = store.remember(random.choice([samples.ROTATION, samples.CHOICES]))
        plan_id = store.call("prepare_workshop", **named(stored))["plan_id"]
        store.call("export_workshop", plan_id=plan_id)
        patch = random.choice(samples.PATCHES)
        patch = random.choice([patch, mutated(random, patch, samples.PATCHES)])
        stored = store.call("correct", **named(stored), patch=patch, source_refs=SOURCES)
        as_of = random.choice([None, f"{DAY}T09:10", mutated_text(random, f"{DAY}T09:10")])
        return plan_and_export(store, random, stored, as_of=as_of)

    numbers = count()
    fuzz(trial, 6)
