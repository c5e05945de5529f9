"""A random sequence of calls, each made to a real store and foretold by the model."""
# ruff: noqa: E731, PT017

import json
import random
import re
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from itertools import count

from mnemo import Busy, ChainBroken, Mnemo, MnemoError, StoreUnavailable
from mnemo.audit import revoke as revoking
from mnemo.core.arguments import VersionRef
from mnemo.teams import remote_reads, tokens
from mnemo.upkeep.endpoint import Endpoint
from mnemo.upkeep.maintain import Upkeep
from mnemo.upkeep.questions import Question
from mnemo.warden import erasing, holds, shredding
from mnemo.warden.survey import Order, survey
from tests.events import room, small_brief
from tests.members import member
from tests.receiver import completion, receiving
from tests.support import brief
from tests.walks.model import Model, Plan, Text

SOURCES = [f"email:{name}" for name in "abcdefgh"]
WEIGHTS = {
    "remember": 5,
    "correct": 6,
    "patch": 3,
    "copy": 1,
    "forget": 1,
    "confirm": 2,
    "put_aside": 1,
    "import_roster": 2,
    "attach": 2,
    "propose": 3,
    "review": 3,
    "maintain": 1,
    "decide": 4,
    "prepare": 14,
    "export": 14,
    "revoke": 1,
    "reinstate": 2,
    "hold": 1,
    "erase": 1,
    "erase_person": 1,
    "restart": 1,
    "compete": 2,
    "read_from_afar": 2,
}


