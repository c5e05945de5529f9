import platform
import re
import sys
from types import SimpleNamespace

import pytest

from mnemo.semantic.background import DEFAULT_MODEL
from mnemo.semantic.model_files import locate

OFFERED = ["tokenizer.json", "onnx/model_quint8_avx2.onnx", "onnx/model_qint8_arm64.onnx"]


@pytest.fixture
def revisions(monkeypatch, tmp_path):
    """Stand in for the Hub's client, and collect the revisions that it is asked for."""
    asked = set()

    def download(_, file, revision):
        asked.add(revision)
        (tmp_path / "onnx").mkdir(exist_ok=True)
        (tmp_path / file).touch()
        return tmp_path / file

    hub = SimpleNamespace(
        hf_hub_download=download,
        list_repo_files=lambda _, revision: asked.add(revision) or OFFERED,
        try_to_load_from_cache=lambda *_, revision: asked.add(revision),
    )
    monkeypatch.setitem(sys.modules, "huggingface_hub", hub)
    return asked


@pytest.mark.parametrize(("machine", "form"), [("x86_64", "avx2"), ("aarch64", "arm64")])
def test_the_default_model_is_one_commit_in_this_machines_form(
    revisions, monkeypatch, machine, form
):
    monkeypatch.setattr(platform, "machine", lambda: machine)
    assert locate(DEFAULT_MODEL).graph.stem.endswith(form)
    [revision] = revisions
    assert re.fullmatch("[0-9a-f]{40}", revision)


def test_a_name_may_give_its_own_revision(revisions):
    locate(f"{DEFAULT_MODEL}@v2")
    assert revisions == {"v2"}
