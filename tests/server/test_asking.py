"""`ask` puts the options in the host's form, and a release records that a person chose."""

import shutil
from contextlib import closing

import anyio
import pytest
from mcp import Client, types

from mnemo.admin.opening import open_store
from mnemo.errors import RuleDenied
from mnemo.server.connections import DurableConnections
from mnemo.server.view import asking
from mnemo.store.tenant import Tenant
from mnemo.teams.rules.load import read_folder, record
from tests.server.clients import fail, in_this_process, succeed
from tests.support import ROOT, SOURCES, brief

pytestmark = pytest.mark.anyio
eras = pytest.mark.parametrize("mode", ["auto", "legacy"])


def require_a_person(db):
    (folder := db.parent / "rules").mkdir()
    shutil.copy(ROOT / "examples" / "rules" / "person-chooses.yaml", folder)
    with closing(open_store(db)) as database:
        record(Tenant(database), read_folder(folder))


class Organiser:
    """Answers each form with `answer`, once `meanwhile` has happened."""

    def __init__(self, answer):
        self.answer, self.meanwhile, self.forms = answer, lambda: None, []

    async def __call__(self, _context, form):
        self.forms.append(form)
        self.meanwhile()
        if self.answer is None:
            await anyio.sleep_forever()
        return self.answer

    def choices(self):
        return self.forms[-1].requested_schema["properties"]["strategy"]["oneOf"]


def picks(strategy):
    return types.ElicitResult(action="accept", content={"strategy": strategy})


@pytest.fixture
def url(mnemo, db):
    with in_this_process(DurableConnections(Tenant(open_store(db)))) as origin:
        yield f"{origin}/mcp"


@pytest.fixture
def overfull(mnemo):
    content = brief(capacity=6, event_date="2099-05-11")
    return {"memory_id": mnemo.remember("Brief", content, SOURCES).memory_id, "expected_version": 1}


@eras
async def test_under_the_rule_only_the_option_picked_in_the_form_is_released(
    url, mnemo, db, overfull, mode
):
    require_a_person(db)
    organiser = Organiser(picks("split"))
    async with Client(url, mode=mode, elicitation_callback=organiser) as client:
        own = await succeed(client, "prepare_workshop", **overfull, strategy="split", ask=True)
        assert organiser.forms == []
        assert "person-chooses" in own["warnings"][0]
        denied = await fail(client, "export_workshop", plan_id=own["plan_id"])
        assert denied["code"] == "RuleDenied"
        claimed = await client.call_tool(
            "export_workshop", {"plan_id": own["plan_id"]}, meta={"mnemo/chosen_in": "elicitation"}
        )
        assert claimed.is_error

        plan = await succeed(client, "prepare_workshop", **overfull, ask=True, language="fr")
        [form] = organiser.forms
        assert form.message.startswith("Planning workshop attend votre décision. ")
        assert [each["const"] for each in organiser.choices()] == ["split", "limit"]
        assert "6 en liste d’attente" in organiser.choices()[1]["title"]
        assert (plan["status"], plan["strategy"], plan.get("warnings", [])) == (
            "ready",
            "split",
            [],
        )
        released = await succeed(client, "export_workshop", plan_id=plan["plan_id"])
        # The choice stays the organiser's, whoever asks for its files.
        await succeed(client, "export_workshop", decision_id=released["decision_id"])
    assert mnemo.explain(released["decision_id"]).chosen_in == "elicitation"
    with pytest.raises(RuleDenied):
        mnemo.export_workshop(mnemo.prepare_workshop(**overfull, strategy="limit").plan_id)


@eras
async def test_with_no_choice_from_a_form_the_plan_still_needs_a_decision(
    url, mnemo, overfull, mode, monkeypatch
):
    answers = [
        types.ElicitResult(action="decline"),
        types.ElicitResult(action="cancel", content={"strategy": "split"}),
        types.ElicitResult(action="accept"),
        picks("cancel"),
        picks(["split"]),
    ]
    if mode == "legacy":  # only there does the server wait for the host
        answers += [types.ErrorData(code=types.INTERNAL_ERROR, message="No screen"), None]
    organiser = Organiser(None)
    async with Client(url, mode=mode, elicitation_callback=organiser) as client:
        for organiser.answer in answers:
            if organiser.answer is None:
                monkeypatch.setattr(asking, "ANSWER_SECONDS", 0.05)
            reply = await succeed(client, "prepare_workshop", **overfull, ask=True)
            assert (reply["status"], reply.get("plan_id")) == ("needs_decision", None)
            assert "chose nothing" in reply["asked"]
    async with Client(url, mode=mode) as client:
        reply = await succeed(client, "prepare_workshop", **overfull, ask=True)
        assert reply["status"] == "needs_decision"
        assert "no form" in reply["asked"]
        plan = await succeed(client, "prepare_workshop", **overfull, strategy="limit")
        released = await succeed(client, "export_workshop", plan_id=plan["plan_id"])
    assert mnemo.explain(released["decision_id"]).chosen_in is None


@eras
async def test_an_answer_is_not_used_for_facts_that_changed_while_the_form_was_open(
    url, mnemo, mode
):
    content = mnemo.workshop_template("rotation").brief
    lea = mnemo.remember("Léa", content["resources"]["lea"], SOURCES).memory_id
    content["resources"]["lea"] = lea
    memory_id = mnemo.remember("Day", content, SOURCES).memory_id
    mnemo.export_workshop(mnemo.prepare_workshop(memory_id, 1).plan_id)
    day = content["days"][0]["date"]
    away = {"busy": {"add": [{"start": f"{day}T00:00", "end": f"{day}T23:59"}]}}
    mnemo.correct(lea, 1, source_refs=SOURCES, patch=away)

    organiser = Organiser(picks("repair"))
    organiser.meanwhile = lambda: mnemo.correct(lea, 2, source_refs=SOURCES, patch={"name": "Lea"})
    async with Client(url, mode=mode, elicitation_callback=organiser) as client:
        asked = {"memory_id": memory_id, "expected_version": 1, "ask": True}
        reply = await succeed(client, "prepare_workshop", **asked)
        assert (reply["status"], reply.get("plan_id")) == ("needs_decision", None)
        assert "facts changed" in reply["asked"]
        assert "3 sessions changed" in organiser.choices()[0]["title"]

        organiser.meanwhile = lambda: None
        assert (await succeed(client, "prepare_workshop", **asked))["strategy"] == "repair"
