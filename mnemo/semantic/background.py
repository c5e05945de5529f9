"""Load a process's models and embed new memories, in a background thread."""

import logging
import threading
import time
from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Protocol, TypeVar

from mnemo.errors import MnemoError
from mnemo.semantic import embed
from mnemo.semantic.model_files import ModelFiles, ModelUnavailable, locate
from mnemo.store.tenant import Tenant

if TYPE_CHECKING:
    from mnemo.semantic.models import Encoder, Reranker

logger = logging.getLogger(__name__)

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
NO_MODEL = "none"

_LIBRARIES = ("onnxruntime", "tokenizers", "huggingface_hub")
_NOT_INSTALLED = "the extra `semantic` is not installed"
_LOADING_TIMEOUT_SECONDS = 10
# Other processes may write to the store, and cannot wake this one.
_POLL_SECONDS = 2

Model = TypeVar("Model")


class Progress(Protocol):
    def __call__(self, done: int, total: int, /) -> None: ...


class Semantics:
    """Holds the models and runs the embedding thread.

    With no model it does nothing. After any failure, recall still works by keywords.
    """

    def __init__(
        self,
        model: str | None = None,
        reranker: str | None = None,
        progress: Progress = lambda _done, _total: None,
    ) -> None:
        self._names = [None if name in ("", NO_MODEL) else name for name in (model, reranker)]
        self._progress = progress
        self.encoder: Encoder | None = None
        self.reranker: Reranker | None = None
        self.why_no_encoder = "no model is in use"
        self.why_no_reranker: str | None = None
        self._waiting: dict[Tenant, None] = {}
        self._watched: list[Tenant] = []
        self._loaded, self._wake, self._closed = (threading.Event() for _ in range(3))
        self._thread: threading.Thread | None = None
        self._is_downloading = False
        self._loading_deadline = time.monotonic() + _LOADING_TIMEOUT_SECONDS
        if any(self._names) and all(map(find_spec, _LIBRARIES)):
            self.why_no_encoder = "the model is still loading"
            self._thread = threading.Thread(target=self._work, name="embeddings", daemon=True)
            self._thread.start()
            return
        if any(self._names):
            self.why_no_encoder = _NOT_INSTALLED
        self._loaded.set()

    def watch(self, tenant: Tenant) -> None:
        """Keep a durable store embedded, whoever writes to it."""
        self._watched.append(tenant)
        self.follow(tenant)

    def follow(self, tenant: Tenant) -> None:
        """Ask the thread to embed anything new in a tenant, without waiting."""
        if self._thread is not None and self._thread.is_alive():
            self._waiting[tenant] = None
            self._wake.set()

    def wait_until_loaded(self, *, for_good: bool = False) -> None:
        """Wait for the models to load: until a short deadline, or `for_good`.

        The deadline is long enough for a model on disk, but not for a download.
        """
        self._loaded.wait(None if for_good else max(0, self._loading_deadline - time.monotonic()))

    def catch_up(self, tenant: Tenant) -> int:
        """Embed what is left in the caller's own thread, and return how many that was."""
        self.wait_until_loaded(for_good=True)
        if self.encoder is None:
            return 0
        embedded = self._embed(tenant, self.encoder)
        embed.drop_other_models(tenant, self.encoder)
        return embedded

    def close(self) -> None:
        self._closed.set()
        self._wake.set()
        # A process can end in the middle of a download, but not safely in that of a model's run.
        if self._thread is not None and not self._is_downloading:
            self._thread.join(_LOADING_TIMEOUT_SECONDS)

    def _work(self) -> None:
        try:
            self._load()
        finally:
            self._loaded.set()
        tidied: set[Tenant] = set()
        while self.encoder is not None and not self._closed.is_set():
            self._wake.wait(_POLL_SECONDS)
            self._wake.clear()
            waiting = [self._waiting.popitem()[0] for _ in range(len(self._waiting))]
            for tenant in dict.fromkeys([*self._watched, *waiting]):
                try:
                    self._embed(tenant, self.encoder)
                    if tenant in self._watched and tenant not in tidied:
                        embed.drop_other_models(tenant, self.encoder)
                        tidied.add(tenant)
                except MnemoError as error:
                    # The store is busy, read-only or closed. A watched one is tried again.
                    logger.debug("Embedding paused: %s", error.message)
                    self._closed.wait(_POLL_SECONDS if tenant in self._watched else 0)

    def _embed(self, tenant: Tenant, encoder: "Encoder") -> int:
        with tenant.read() as log:
            total, done = embed.count_pending(log, encoder), 0
        for count in embed.catch_up(tenant, encoder) if total else ():
            done += count
            self._progress(done, max(done, total))
            if self._closed.is_set():
                break
        return done

    def _load(self) -> None:
        def encoder(files: ModelFiles) -> "Encoder":
            from mnemo.semantic.models import Encoder

            return Encoder(files)

        def reranker(files: ModelFiles) -> "Reranker":
            from mnemo.semantic.models import Reranker

            return Reranker(files)

        model_name, reranker_name = self._names
        self.encoder, why = _loaded("model", model_name, self._locate, encoder)
        self.why_no_encoder = why or "no model is in use"
        self.reranker, self.why_no_reranker = _loaded(
            "reranker", reranker_name, self._locate, reranker
        )

    def _locate(self, name: str) -> ModelFiles | None:
        """Find or download a model's files. Return None if this object was closed meanwhile."""
        self._is_downloading = True
        try:
            files = locate(name)
        finally:
            self._is_downloading = False
        return None if self._closed.is_set() else files


def _loaded(
    role: str,
    name: str | None,
    find: Callable[[str], ModelFiles | None],
    build: Callable[[ModelFiles], Model],
) -> tuple[Model | None, str | None]:
    if name is None:
        return None, None
    try:
        if (files := find(name)) is None:
            return None, None
        model = build(files)
    except Exception as error:  # ONNX Runtime and tokenizers raise plain exceptions
        cause = str(error) if isinstance(error, ModelUnavailable) else "its files cannot be run"
        detail = error.__cause__ if isinstance(error, ModelUnavailable) else error
        said = f" ({str(detail).strip().partition(chr(10))[0][:200]})" if detail else ""
        logger.warning("Recall goes without the %s %s: %s%s.", role, name, cause, said)
        return None, f"the {role} is unavailable, as {cause}"
    logger.info("Recall uses the %s %s.", role, name)
    return model, None
