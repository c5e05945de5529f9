"""Finding a model's files: in a folder, in the download cache, or on the Hugging Face Hub."""

import hashlib
import json
import platform
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# The thresholds of recall were chosen for these weights, and a repository can change.
_REVISIONS = {
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    )
}
_TOKENIZER = "tokenizer.json"
_SETTINGS = ("1_Pooling/config.json", "config_sentence_transformers.json")


class ModelUnavailable(Exception):
    """A model cannot be loaded. The message names no path, since a caller may read it."""


@dataclass(frozen=True)
class ModelFiles:
    graph: Path
    tokenizer: Path
    settings: dict[str, Any]

    def fingerprint(self) -> str:
        """Hash the weights, to tie vectors to them whatever name they were loaded under."""
        with self.graph.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def locate(model: str) -> ModelFiles:
    folder = Path(model).expanduser()
    if folder.is_dir():
        return _in_folder(folder)
    name, _, revision = model.partition("@")
    if name.count("/") != 1 or name.startswith((".", "/", "~")):
        raise ModelUnavailable("it is neither a folder nor a name such as owner/model")
    pinned = revision or _REVISIONS.get(name)
    return _cached(name, pinned) or _downloaded(name, pinned)


def _graphs() -> tuple[str, ...]:
    """List the files to look for. The int8 forms answer as well, in a quarter of the memory."""
    is_arm = platform.machine().lower() in ("arm64", "aarch64")
    return (
        "onnx/model_quantized.onnx",
        "onnx/model_qint8_arm64.onnx" if is_arm else "onnx/model_quint8_avx2.onnx",
        "onnx/model.onnx",
        "model_quantized.onnx",
        "model.onnx",
    )


def _in_folder(folder: Path) -> ModelFiles:
    graph = next((folder / name for name in _graphs() if (folder / name).is_file()), None)
    if graph is None or not (folder / _TOKENIZER).is_file():
        raise ModelUnavailable(f"its folder needs {_TOKENIZER} and model.onnx or onnx/model.onnx")
    settings: dict[str, Any] = {}
    for name in _SETTINGS:
        with suppress(FileNotFoundError):
            settings |= json.loads((folder / name).read_text("utf-8-sig"))
    return ModelFiles(graph, folder / _TOKENIZER, settings)


def _cached(name: str, revision: str | None) -> ModelFiles | None:
    """Find a model in the download cache, without using the network."""
    from huggingface_hub import try_to_load_from_cache

    tokenizer = try_to_load_from_cache(name, _TOKENIZER, revision=revision)
    try:
        return _in_folder(Path(tokenizer).parent) if isinstance(tokenizer, str) else None
    except ModelUnavailable:
        return None


def _downloaded(name: str, revision: str | None) -> ModelFiles:
    from huggingface_hub import hf_hub_download, list_repo_files

    try:
        offered = set(list_repo_files(name, revision=revision))
        graph = next((each for each in _graphs() if each in offered), None)
        if graph is not None:
            # The tokenizer comes last: once it is in the cache, so is the rest.
            wanted = (graph, *sorted(offered.intersection(_SETTINGS)), _TOKENIZER)
            paths = [hf_hub_download(name, each, revision=revision) for each in wanted]
    except Exception as error:  # the Hub's client raises its own errors, and its HTTP library's
        raise ModelUnavailable("it could not be downloaded") from error
    if graph is None:
        raise ModelUnavailable("its repository offers no ONNX file")
    return _in_folder(Path(paths[-1]).parent)