class Walk:
    """Each step does nothing if the store has nothing yet for it to act on."""

    def __init__(self, db, seed):
        self.db, self.random, self.model = db, random.Random(seed), Model()
        self.mnemo = Mnemo(db)
        self.plans, self.proposals, self.outcomes = [], [], Counter()
        self.erased_proposals = set()
        self.serial = count(1)
        self.just_before_the_lock = None
        for sort in ("room", "note", "event", "event", "simple"):
            self.remember(sort)

    def step(self):
        [name] = self.random.choices(list(WEIGHTS), list(WEIGHTS.values()))
        getattr(self, name)()
        assert not self.model.has_a_double_booking()

    def expect(self, name, call, allowed):
        """`allowed` is asked after the call, since another writer may get in just before it."""
        try:
            result = call()
        except (Busy, ChainBroken, StoreUnavailable):
            raise
        except MnemoError as refusal:
            assert not allowed(), f"{name} was refused: {refusal.as_text()}"
            self.outcomes[name, refusal.code] += 1
            return None
        finally:
            self.just_before_the_lock = None
        assert allowed(), f"{name} should have been refused"
        self.outcomes[name, "done"] += 1
        return result

    def remember(self, sort=None):
        sort = sort or self.random.choice(["note", "note", "room", "event", "simple"])
        text = self._text(sort)
        self._write("remember", sort, None, text, lambda: self._remember(self.mnemo, text))

    def correct(self, memory_id=None):
        if target := self._version_of(memory_id or self._any("note", "room", "event", "simple")):
            text = self._text(self.model.sorts[target[0]], other_than=target[0])
            if memory_id is None and self.model.sorts[target[0]] == "note":
                self._maybe_overtaken(lambda: self.correct(target[0]))
            self._write(
                "correct", None, target, text, lambda: self._correct(self.mnemo, target, text)
            )

    def patch(self):
        if target := self._version_of(self._any("room")):
            old, patch = self.model.last_text(target[0]), {"capacity": self.random.randint(10, 99)}
            content = json.dumps(json.loads(self.model.text(old).content) | patch)
            text = Text(content, self.random.choice(SOURCES))
            call = lambda: self.mnemo.correct(*target, source_refs=[text.source], patch=patch)
            self._write("patch", None, target, text, call, reusing=old)

    def copy(self):
        if memory_id := self._any("room"):
            old, patch = self.model.last_text(memory_id), {"name": self._word()}
            content = json.dumps(json.loads(self.model.text(old).content) | patch)
            text = Text(content, self.random.choice(SOURCES))
            call = lambda: self.mnemo.remember(
                None, None, [text.source], copy_of=memory_id, patch=patch
            )
            self._write("copy", "room", None, text, call, reusing=old)

    def forget(self):
        if target := self._version_of(self._any("note", "room", "event", "simple", "file")):
            old = self.model.text(self.model.head(target[0]))
            allowed = lambda: (
                target == self.model.head(target[0]) and old.content and not old.erased
            )
            if self.expect("forget", lambda: self.mnemo.forget(*target, "Over"), allowed):
                self.model.add(target[0], Text(""))

    def confirm(self):
        if target := self._version_of(self._any("note", "room")):
            source = self.random.choice(SOURCES)
            allowed = lambda: source not in self.model.revoked and self.model.is_sound([target])
            self.expect("confirm", lambda: self.mnemo.confirm(*target, [source]), allowed)

    def put_aside(self):
        one, other = (self._any("note", "room") for _ in range(2))
        if one != other:
            pair, source = [*map(self.model.head, (one, other))], self.random.choice(SOURCES)
            allowed = lambda: (
                source not in self.model.revoked and all(map(self.model.is_usable, pair))
            )
            call = lambda: self.mnemo.confirm(*pair[0], [source], distinct_from=other)
            self.expect("put_aside", call, allowed)

    def import_roster(self):
        memory_id = self._any("roster")
        target = self.model.head(memory_id) if memory_id else None
        names = json.loads(self.model.text(target).content) if target else []
        names = sorted([*names, *(f"{self._word()} {self._word()}" for _ in range(2))])
        table = "Name,Email\n" + "".join(
            f"{name},{name.split()[0]}@example.org\n" for name in names
        )
        # Its own source, so that no revocation reaches it and every erasure can carry it on.
        text = Text(json.dumps(names), "file:roster")
        call = lambda: self.mnemo.import_file(None, table, None, [text.source], *(target or ()))
        self._write("import", "roster", target, text, call)

    def attach(self, memory_id=None):
        target = self._version_of(memory_id or self.random.choice([self._any("file"), None]))
        data, name = self._word().encode(), f"{self._word()}.pdf"
        fields = {"schema": "attachment-v1", "filename": name, "size": len(data)}
        content = json.dumps(fields | {"sha256": sha256(data).hexdigest()}, separators=(",", ":"))
        text = Text(content, self.random.choice(SOURCES), file=data)
        call = lambda: self.mnemo.import_file(
            name, data.decode(), None, [text.source], *(target or ()), kind="attachment"
        )
        self._write("attach", "file", target, text, call)

    def propose(self):
        author, target = (
            member(self.mnemo, "author", "contributor"),
            self._version_of(self._any("note")),
        )
        target = self.random.choice([target, None])
        text = self._text("note", other_than=target and target[0])
        call = lambda: (
            self._correct(author, target, text) if target else self._remember(author, text)
        )
        if proposed := self.expect("propose", call, lambda: self._may_write(target, text)):
            self.proposals.append((proposed.proposal_id, target, text))

    def review(self):
        if self.proposals:
            proposal_id, target, text = self.proposals.pop(
                self.random.randrange(len(self.proposals))
            )
            if target:
                self._maybe_overtaken(lambda: self.correct(target[0]))
            call = lambda: self.mnemo.review_proposal(proposal_id, "approve")
            if proposal_id in self.erased_proposals:
                self.expect("approve", call, lambda: False)
            else:
                self._write("approve", "note", target, text, call)

    def maintain(self):
        """A model would keep one of two notes, and the other goes only by an approval in time."""
        kept, other = refs = [self._version_of(self._any("note")) for _ in range(2)]
        if kept is None or kept[0] == other[0]:
            return
        with receiving() as llm:
            llm.answer = lambda _: completion('{"verdict": "keep_first"}')
            upkeep = Upkeep(self.mnemo._caller, Endpoint.named(llm.url, "tiny"))
            about = tuple(VersionRef(**each) for each in _named(refs))
            proposal_id = upkeep.settle(Question("duplicate", about)).proposal_id
        assert bool(proposal_id) == bool(llm.posts) == all(map(self.model.is_usable, refs))
        if proposal_id:
            self._maybe_overtaken(lambda: self.correct(kept[0]))
            call = lambda: self.mnemo.review_proposal(proposal_id, "approve")
            if self.expect("maintain", call, lambda: self.model.is_usable(kept)):
                self.model.add(other[0], Text(""))
                self.model.forgotten_for.append((other[0], {kept, other}))

    def decide(self):
        if basis := [ref for _ in range(2) if (ref := self._version_of(self._any("note", "room")))]:
            self._maybe_overtaken(lambda: self._upset(basis))
            call = lambda: self.mnemo.record_decision("Go ahead", _named(basis))
            if done := self.expect("decide", call, lambda: self.model.is_sound(basis)):
                self.model.decisions.add(done.decision_id)

    def prepare(self, memory_id=None):
        if not (memory_id := memory_id or self._any("event", "event", "simple")):
            return
        is_full = self.model.sorts[memory_id] == "event"
        try:
            preview = self.mnemo.prepare_workshop(
                *self.model.head(memory_id), "replan" if is_full else "limit"
            )
        except MnemoError as refusal:
            assert not self._can_be_planned(memory_id), refusal.as_text()
            return
        if preview.plan_id:
            basis = [(item.memory_id, item.version) for item in preview.basis]
            assert self.model.is_sound(basis)
            assert set(self._handouts(self.model.head(memory_id))) <= set(basis)
            sessions = preview.sessions if is_full else ()
            booked = frozenset((self._room_of(memory_id), s.start, s.end) for s in sessions)
            follows = self.model.last_release.get(memory_id)
            self.plans = [
                *self.plans[-3:],
                Plan(preview.plan_id, memory_id, basis, booked, follows, is_full),
            ]

    def export(self, plan=None):
        if plan is None and self.plans:
            plan = self.random.choice(self.plans)
            self._maybe_overtaken(lambda: self._upset(plan.basis, rival_of=plan))
        if plan is None:
            return
        model, exported = self.model, []

        def allowed():
            latest = model.last_release.get(plan.brief)
            # Only the store knows if the plan that overtook this one was the very same.
            is_the_same = exported and exported[0].decision_id == latest
            is_next = not plan.is_full or plan.follows == latest or is_the_same
            return (
                model.is_sound(plan.basis)
                and is_next
                and not model.clashes(plan.brief, plan.bookings)
            )

        self.expect(
            "export", lambda: exported.append(self.mnemo.export_workshop(plan.plan_id)), allowed
        )
        for done in exported:
            if done.decision_id not in model.decisions:
                model.bookings[plan.brief] = plan.bookings
            model.last_release[plan.brief] = done.decision_id
            model.decisions.add(done.decision_id)

    def compete(self):
        """Two new events want one room, and both are prepared before either is exported."""
        text = self._text("event")
        for _ in range(2):
            text = replace(
                text, content=json.dumps(json.loads(text.content) | {"title": self._word()})
            )
            if done := self._write(
                "remember", "event", None, text, lambda t=text: self._remember(self.mnemo, t)
            ):
                self.prepare(done.memory_id)
        for plan in self.plans[-2:]:
            self.export(plan)

    def revoke(self, source=None):
        source = source or self.random.choice(SOURCES)
        self.expect("revoke", lambda: self.mnemo.revoke_source(source, "Wrong"), lambda: True)
        self.model.revoke(source)

    def reinstate(self):
        source = self.random.choice(sorted(self.model.revoked) or SOURCES)
        request = revoking.Reinstate(source=source, reason="Right after all")
        call = lambda: revoking.reinstate(self.mnemo._caller, request)
        self.expect("reinstate", call, lambda: source in self.model.revoked)
        self.model.revoked.pop(source, None)

    def hold(self, memory_id=None):
        tenant, memory_id = self.mnemo._caller.tenant, memory_id or self._any("note", "room")
        if memory_id in self.model.held:
            holds.release(tenant, memory_id)
            self.model.held.remove(memory_id)
        elif memory_id and not self.model.text(self.model.head(memory_id)).erased:
            holds.place(tenant, memory_id, "Dispute")
            self.model.held.add(memory_id)

    def erase(self):
        memory_id = self._any("note", "note", "room", "event", "simple", "file")
        if going := memory_id and self.model.going_with(memory_id):
            allowed = lambda: not self.model.holds_back(going)
            if self.expect("erase", lambda: self._erase(memory_id), allowed):
                self.model.erase(going)
                self.erased_proposals |= {
                    id_ for id_, target, _ in self.proposals if target in going
                }

    def erase_person(self):
        if memory_id := self._any("roster"):
            old = self.model.text(self.model.head(memory_id))
            leaving, *staying = json.loads(old.content)
            if staying:
                self.expect("erase_person", lambda: self._erase(memory_id, leaving), lambda: True)
                self.model.add(memory_id, Text(json.dumps(staying), old.source))
                texts = ((ref, self.model.text(ref)) for ref in self.model.refs())
                self.model.erase([ref for ref, text in texts if leaving in text.content])

    def read_from_afar(self):
        tokens.set_home(tenant := self.mnemo._caller.tenant, "eu")
        _, token = tokens.add_token(tenant, "Head office", "reader", "us")
        reply = remote_reads.answer(self.mnemo._caller, token, "schedule", {"start": "2000-01-01"})
        assert not re.search(r"Q\w{5}z", json.dumps(reply))
        assert {each["memory_id"] for each in reply["sessions"]} <= self.model.last_release.keys()
        self.model.remote_reads += 1

    def shred(self):
        """It would leave the other steps little to act on, so it is not drawn among them."""
        with (tenant := self.mnemo._caller.tenant).read() as log:
            tip = log.tip
        call = lambda: shredding.shred(tenant, tip, "Closed")
        if self.expect("shred", call, lambda: not self.model.held):
            self.model.erase(self.model.refs())
            self.model.revoked.clear()
            self.erased_proposals |= {id_ for id_, *_ in self.proposals}

    def restart(self):
        self.mnemo.close()
        self.mnemo = Mnemo(self.db)
        for plan in self.plans:
            self.expect(
                "export", lambda p=plan: self.mnemo.export_workshop(p.plan_id), lambda: False
            )
        self.plans = []

    def _maybe_overtaken(self, by):
        self.just_before_the_lock = by if self.random.random() < 0.35 else None

    def _upset(self, basis, rival_of=None):
        """Make a decision's facts stale, revoke them, or take its room."""
        ref = self.random.choice(sorted(self.model.under(basis), key=self.model.refs().index))
        rivals = [plan for plan in self.plans if rival_of and plan.brief != rival_of.brief]
        source, way = self.model.text(ref).source, self.random.random()
        if rivals and way < 0.5:
            self.export(rivals[-1])
        elif source in SOURCES and way > 0.9:
            self.revoke(source)
        elif self.model.sorts[ref[0]] == "roster":
            self.import_roster()
        elif self.model.sorts[ref[0]] == "file":
            self.attach(ref[0])
        else:
            self.correct(ref[0])

    def _write(self, name, sort, target, text, call, reusing=None):
        if done := self.expect(name, call, lambda: self._may_write(target, text, reusing)):
            self.model.sorts.setdefault(done.memory_id, sort)
            self._note_sources(done, target, text, reusing)
            self.model.add(done.memory_id, text)
            assert (done.memory_id, done.version) == self.model.head(
                target[0] if target else done.memory_id
            )
        return done

    def _note_sources(self, done, target, text, reusing):
        is_edit = target and not text.file  # a new file owes nothing to the last
        origin = reusing or (self.model.last_text(target[0]) if is_edit else None)
        fewest, most = self.model.trace(text, origin, is_patch=bool(reusing))
        own, *carried = self.mnemo.get_memory(done.memory_id, done.version).source_refs
        assert own == text.source
        assert fewest <= {own, *carried} <= most
        text.carried = frozenset(carried)

    def _may_write(self, target, text, reusing=None):
        model = self.model
        if reusing and (model.is_revoked(reusing) or model.text(reusing).erased):
            return False
        had = model.text(target) if target else Text("")
        added = [id_ for id_ in _handouts_in(text.content) if had.erased or id_ not in had.content]
        links = map(model.head, [*_links_in(text.content), *added])
        return (
            (target is None or target == model.head(target[0]))
            and text.source not in model.revoked
            and all(map(model.is_usable, (*text.basis, *map(model.head, text.links))))
            and all(model.text(ref).content and not model.text(ref).erased for ref in links)
        )

    def _can_be_planned(self, memory_id):
        head = self.model.head(memory_id)
        links = _links_in(self.model.text(head).content)
        return self.model.is_sound([head, *map(self.model.head, links), *self._handouts(head)])

    def _handouts(self, brief):
        heads = map(self.model.head, _handouts_in(self.model.text(brief).content))
        return [ref for ref in heads if (text := self.model.text(ref)).content and not text.erased]

    def _room_of(self, memory_id):
        return _links_in(self.model.text(self.model.head(memory_id)).content)[0]

    def _remember(self, who, text):
        links = [{"relation": "see", "memory_id": id_} for id_ in text.links]
        return who.remember(
            self._word(), text.content, [text.source], based_on=_named(text.basis), links=links
        )

    def _correct(self, who, target, text):
        return who.correct(
            *target, text.content, [text.source], self._word(), based_on=_named(text.basis)
        )

    def _erase(self, memory_id, person=None):
        tenant = self.mnemo._caller.tenant
        with tenant.read() as log:
            shown = survey(log, Order(memory_id, "Asked", person))
        return erasing.erase(tenant, shown)

    def _text(self, sort, other_than=None):
        word, source = self._word(), self.random.choice(SOURCES)
        if sort == "note":
            under = self.random.choice([self._any("note", "room"), None])
            basis = (self._version_of(under),) if under and under != other_than else ()
            end = None if other_than else self._any("note", "room", "file")
            # Shared words would carry a source on.
            return Text(f"{word}.", source, basis, links=(end,) if end else ())
        if sort == "event":
            roster = self._any("roster")
            people = {"roster": roster} if roster and self.random.random() < 0.5 else {}
            slides = self.random.choice([self._any("file"), None])
            talk = {"id": "talk", "handouts": [slides] if slides else []}
            fields = small_brief(talk, title=word, resources={"a": self._any("room")}, **people)
        else:
            fields = room(word) if sort == "room" else brief(title=word, capacity=6)
        return Text(json.dumps(fields), source)

    def _any(self, *sorts):
        """Mostly an early one, so that steps meet on the same few memories."""
        sort = self.random.choice(sorts)
        found = [id_ for id_, each in self.model.sorts.items() if each == sort]
        return found[min(int(self.random.expovariate(0.8)), len(found) - 1)] if found else None

    def _version_of(self, memory_id):
        """Now and then, one that is out of date."""
        if memory_id is None:
            return None
        _, last = self.model.head(memory_id)
        return memory_id, max(1, last - (self.random.random() < 0.1))

    def _word(self):
        """Never the same twice, so that no text passes for a copy of another."""
        return "Q" + "".join("aeioubdfgk"[int(digit)] for digit in f"{next(self.serial):05}") + "z"


def _named(refs):
    return [{"memory_id": memory_id, "version": version} for memory_id, version in refs]


def _links_in(content):
    fields = json.loads(content) if content.startswith("{") else {}
    return [*fields.get("resources", {}).values(), *filter(None, [fields.get("roster")])]


def _handouts_in(content):
    fields = json.loads(content) if content.startswith("{") else {}
    return [id_ for activity in fields.get("activities", ()) for id_ in activity["handouts"]]
