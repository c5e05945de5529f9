"""Every tool, for every role, in two tenants whose members have the same names."""

import json
import secrets
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import jsonschema
import pytest

from mnemo import clock
from mnemo.admin.operator import as_operator
from mnemo.core.shared_folder import Folder
from mnemo.server.tools import TOOLS
from mnemo.store.tenant import Tenant
from mnemo.teams import tokens
from mnemo.upkeep.endpoint import Endpoint
from mnemo.upkeep.maintain import Upkeep
from tests.attachments import NEW_SLIDES, SLIDES, as_arguments, as_stored
from tests.events import room, small_brief
from tests.receiver import completion, receiving
from tests.server.clients import LEGACY, MODERN
from tests.server.teams import serving_a_team
from tests.support import brief

ROLES = ("reader", "contributor", "editor", "curator")
# Each tenant's texts have a word that the other's never do.
WORDS = {"north": "walrus", "south": "gecko"}
ROSTER = "Name,Group\nAda Fictive,A\nBo Fictive,B\n"


class Case(NamedTuple):
    role: str
    arguments: Callable
    # More ways to name something of a tenant's, for tools that need not.
    naming: tuple[Callable, ...] = ()
    # What these arguments need, where it is more than the tool does.
    needs: str | None = None


def note(**more):
    return {"title": "Keys", "content": "At reception.", "source_refs": ["call:desk"]} | more


def first(memory_id, **more):
    return {"memory_id": memory_id, "expected_version": 1} | more


def on(memory_id):
    return [{"memory_id": memory_id, "version": 1}]


TABLE = {
    "recall": Case("reader", lambda _: {"query": "studio seats"}),
    "report": Case("reader", lambda _: {"query": "studio seats"}),
    "check_memories": Case("reader", lambda _: {}),
    "list_memories": Case("reader", lambda _: {"include_retired": True}),
    "get_memory": Case(
        "reader",
        lambda of: {"memory_id": of.fact()},
        (lambda of: {"memory_id": of.attachment()},),
    ),
    "history": Case("reader", lambda of: {"memory_id": of.fact()}),
    "stats": Case("reader", lambda _: {}),
    "prepare_workshop": Case("reader", lambda of: first(of.brief())),
    "check_plans": Case("reader", lambda _: {"include_finished": True}),
    "schedule": Case(
        "reader", lambda _: {"start": "2000-01-01"}, (lambda of: {"memory_id": of.brief()},)
    ),
    "find_time": Case("reader", lambda of: {"resources": [of.room()], "minutes": 60}),
    "workshop_template": Case("reader", lambda _: {}),
    "explain": Case("reader", lambda of: {"decision_id": of.decision()}),
    "impact": Case(
        "reader", lambda of: {"memory_id": of.fact()}, (lambda of: {"source": of.source()},)
    ),
    "check_rules": Case("reader", lambda _: {"tool": "remember", "arguments": note()}),
    "remember": Case(
        "contributor",
        lambda _: note(),
        (
            lambda of: note(based_on=on(of.fact())),
            lambda of: {"copy_of": of.brief(), "source_refs": ["call:desk"]},
        ),
    ),
    "correct": Case("contributor", lambda of: first(of.fact(), **note())),
    "forget": Case("contributor", lambda of: first(of.fact(), reason="It was sold.")),
    "confirm": Case(
        "contributor",
        lambda of: first(of.fact(), source_refs=["call:desk"]),
        (lambda of: first(of.fact(), source_refs=["call:desk"], distinct_from=of.room()),),
    ),
    "import_file": Case(
        "contributor",
        lambda of: {"filename": of.file()},
        (
            lambda of: first(of.roster(), filename="class.csv", text=f"{ROSTER}Cy Fictive,A\n"),
            lambda of: first(of.attachment(), **as_arguments(NEW_SLIDES)),
        ),
    ),
    "list_proposals": Case(
        "contributor", lambda _: {"status": "all"}, (lambda of: {"proposal_id": of.proposal()},)
    ),
    "export_workshop": Case("editor", lambda of: {"plan_id": of.plan()}),
    "share_workshop": Case("editor", lambda of: {"memory_id": of.event()}),
    "send_notices": Case("editor", lambda of: {"decision_id": of.release()}),
    "record_decision": Case("editor", lambda of: {"action": "Book", "based_on": on(of.fact())}),
    "review_proposal": Case(
        "contributor",
        lambda of: {"proposal_id": of.proposal(), "verdict": "approve"},
        needs="curator",
    ),
    "revoke_source": Case("curator", lambda of: {"source": of.source(), "reason": "Forged."}),
}
PROPOSED = {"remember", "correct", "forget", "confirm", "import_file"}


