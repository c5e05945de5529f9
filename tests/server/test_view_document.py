"""The view's document, as a host fetches it. `tests/browser/chat` runs it."""

import pytest

from mnemo.server.view.linker import link
from tests.server.clients import LEGACY, MODERN, Wire


@pytest.mark.parametrize(("era", "not_found"), [(LEGACY, -32002), (MODERN, -32602)])
def test_a_host_finds_one_document_that_fetches_nothing(durable, era, not_found):
    host = Wire(durable, era)
    uri = host.tools()["prepare_workshop"]["_meta"]["ui"]["resourceUri"]
    [view] = host.ask("resources/read", uri=uri)["contents"]
    assert view["mimeType"] == "text/html;profile=mcp-app"
    assert [view["text"].count(tag) for tag in ("<link", "<script", "</script")] == [0, 1, 1]
    unknown = host.message(host.post("resources/read", {"uri": "ui://mnemo/other"}))
    assert unknown["error"]["code"] == not_found


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('import * as all from "./b.js";', "a.js cannot be linked"),
        ("export default 1;", "a.js cannot be linked"),
        ('import { a } from "./a.js";', "cycle"),
    ],
)
def test_a_module_that_would_not_run_in_the_view_is_refused(source, cause):
    with pytest.raises(ValueError, match=cause):
        link("a.js", lambda _path: source, also=[], stand_ins={})
