from typing import get_args

from mnemo.exports.formats.registry import FORMATS, ExportFormat, describe_formats


def test_each_format_that_can_be_asked_for_has_a_row():
    assert set(get_args(ExportFormat)) == set(FORMATS)


def test_a_new_format_is_described_beside_those_of_the_same_purpose(monkeypatch):
    for name in ("one", "other"):
        monkeypatch.setitem(FORMATS, name, FORMATS["text"]._replace(purpose="for slides"))
    assert describe_formats().endswith("; `one` or `other` for slides.")
