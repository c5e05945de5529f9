"""However a roster is laid out, spelt and saved, the same people come in, with no question."""

import random

import pytest

from tests.imports.files import send, stored
from tests.imports.roster_shapes import FIELDS, OFFER, as_file, as_rows, pupils

ABSENT = {"email": None, "group": None, "status": "attending", "remote": False, "timezone": None}


@pytest.mark.parametrize("seeds", [range(n, n + 20) for n in range(0, 80, 20)], ids=str)
def test_a_roster_in_any_shape_is_read_back(mnemo, seeds):
    for seed in seeds:
        draw = random.Random(seed)
        people = pupils(draw)
        fields = draw.sample(list(FIELDS), draw.randrange(len(FIELDS) + 1))
        reply = send(mnemo, as_file(draw, as_rows(draw, people, fields)), activities=OFFER)
        assert read_from(stored(mnemo, reply)) == written(people, fields), f"seed {seed}"


def written(people, fields):
    return [
        {name: getattr(p, name) if name in fields else absent for name, absent in ABSENT.items()}
        | {
            "name": p.name,
            "choices": p.choices,
            "tags": [f"year {p.year}"] if "year" in fields else [],
            "friends": [p.friend] if p.friend and "friend" in fields else [],
        }
        for p in people
    ]


def read_from(roster):
    assert roster["ranked"]
    names = {p["id"]: p["name"] for p in roster["people"]}
    pairs = [sorted(pair, key=list(names).index) for pair in roster.get("together", [])]
    return [
        {name: p.get(name, absent) for name, absent in ABSENT.items()}
        | {
            "name": p["name"],
            "choices": p.get("choices"),
            "tags": [tag.lower() for tag in p.get("tags", [])],
            "friends": [names[other] for one, other in pairs if one == p["id"]],
        }
        for p in roster["people"]
    ]