class Spares:
    """The same things each time, for calls that cannot change them."""

    def __init__(self, holdings, kept):
        self._holdings, self._kept = holdings, kept
        self.names = []

    def __getattr__(self, kind):
        def spare():
            if kind not in self._kept or kind == "plan":
                self._kept[kind] = getattr(self._holdings, kind)()
            self.names.append(self._kept[kind])
            return self._kept[kind]

        return spare


class Holdings:
    """Makes new things in a tenant. The plans are `holder`'s."""

    def __init__(self, world, tenant, holder):
        self._world, self._tenant, self._holder = world, tenant, holder
        self._word = WORDS[tenant]

    def fact(self, source="email:venue"):
        content = f"The {self._word} studio has 12 seats."
        return self._write("remember", title="Studio", content=content, source_refs=[source])

    def brief(self):
        return self._write("remember", **note(content=brief(title=f"The {self._word} day")))

    def event(self):
        memory_id = self.brief()
        self._write(
            "export_workshop",
            "release",
            plan_id=self._write("prepare_workshop", "plan_id", **first(memory_id)),
        )
        return memory_id

    def room(self):
        return self._write("remember", **note(content=room(f"The {self._word} room")))

    def release(self):
        plan_id = self._write("prepare_workshop", "plan_id", **first(self.brief()))
        return self._write("export_workshop", "decision_id", plan_id=plan_id)

    def roster(self):
        return self._write("import_file", filename=f"{self._word}.csv", text=ROSTER)

    def attachment(self):
        return self._write("import_file", **as_arguments(filename=f"{self._word}.pdf"))

    def decision(self):
        return self._write("record_decision", "decision_id", action="Go", based_on=on(self.fact()))

    def source(self):
        self.fact(source := f"email:{secrets.token_hex(24)}")
        return source

    def proposal(self):
        proposer = self._world.client(self._tenant, "contributor")
        return proposer.call("remember", **note(title=self._word))["proposal_id"]

    def plan(self):
        return self._holder.call("prepare_workshop", **first(self.brief()))["plan_id"]

    def file(self):
        name = f"{secrets.token_hex(24)}.csv"
        (self._world.files / self._tenant / name).write_text(ROSTER)
        return name

    def _write(self, tool, field="memory_id", **arguments):
        return self._world.client(self._tenant, "editor").call(tool, **arguments)[field]


class World:
    def __init__(self, centre, files):
        self.files, self._database = files, centre.team.database
        self._centre = centre
        self._spares = {tenant: {} for tenant in WORDS}
        connect = cache(lambda tenant, role, era: centre.member(role.title(), role, tenant, era))
        self.client = lambda tenant, role, era=MODERN: connect(tenant, role, era)

    def of(self, tenant, role="editor", era=MODERN):
        return Holdings(self, tenant, self.client(tenant, role, era))

    def spares_of(self, tenant, role="editor", era=MODERN):
        return Spares(self.of(tenant, role, era), self._spares[tenant])

    def from_another_region(self, tenant, role):
        tokens.set_home(owner := Tenant(self._database, tenant), "eu")
        secret, _ = tokens.add_token(owner, "Head office", role, "us")
        return self._centre.client(secret, era_of(role, tenant))

    def fill(self, tenant):
        made = self.of(tenant)
        for make in (made.fact, made.decision, made.proposal, made.roster, made.file):
            make()
        released = self.client(tenant, "editor").call("export_workshop", plan_id=made.plan())
        assert released["status"] == "exported"

    def size(self, tenant):
        with Tenant(self._database, tenant).read() as log:
            return log.tip.size


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    files = tmp_path_factory.mktemp("files")
    with serving_a_team(
        tmp_path_factory.mktemp("team") / "mnemo.db", files=Folder(files)
    ) as centre:
        world = World(centre, files)
        for tenant in WORDS:
            world.fill(tenant)
        yield world


