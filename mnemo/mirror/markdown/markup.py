"""Escape users' text for file names, headings and links."""

import re
from hashlib import sha256

from mnemo.common.normal_forms import normalize
from mnemo.common.text import one_line, without_special_letters

# With Obsidian's own marks: %%comments%%, ==highlights==, $maths$, #tags and ^blocks.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$%=^@]|:(?=//)|(?<=www)\.")
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
_MAX_SLUG = 48


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text).strip())


def unescaped(markup: str) -> str:
    return _ESCAPED.sub(r"\1", markup)


def link(title: str, target: str, status: str) -> str:
    state = "" if status == "current" else f" ({status})"
    return f"[{escaped(title) or 'Untitled'}]({target}){state}"


def file_name(title: str, memory_id: str) -> str:
    """Build a file name in lower-case ASCII, ending with the id, which is safe on any system."""
    words = re.findall("[a-z0-9]+", without_special_letters(title))
    slug = "-".join(words)[:_MAX_SLUG].rstrip("-") or "memory"
    if not memory_id.islower():  # Mnemo 1.x may have given another memory the same in another case
        slug += f"-{check(memory_id.encode().hex())}"
    return f"{slug}-{memory_id}.md"


def check(text: str) -> str:
    """Hash generated text to detect edits, ignoring spacing and punctuation."""
    words = re.sub(r"[\W_]+", "", normalize("NFC", text))
    return sha256(words.encode()).hexdigest()[:8]
