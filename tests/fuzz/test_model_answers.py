"""What a model may answer to `store maintain`. It is played by a server of our own."""

import json

from mnemo.core.arguments import VersionRef
from mnemo.upkeep.answers import most_urgent
from mnemo.upkeep.endpoint import Endpoint
from mnemo.upkeep.maintain import Upkeep
from mnemo.upkeep.questions import Question
from tests.fuzz.mutations import as_json, mutated
from tests.fuzz.trials import fuzz, sendable
from tests.receiver import completion, receiving

NOTES = ["Lunch is at 12:30 in the Loft.", "Lunch is served at 12:30 by Léa."]
TEXT = "Lunch is served at 12:30 in the Loft, by Léa."
ANSWERS = [
    ("contradiction", {"verdict": "keep_second"}),
    ("contradiction", {"verdict": "distinct"}),
    ("duplicate", {"verdict": "merge", "content": TEXT}),
    ("outdated", {"verdict": "rewrite", "content": TEXT}),
    ("events", {"verdict": "distil", "title": "Lunch", "content": TEXT}),
]


def test_an_answer_is_at_most_one_proposal_that_can_be_approved(store):
    def reply_with(random, answer):
        status, body = completion(as_json(random, mutated(random, answer, ANSWERS)))
        if random.random() < 0.15:
            body = json.dumps(mutated(random, json.loads(body)))
        llm.answer = lambda _: (status, body)

    def trial(random):
        kind, answer = random.choice(ANSWERS)
        notes = [store.remember(text) for text in NOTES]
        about = tuple(VersionRef(memory_id=note["memory_id"], version=1) for note in notes)
        reply_with(random, answer)
        before = store.call("stats")
        with store.all_or_nothing():
            says, proposal_id = Upkeep(store.caller, endpoint).settle(Question(kind, about))
        sendable(says)
        after = store.call("stats")
        assert after["versions"] == before["versions"]
        assert after["entries"] == before["entries"] + bool(proposal_id)
        if proposal_id:
            store.call("review_proposal", proposal_id=proposal_id, verdict="approve")
        reply_with(random, {"first": "backup"})
        assert most_urgent(endpoint, {"backup": "Old.", "key": "Lost."}) in (None, "backup", "key")
        return "proposed" if proposal_id else "set aside"

    with receiving() as llm:
        llm.handle_error = lambda *_: None  # Mnemo hangs up on an answer that is too long
        endpoint = Endpoint.named(llm.url, "tiny")
        fuzz(trial, 15)