def has(role, tool):
    return ROLES.index(role) >= ROLES.index(TABLE[tool].role)


def needed(role, tool):
    return (has(role, tool) and TABLE[tool].needs) or TABLE[tool].role


def may(role, tool):
    return ROLES.index(role) >= ROLES.index(needed(role, tool))


def other_than(tenant):
    [other] = set(WORDS) - {tenant}
    return other


def era_of(role, tenant):
    """Each role, and each tenant, meets both protocols."""
    return (LEGACY, MODERN)[(ROLES.index(role) + (tenant == "south")) % 2]


def test_what_a_model_drafts_waits_for_a_curator_of_its_tenant(world):
    for tenant in WORDS:
        world.of(tenant).fact()
    with receiving() as llm:
        llm.answer = lambda _: completion('{"verdict": "keep_first"}')
        north = as_operator(Tenant(world._database, "north"))
        upkeep = Upkeep(north, Endpoint.named(llm.url, "tiny"))
        drafted = upkeep.settle(upkeep.questions()[0][0])
    assert WORDS["south"] not in repr(llm.posts)
    answer = {"proposal_id": drafted.proposal_id, "verdict": "reject"}
    callers = [("south", "curator"), *(("north", role) for role in ROLES)]
    codes = [world.client(*each).call("review_proposal", **answer).get("code") for each in callers]
    assert codes == ["NotFound", "Forbidden", "Forbidden", "Forbidden", None]


def test_the_table_has_every_tool():
    assert set(TABLE) == set(TOOLS)


@pytest.mark.parametrize("era", [LEGACY, MODERN])
def test_a_token_lists_only_the_tools_of_its_role(world, era):
    for role in (*ROLES, "reader"):
        for tenant in WORDS:
            listed = world.client(tenant, role, era).tools()
            assert set(listed) == {tool for tool in TABLE if has(role, tool)}


@pytest.mark.parametrize("tenant", WORDS)
@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("tool", TABLE)
def test_a_role_has_its_tools_in_its_own_tenant(world, tool, role, tenant):
    era, other = era_of(role, tenant), other_than(tenant)
    client, writes = world.client(tenant, role, era), may(role, tool) and TOOLS[tool].writes
    for arguments_for in (TABLE[tool].arguments, *TABLE[tool].naming):
        arguments = arguments_for((world.of if writes else world.spares_of)(tenant, role, era))
        before = {name: world.size(name) for name in WORDS}
        reply = client.call(tool, **arguments)
        assert world.size(other) == before[other]
        assert (world.size(tenant) > before[tenant]) == writes
        if not may(role, tool):
            assert (reply["code"], reply["needed"]) == ("Forbidden", needed(role, tool))
            continue
        if (tool, role) == ("list_proposals", "editor") and "proposal_id" in arguments:
            assert reply["code"] == "NotFound"  # it is a colleague's
            continue
        assert "code" not in reply
        assert (reply.get("status") == "proposed") == (role == "contributor" and tool in PROPOSED)
        validator(world, tool).validate(reply)
        said = json.dumps(reply)
        assert WORDS[other] not in said
        assert other not in said


@pytest.mark.parametrize("role", ROLES)
def test_files_and_links_keep_to_the_role_and_the_tenant(world, role):
    client = world.client("north", role)
    ours, theirs = (world.spares_of(tenant).attachment() for tenant in WORDS)
    reply = client.call("get_memory", memory_id=ours, download=True)
    assert (as_stored(SLIDES) in json.dumps(reply)) == (role != "reader")
    assert client.call("get_memory", memory_id=theirs, download=True)["code"] == "NotFound"
    for more in (
        {"links": [{"relation": "see", "memory_id": theirs}]},
        {"content": small_brief({"id": "talk", "handouts": [theirs]})},
    ):
        refusal = client.call("remember", **note(**more))
        assert refusal["code"] == ("Forbidden" if role == "reader" else "InvalidInput")
        assert WORDS["south"] not in json.dumps(refusal)


