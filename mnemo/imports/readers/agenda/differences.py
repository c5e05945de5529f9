"""What an agenda changed in the activities of the version before."""

from mnemo.imports.readers.agenda.keys import Fields
from mnemo.imports.readers.results import Changed, Differences, Named


def differences(old: Fields, new: Fields) -> Differences:
    before, after = _with_their_pins(old), _with_their_pins(new)
    changed = [
        Changed(id=id_, name=now["title"], fields=fields)
        for id_, now in after.items()
        if id_ in before and (fields := _changed_fields(before[id_], now))
    ]
    came, left = (
        [Named(id=id_, name=each["title"]) for id_, each in these.items() if id_ not in those]
        for these, those in ((after, before), (before, after))
    )
    return Differences.of(came, left, changed)


def _changed_fields(before: Fields, after: Fields) -> list[str]:
    names = (name for name in before | after if name != "imported")
    return [name for name in names if before.get(name) != after.get(name)]


def _with_their_pins(fields: Fields) -> dict[str, Fields]:
    pins = {pin["session"]: pin for pin in fields.get("pins") or []}
    return {each["id"]: each | {"pin": pins.get(each["id"])} for each in fields["activities"]}
