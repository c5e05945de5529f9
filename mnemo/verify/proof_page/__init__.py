"""A proof as one HTML file: a fixed frame, and the proof as JSON inside it.

The frame has no word of any fact. Its script shows the very strings that it hashed, so a file is
honest if its proof checks out and its frame is one that Mnemo has published.
"""

import codecs
import json
import re
from functools import cache
from hashlib import sha256
from html import escape

from pydantic import ValidationError

from mnemo.common.pages import policy_hash, source
from mnemo.errors import ChainBroken, InvalidInput, LimitExceeded
from mnemo.i18n.phrases import LANGUAGES, Language, Phrasebook, catalogue
from mnemo.ledger.proof import Proof

# The SHA-256 of every frame that a release has written. Add to it; taking one out would disown
# the proofs that people hold.
PUBLISHED_FRAMES = (
    "a9665567422a8258c749d0fd6224b75eaeea9fdbbafc68ac26a81a44fc4089ce",
    "3e1a0a418ecc1ca710354719123e367f50e6abbff08bf019ad939ec87950c20f",
    "fe509b610322413141e66c040478b6d922c3f676ab687cf5770f27cc5b12242a",
    "67121df8cdc7354ead16093eaec573de7fda4d8844701edbbcd234d8dba14e6c",
    "a7cfd1ff1304a2759916f80a079dda01a27b93c0779b6707d5db582b5552f5d3",
    "72235689357ba5766c5cd80c478a95c04086705d9e02bc7626fe5053c5d3f61e",
    "a81f220c509fa1794e3bde806f42eceef5392cd9c14e6b870a3af71d8429da36",
)

MAX_PROOF_BYTES = 256 << 20

_SCRIPTS = ("check.js", "words.js", "content.js", "plan.js", "page.js")
_OPENING = '<script type="application/json" id="mnemo-proof">'
_PAGE = re.compile(
    rf'(<!doctype html>\n<html lang=")(?:{"|".join(LANGUAGES)})'
    rf'(">.*?{_OPENING})([^<]*)(</script>.*)',
    re.DOTALL,
)
# `<` could end the JSON's element. The others are what a browser or an editor might change.
_UNSAFE = re.compile("[<\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def render_proof(proof: Proof, language: Language) -> str:
    opened = frame().replace('lang=""', f'lang="{language}"', 1)
    return opened.replace(_OPENING, _OPENING + _as_json(proof), 1) + "\n"


def is_proof(text: str) -> bool:
    return text.startswith("<!doctype html>") and _OPENING in text


def read_proof(file: bytes) -> Proof:
    """Read the proof in a page. Raises `ChainBroken` unless its frame is a published one."""
    if len(file) > MAX_PROOF_BYTES:
        raise LimitExceeded(f"the file is over {MAX_PROOF_BYTES >> 20} MiB; is it a proof?")
    # Decode exactly as a browser does: a guessed encoding could pass a page that it cannot read.
    is_wide = file.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = file.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
    if "mnemo-proof" not in text:
        raise InvalidInput(
            "this file is not a Mnemo proof. A store goes after --db, and a checkpoint after "
            "--checkpoint."
        )
    # A browser reads line endings and the end of the file in the same way.
    found = _PAGE.fullmatch(re.sub("\r\n?", "\n", text).rstrip("\n"))
    if found is None or digest(found[1] + found[2] + found[4]) not in PUBLISHED_FRAMES:
        raise ChainBroken(
            "the page's text, style or script is not one that this Mnemo knows, so what it shows "
            "cannot be trusted. It was altered, saved again from a browser, or made by a later "
            "release: check the file as it was downloaded, with the latest Mnemo."
        )
    try:
        proof = Proof.model_validate_json(found[3])
    except ValidationError:
        proof = None
    # One spelling only, so that no browser can read another proof in the same characters.
    if proof is None or _as_json(proof) != found[3]:
        raise ChainBroken("the proof inside the page is damaged.")
    return proof


@cache
def frame() -> str:
    """Build the page with no language chosen and no proof."""
    style = _part("style.css")
    script = "\n".join(['"use strict";', _catalogues_script(), *map(_part, _SCRIPTS)])
    parts = {
        "not_verified": " · ".join(_in_each_language("span", "not_verified")),
        "needs_script": "\n".join(_in_each_language("p", "needs_script")),
        "style": style,
        "script": script,
        "style_hash": policy_hash(style),
        "script_hash": policy_hash(script),
    }
    return _part("frame.html").format(**parts).rstrip("\n")


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _catalogues_script() -> str:
    """Declare the page's phrases in every language, so that a reader can switch."""
    catalogues = {
        language: {
            "name": catalogue(language)["language"]["name"],
            "locale": catalogue(language)["language"]["locale"],
            "phrases": catalogue(language)["proof"],
            "fields": catalogue(language)["proof_fields"],
            "values": catalogue(language)["proof_values"],
        }
        for language in LANGUAGES
    }
    return f"const CATALOGUES = {_escaped(json.dumps(catalogues, ensure_ascii=False, indent=1))};"


def _in_each_language(tag: str, key: str) -> list[str]:
    texts = {language: escape(Phrasebook(language, "proof")(key)) for language in LANGUAGES}
    return [f'<{tag} lang="{language}">{text}</{tag}>' for language, text in texts.items()]


def _as_json(proof: Proof) -> str:
    return _escaped(proof.model_dump_json())


def _escaped(json_text: str) -> str:
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", json_text)


def _part(name: str) -> str:
    return source(__name__, name)
