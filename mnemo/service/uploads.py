"""How a file and what is said about it arrive in a call, read as leniently as is safe."""

from typing import Annotated

from pydantic import BeforeValidator
from pydantic_core import from_json

from mnemo.records.validation import refuse
from mnemo.service.folder import MAX_FILE_BYTES

_MOST_ANSWERS = 500
_LONGEST_HEADER = 1000


def _check_file_text(value: object) -> object:
    if not isinstance(value, str) or not value.strip():
        raise refuse("blank", "the contents of a file that is not empty")
    # Base64 takes four characters for three bytes, and may be broken into lines.
    if len(value) > MAX_FILE_BYTES * 1.4:
        raise refuse("too_large", f"a file of at most {MAX_FILE_BYTES >> 20} MiB")
    return value


def _from_json_text(value: object) -> object:
    """Some clients send a list or an object as its JSON text."""
    try:
        return from_json(value) if isinstance(value, str) else value
    except (ValueError, TypeError):
        return value


def _as_list(value: object) -> object:
    value = _from_json_text(value)
    return list(value) if isinstance(value, tuple) else value


def _as_answers(value: object) -> object:
    value = _from_json_text(value)
    if isinstance(value, dict) and len(value) <= _MOST_ANSWERS:
        listed = [each if isinstance(each, list) else [each] for each in value.values()]
        words = [*value, *(word for each in listed for word in each if word is not None)]
        if all(isinstance(word, str) and len(word) <= _LONGEST_HEADER for word in words):
            return value
    raise refuse("columns", 'an object of roles by header, such as {"Pupil": "name"}')


FileText = Annotated[str, BeforeValidator(_check_file_text)]
Answers = Annotated[dict[str, object], BeforeValidator(_as_answers)]
AsList = BeforeValidator(_as_list)
