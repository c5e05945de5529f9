"""The two kinds of model: one turns a text into vectors, one scores a text against a question."""

import os
from collections.abc import Sequence

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from mnemo.semantic.model_files import ModelFiles

Floats = NDArray[np.float32]

_PASSAGE_TOKENS = 128
_PASSAGE_OVERLAP = 16
_MAX_PASSAGES = 8
_PAIR_TOKENS = 256
# More than the models can read, and a bound on the tokenizer's work.
_CHARACTERS_READ = 6000
_MAX_THREADS = 4

# Questions about nothing. A vague note is close to all of them, and to every real one too.
_EMPTY_QUESTIONS = (
    *("What is it?", "Where is that?", "When does it happen?", "Who is that?", "How much is it?"),
    *("How many are there?", "Why is that so?", "How does one do that?", "Which one is it?"),
    *("Qu'est-ce que c'est ?", "Où est-ce ?", "C'est quand ?", "Qui est-ce ?", "Pourquoi ?"),
    *("Combien y en a-t-il ?", "Comment fait-on ?"),
)
_UNRELATED_TEXTS = (
    "The glacier has retreated since the last survey.",
    "Simmer the lentils with a bay leaf.",
    "The committee postponed its vote on the tariff.",
    "Her violin needs a new bridge.",
    "A penalty was awarded in extra time.",
    "The compiler rejects this loop.",
)
_USUAL_UNRELATED_COSINE = 0.1


class _Network:
    def __init__(self, files: ModelFiles, tokens: int, overlap: int = 0) -> None:
        self.tokenizer = Tokenizer.from_file(str(files.tokenizer))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(tokens, stride=overlap)
        options = onnxruntime.SessionOptions()
        # Half of the cores, idle between calls: the server has requests to answer meanwhile.
        options.intra_op_num_threads = max(1, min(_MAX_THREADS, (os.cpu_count() or 1) // 2))
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(
            str(files.graph), options, providers=["CPUExecutionProvider"]
        )
        self._inputs = [each.name for each in self._session.get_inputs()]

    def run(self, text: Encoding) -> Floats:
        """Run the model on one text. In a batch, an int8 model's output depends on the others."""
        known = {
            "input_ids": text.ids,
            "attention_mask": text.attention_mask,
            "token_type_ids": text.type_ids,
        }
        feed = {name: np.array([known[name]], np.int64) for name in self._inputs}
        return np.asarray(self._session.run(None, feed)[0][0], np.float32)


class Encoder:
    """An embedding model.

    `floor` is how much higher than usual this model's cosine is for two unrelated texts.
    """

    def __init__(self, files: ModelFiles) -> None:
        self.id = files.fingerprint()
        self._network = _Network(files, _PASSAGE_TOKENS, _PASSAGE_OVERLAP)
        self._first_token = bool(files.settings.get("pooling_mode_cls_token"))
        prompts = files.settings.get("prompts") or {}
        self._query_prompt = prompts.get("query", "")
        self._passage_prompt = prompts.get("document") or prompts.get("passage", "")
        self.empty_question: Floats = np.mean([self.question(q) for q in _EMPTY_QUESTIONS], axis=0)
        unrelated = np.vstack([self.passages(text) for text in _UNRELATED_TEXTS])
        cosines = (unrelated @ unrelated.T)[np.triu_indices(len(unrelated), 1)]
        self.floor = max(0.0, float(cosines.mean()) - _USUAL_UNRELATED_COSINE)
        if unrelated.shape[1] < 2 or not cosines.max() < 0.999:
            raise ValueError("this model does not tell texts apart")

    def question(self, text: str) -> Floats:
        return self._vector(self._network.tokenizer.encode(self._query_prompt + text))

    def passages(self, text: str) -> Floats:
        """Return a unit vector for each passage at the start of the text."""
        first = self._network.tokenizer.encode(self._passage_prompt + text[:_CHARACTERS_READ])
        return np.vstack(
            [self._vector(each) for each in [first, *first.overflowing][:_MAX_PASSAGES]]
        )

    def _vector(self, text: Encoding) -> Floats:
        output = self._network.run(text)
        if output.ndim > 1:
            output = output[0] if self._first_token else output.mean(axis=0)
        return np.asarray(output / np.linalg.norm(output), np.float32)


class Reranker:
    def __init__(self, files: ModelFiles) -> None:
        self._network = _Network(files, _PAIR_TOKENS)
        self.scores("Is it one?", _UNRELATED_TEXTS[:1])

    def scores(self, question: str, texts: Sequence[str]) -> list[float]:
        """Return a logit for each text, higher if it answers the question."""
        encode = self._network.tokenizer.encode
        pairs = (encode(question, text[:_CHARACTERS_READ]) for text in texts)
        return [self._network.run(pair).item() for pair in pairs]