@pytest.mark.parametrize("tenant", WORDS)
@pytest.mark.parametrize("role", [ROLES[0], ROLES[-1]])
def test_from_another_region_any_role_has_timetables_and_counts(world, role, tenant):
    client, allowed = world.from_another_region(tenant, role), {"schedule", "stats"}
    assert set(client.tools()) == allowed
    for tool, case in TABLE.items():
        arguments, before = case.arguments(world.spares_of(tenant)), world.size(tenant)
        reply = client.call(tool, **arguments)
        assert reply.get("code") == (None if tool in allowed else "Forbidden")
        assert world.size(tenant) - before == (tool in allowed)
        assert not any(word in json.dumps(reply) for word in WORDS.values())


@cache
def validator(world, tool):
    listed = world.client("north", "curator").tools()[tool]
    return jsonschema.Draft202012Validator(listed["outputSchema"])


@pytest.mark.parametrize("tenant", WORDS)
@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("tool", TABLE)
def test_what_another_tenant_has_might_as_well_not_exist(world, tool, role, tenant):
    era = era_of(role, tenant)
    client = world.client(tenant, role, era)
    for arguments_for in (TABLE[tool].arguments, *TABLE[tool].naming):
        theirs = world.spares_of(other_than(tenant), role, era)
        arguments = arguments_for(theirs)
        if not theirs.names:
            continue
        before = {name: world.size(name) for name in WORDS}
        refusal = client.call(tool, **arguments)
        assert refusal["code"] == ("NotFound" if may(role, tool) else "Forbidden")
        # The answer is the one that a name which exists nowhere gets, suggestions included.
        real = theirs.names[-1]
        made_up = real[:-8] + ("0" if real[-8] != "0" else "1") + real[-7:]
        unknown = client.call(tool, **json.loads(json.dumps(arguments).replace(real, made_up)))
        assert json.dumps(unknown).replace(made_up, real) == json.dumps(refusal)
        assert real not in json.dumps(unknown)
        assert {name: world.size(name) for name in WORDS} == before


@pytest.mark.parametrize("tenant", WORDS)
def test_no_count_hit_or_relevance_moves_when_the_other_tenant_works(world, tenant, monkeypatch):
    now = clock.now()
    monkeypatch.setattr(clock, "now", lambda: now)
    client, other = world.client(tenant, "curator"), other_than(tenant)
    calls = [
        (tool, case.arguments(world.spares_of(tenant)))
        for tool, case in TABLE.items()
        if not TOOLS[tool].writes
    ]
    calls += [("recall", {"query": f"studio {word}"}) for word in (WORDS[other], WORDS[tenant])]
    calls += [("impact", {"source": "email:venue"})]

    def answers():
        return [client.call(tool, **arguments) | {"plan_id": None} for tool, arguments in calls]

    before = answers()
    assert before[-2]["results"]
    world.fill(other)
    for _ in range(8):
        world.of(other).fact()
    # A source that both cite, whose revocation must stop at the tenant's edge.
    world.of(other).fact(shared := f"email:{tenant}-and-{other}")
    revoked = world.client(other, "curator").call("revoke_source", source=shared, reason="Forged.")
    assert len(revoked["memories"]) == 1
    assert answers() == before
    assert world.of(tenant).fact(shared)


@pytest.mark.parametrize("era", [LEGACY, MODERN])
def test_prompts_and_resources_are_the_same_for_everyone(world, era):
    def offered(client):
        prompts, resources = client.ask("prompts/list"), client.ask("resources/list")
        assert client.ask("resources/templates/list")["resourceTemplates"] == []
        return [
            *(client.ask("prompts/get", name=each["name"]) for each in prompts["prompts"]),
            *(client.ask("resources/read", uri=each["uri"]) for each in resources["resources"]),
        ]

    [text] = {json.dumps(offered(world.client(t, role, era))) for t in WORDS for role in ROLES}
    assert "workshop" in text
    assert not any(word in text for word in WORDS.values())
