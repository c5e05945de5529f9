"""Finding a model's files: in a folder, in the download cache, or on the Hugging Face Hub."""

import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# Smallest first: the int8 forms answer as well, in a quarter of the memory.
_GRAPHS = (
    "onnx/model_quantized.onnx",
    "onnx/model_quint8_avx2.onnx",
    "onnx/model.onnx",
    "model_quantized.onnx",
    "model.onnx",
)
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
    if model.count("/") != 1 or model.startswith((".", "/", "~")):
        raise ModelUnavailable("it is neither a folder nor a name such as owner/model")
    return _cached(model) or _downloaded(model)


def _in_folder(folder: Path) -> ModelFiles:
    graph = next((folder / name for name in _GRAPHS if (folder / name).is_file()), None)
    if graph is None or not (folder / _TOKENIZER).is_file():
        raise ModelUnavailable(f"its folder needs {_TOKENIZER} and model.onnx or onnx/model.onnx")
    settings: dict[str, Any] = {}
    for name in _SETTINGS:
        with suppress(FileNotFoundError):
            settings |= json.loads((folder / name).read_text("utf-8-sig"))
    return ModelFiles(graph, folder / _TOKENIZER, settings)


def _cached(name: str) -> ModelFiles | None:
    """Find a model in the download cache, without using the network."""
    from huggingface_hub import try_to_load_from_cache

    tokenizer = try_to_load_from_cache(name, _TOKENIZER)
    try:
        return _in_folder(Path(tokenizer).parent) if isinstance(tokenizer, str) else None
    except ModelUnavailable:
        return None


def _downloaded(name: str) -> ModelFiles:
    from huggingface_hub import hf_hub_download, list_repo_files

    try:
        offered = set(list_repo_files(name))
        graph = next((each for each in _GRAPHS if each in offered), None)
        if graph is not None:
            # The tokenizer comes last: once it is in the cache, so is the rest.
            wanted = (graph, *sorted(offered.intersection(_SETTINGS)), _TOKENIZER)
            paths = [hf_hub_download(name, each) for each in wanted]
    except Exception as error:  # the Hub's client raises its own errors, and its HTTP library's
        raise ModelUnavailable("it could not be downloaded") from error
    if graph is None:
        raise ModelUnavailable("its repository offers no ONNX file")
    return _in_folder(Path(paths[-1]).parent)
