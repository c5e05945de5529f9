import json

import pytest

from mnemo.model.personal import content_without_details, gives_details, without_contacts


@pytest.mark.parametrize(
    "contact",
    [
        "ann.lee+work@mail.example.org",
        "ÉLODIE@ÉCOLE.EXAMPLE",
        "o'neil@example.org",
        "ann%40example.org",
        "ann [at] example.org",
        "06 12 34 56 78",
        "06.12.34.56.78",
        "0612345678",
        "+33 (0)6 12 34 56 78",
        "+44 7700 900123",
        "07700 900123",
        "(202) 555-0143",
        "202-555-0143",
    ],
)
def test_a_contact_is_replaced_whole(contact):
    assert without_contacts(f"Ask: {contact}. Soon.") == "Ask: [•••]. Soon."


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-15 09:00",
        "01.03.2027 10:00, 02-03-2027 11",
        "09.00-10.30 11.00",
        "2027-03-15T09:00:00.000+00:00",
        "It costs 1 200 000 000 € or 1,200.50.",
        "lunch@12.30, @mnemo, 3 @ 4.50",
        "mem_0123456789012345",
        "FR76 3000 6000 0112 3456 7890 189",
        "We will fill the hall.",
    ],
)
def test_other_text_is_left_alone(text):
    assert not gives_details(text)


def test_json_stays_json_however_an_address_was_spelt():
    escaped = r'{"to": "Hi\nann\u0040example.org", "bo@example.org": 1}'
    assert json.loads(content_without_details(escaped)) == {"to": "Hi\n[•••]", "[•••]": 1}
    assert "ann" not in content_without_details('{"to": "ann@example.org", "to": "nobody"}')
    assert content_without_details(spaced := '{ "seats" : 12 }') == spaced


@pytest.mark.parametrize("odd", [None, 3, "text", [1, [2]], {"a": None}])
def test_a_fact_that_was_never_validated_is_no_obstacle(odd):
    for schema in ("workshop-brief-v2", "roster-v1", "resource-v1"):
        fields = dict.fromkeys(("people", "resources", "activities", "roster", "busy"), odd)
        text = json.dumps({"schema": schema, "name": "ann@example.org", **fields})
        assert json.loads(content_without_details(text))["name"] == "[•••]"
