"""The marks on the fields that hold a key."""

from typing import Annotated

import pytest

from mnemo.common.content import as_json
from mnemo.common.validation import Input
from mnemo.core.queries.links import link
from mnemo.errors import InvalidInput
from mnemo.model.event.brief import SESSION_LISTS, Activity, Delay, FullBrief, Keys, Pin
from mnemo.model.event.keys import KeyOf, fields_containing, key_fields, references_in
from mnemo.store.search.meaning import meaning_of
from tests.events import room, roster, small_brief


class Shift(Input):
    note: str = ""
    staff: Annotated[Keys, KeyOf.PERSON] | None = None


class Rota(Input):
    not_with: Annotated[Keys, KeyOf.ACTIVITY] = []
    shifts: list[Shift] = []
    by_room: dict[str, Shift | str] = {}


def test_marks_are_found_through_unions_lists_and_mappings():
    rota = Rota.parse(
        {
            "not_with": ["clay"],
            "shifts": [{"note": "free"}, {"staff": ["ana", "bo"]}],
            "by_room": {"hall": {"staff": ["cy"]}, "lab": "mem_1"},
        }
    )
    assert list(references_in(rota)) == [
        ("not_with", "clay", KeyOf.ACTIVITY),
        ("shifts[1].staff", "ana", KeyOf.PERSON),
        ("shifts[1].staff", "bo", KeyOf.PERSON),
        ("by_room.hall.staff", "cy", KeyOf.PERSON),
    ]
    assert key_fields(Rota, KeyOf.PERSON) == {"staff"}
    assert fields_containing(Rota, KeyOf.PERSON) == ("shifts", "by_room")


@pytest.mark.parametrize("model", [Activity, Pin, Delay])
def test_no_field_of_keys_is_left_unmarked(model):
    keyed = {name for name, field in model.model_fields.items() if "_check_key" in repr(field)}
    assert keyed - key_fields(model, *KeyOf) == ({"id"} if model is Activity else set())


def test_the_items_of_the_session_lists_call_their_key_session():
    """Moving dates and erasing read it by that name."""
    assert {"pins", "delays"} <= set(SESSION_LISTS)
    assert key_fields(FullBrief, KeyOf.SESSION) == {"session"}


@pytest.mark.parametrize(
    ("activity", "fields", "path", "kind"),
    [
        ({"rooms": ["ana"]}, {}, "activities[0].rooms", KeyOf.ROOM),
        ({"led_by": ["hall"]}, {}, "activities[0].led_by", KeyOf.PERSON),
        ({"needs": ["hall"]}, {}, "activities[0].needs", KeyOf.PERSON_OR_EQUIPMENT),
        ({"after": ["hall"]}, {}, "activities[0].after", KeyOf.ACTIVITY),
        ({}, {"pins": [{"session": "talk", "room": "ana"}]}, "pins[0].room", KeyOf.ROOM),
        ({}, {"delays": [{"session": "x/b", "minutes": 5}]}, "delays[0].session", KeyOf.SESSION),
    ],
)
def test_a_key_must_name_something_of_its_kind(activity, fields, path, kind):
    resources = {"hall": room(), "ana": {"kind": "person", "name": "Ana"}}
    brief = small_brief({"id": "talk", **activity}, resources=resources, **fields)
    with pytest.raises(InvalidInput, match=kind.value) as refusal:
        link(FullBrief.parse(brief), {}.get)
    assert [each["field"] for each in refusal.value.details["problems"]] == [path]


def test_resource_keys_are_indexed_and_the_ids_of_activities_and_participants_are_not():
    talk = {"id": "talk", "rooms": ["attic"], "led_by": ["zoe"], "after": ["breakfast"]}
    brief = small_brief(talk, roster=roster(2, apart=[["xavier", "yann"]]))
    words = set(meaning_of(as_json(brief)).split(", "))
    assert words & {"attic", "zoe", "breakfast", "xavier", "yann"} == {"attic", "zoe"}
