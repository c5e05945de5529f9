"""The embedding models lent to the rivals, from `models/` in their folder: none downloads any."""

from pathlib import Path

ENGLISH = "all-MiniLM-L6-v2"
MULTILINGUAL = "paraphrase-multilingual-MiniLM-L12-v2"


def lend(installed: Path, model: str, cache: Path, weights: str = "model.onnx") -> None:
    """Put a model's files where a server keeps its download."""
    folder = installed / "models" / model
    cache.mkdir(parents=True)
    (cache / weights).symlink_to((folder / "model.onnx").resolve(strict=True))
    for file in folder.glob("*.json"):
        (cache / file.name).symlink_to(file)
