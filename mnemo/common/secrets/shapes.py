"""Finding API keys, tokens and private keys in text, by their shape or by the words before them.

A long random string is not enough: ids, hashes, public keys and shared links look the same. Every
pattern takes linear time, since its repeats are bounded or give nothing back.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from mnemo.common.secrets.shared_links import SharedLinks

SecretKind = Literal["api_key", "token", "private_key", "password"]


class Span(NamedTuple):
    start: int
    end: int
    kind: SecretKind


# Most texts have nothing this long, and skip the slower patterns.
_LONG_ENOUGH = re.compile(r"[\w+/=.~-]{15}", re.ASCII)
# A pasted log may have the two characters `\n` before a key, and a link `%20`.
_ISSUED = re.compile(
    r"""(?=[AGSdeghlmnprswx]) (?: (?<![\w-]) | (?<=\\[nrt]) | (?<=%[0-9A-F]{2}) ) (?:
      (?P<api_key>
          sk-[\w-]{20,}+                                   # OpenAI, Anthropic and their like
        | [sr]k_(?:live|test)_[A-Za-z0-9]{16,}+ | whsec_[\w+/=]{24,}+           # Stripe
        | (?:AKIA[A-Z0-9]{16}|ASIA(?![A-Z]{16})[A-Z2-7]{16})(?![\w-])           # AWS
        | AIza[\w-]{30,}+ | GOCSPX-[\w-]{24,}+             # Google
        | SG\.[\w-]{16,}+\.[\w-]{16,}+                     # SendGrid
        | x(?:keysib|smtpsib|ai)-[\w-]{32,}+               # Brevo, xAI
        | (?:gsk|lin_api)_[A-Za-z0-9]{32,}+ )              # Groq, Linear
    | (?P<token>
          gh[pousr]_[A-Za-z0-9]{20,}+ | github_pat_\w{22,}+ | glpat-[\w-]{20,}+
        | (?:xox[abeprs]|xapp)-[A-Za-z0-9-]{10,}+          # Slack
        | (?:hf|npm|ntn|shpat|dop_v1)_[A-Za-z0-9]{30,}+    # Hugging Face, Notion, Shopify…
        | mnemo_[0-9a-f]{64}                               # our own
        | pypi-AgE[\w-]{30,}+
        | pat[A-Za-z0-9]{14}\.[0-9a-f]{64}                 # Airtable
        | (?<=\d{8}:)AA[\w-]{30,}+                         # Telegram
        | eyJ[\w-]{8,}+\.[\w-]{2,}+\.[\w-]*+ )             # JWT
    | (?P<private_key> AGE-SECRET-KEY-1[A-Z0-9]{50,}+ ))""",
    re.VERBOSE | re.ASCII,
)
_AFTER_A_MARK: tuple[tuple[re.Pattern[str], SecretKind], ...] = (
    (re.compile(r"ya29\.([\w-]{30,}+)", re.ASCII), "token"),
    (re.compile(r"hooks\.slack\.com/services/(\w{1,20}/\w{1,20}/\w{20,}+)"), "token"),
    (re.compile(r"discord(?:app)?\.com/api/webhooks/\d{1,25}/([\w-]{30,}+)"), "token"),
    (re.compile(r"""://[^\s/:@"?#,;]{0,100}+:(?!\d++[,;])([^\s/?#@"<>]{1,200}+)@\w"""), "password"),
)
# Up to its last line or, if that was not pasted, as far as there is base64.
_PRIVATE_KEY = re.compile(
    r"""-----BEGIN[ A-Z0-9]{0,30}PRIVATE\ KEY(?:\ BLOCK)?-----
        (?: (?:[^-]++|-(?!----))*+ -----END[ A-Z0-9]{0,50}-----
          | (?:(?:\s|\\[nr])*+[A-Za-z0-9+/=]{16,}+)++ )""",
    re.VERBOSE,
)
# In lower case. A password is not looked for: a guest Wi-Fi's is a fact worth keeping.
_LABELLED = re.compile(
    r"""(?=[abcjprst?&]) (?:
          (?P<private_key> private[ _-]?key | cl[ée]f?\ priv[ée]e )
        | (?P<api_key> (?:api|access|secret|account|auth)[ _-]?key | (?:api|client)[ _-]?secret
                     | cl[ée]f?\ (?:d['’])?api | cl[ée]f?\ secr[èe]te )
        | (?P<token> (?:access|api|auth|bearer|bot|refresh|session)[ _-]?token | bearer
                   | authorization:\ basic | jeton\ d['’](?:acc[èe]s|api)
                   | (?P<signature> [?&]sig(?==) ) )
        | (?P<vague> token | jeton | secret ))
        (?: [ ](?:for|of|de|du|des|pour)[ ][\w'’ .-]{1,40}?(?=\s?[:=]|[ ](?:is|est)[ ])
          | _[a-z_]{1,30}(?=\s?[:=]) )?
        (?:[ ](?:is|est)\b)? (?:[\s:=>"'`*«“]|\\["nt]){1,12}+
        (?P<value>[a-z0-9+][a-z0-9_+/=.~-]{15,}+)""",
    re.VERBOSE,
)
_FOR_GUESTS = re.compile(r"(?:wi-?fi|wlan|wpa\d?|door|porte)[ _-](?:\w+ )?$")
# "Token", "jeton", "secret" and "bearer" are also plain words, with plain things after them.
_OF_AN_EVENT = re.compile(
    r"""\b(?:booking|invit(?:e|ation)|registration|sign-?up|ticket|voucher|gift|meal|drink|locker)
        [ _-]token
      | token\ of\ (?:appreciation|gratitude|thanks)
      | jeton\ d(?:e\ |u\ |['’])(?:pr[ée]sence|inscription|invitation|r[ée]servation|repas|casier)
    """,
    re.VERBOSE,
)
_PLAIN_VALUE = re.compile(
    r"""[a-z]{2}\d\d (?=[a-z0-9]{0,12}\d{5}) [a-z0-9]{12,27}     # an IBAN
      | \+?[\d./-]++                                          # a number, a telephone or a date
      | www\..++ | .+\.(?:pdf|xlsx?|csv|docx?|pptx?|od[stp]|ics|txt|png|jpe?g)""",
    re.VERBOSE,
)
# A signed link holds a JWT, or the public half of an AWS key.
_OF_A_SIGNED_LINK = ("eyJ", "AKIA", "ASIA")
_CONTEXT = 30
_OUR_ID = re.compile(r"(?:mem|dec|rev|con|era|hold|prop|log|base|plan|ws)_[0-9a-f]{8,32}")
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_NOT_WORDS = re.compile(
    r"[A-Za-z0-9]{24}|\d{10}|[A-Za-z]\d{1,8}[A-Za-z]{1,8}\d|(?=[A-Za-z]{0,15}\d)[A-Za-z0-9]{16}"
)


def find_secrets(text: str) -> list[Span]:
    """Find the secrets in a text, in order and with no overlap."""
    found = [Span(*key.span(), "private_key") for key in _PRIVATE_KEY.finditer(text)]
    found += [Span(*m.span(1), kind) for mark, kind in _AFTER_A_MARK for m in mark.finditer(text)]
    if _LONG_ENOUGH.search(text):
        links = SharedLinks(text)
        found += [*_issued(text, links), *_labelled(text, links)]
    apart: list[Span] = []
    for span in sorted(found, key=lambda span: span.start):
        if apart and span.start < apart[-1].end:
            apart[-1] = apart[-1]._replace(end=max(span.end, apart[-1].end))
        else:
            apart.append(span)
    return apart


def _issued(text: str, links: SharedLinks) -> Iterator[Span]:
    for found in _ISSUED.finditer(text):
        if found[0].startswith(_OF_A_SIGNED_LINK) and links.have_parameter_at(found.start()):
            continue
        # `sk-` also starts plain words, as in a file named sk-workshop-planning-2027.
        if not found[0].startswith("sk-") or _NOT_WORDS.search(found[0]):
            yield Span(*found.span(), _kind(found))


def _labelled(text: str, links: SharedLinks) -> Iterator[Span]:
    # The only letter that is longer in lower case would shift every position after it.
    lowered = text.replace("İ", "i").lower()
    for found in _LABELLED.finditer(lowered):
        start, value = found.start("value"), found["value"].rstrip(".")
        if _OUR_ID.fullmatch(value) or not _NOT_WORDS.search(value):
            continue
        before = lowered[max(0, found.start() - _CONTEXT) : found.start()]
        if _FOR_GUESTS.search(before) and "api" not in found[0][:_CONTEXT]:
            continue
        may_be_an_address = found["vague"] or found["signature"] or found[0].startswith("authkey")
        if may_be_an_address and links.have_parameter_at(start):
            continue
        if not _is_plain_speech(found, value):
            yield Span(start, start + len(value), _kind(found))


def _is_plain_speech(found: re.Match[str], value: str) -> bool:
    text, is_vague = found.string, bool(found["vague"])
    if not (is_vague or found[0].startswith("bearer")):
        return False
    if _PLAIN_VALUE.fullmatch(value) or text.startswith("@", found.end()):
        return True
    label = text[max(0, found.start() - _CONTEXT) : found.start("value")]
    return is_vague and bool(_UUID.fullmatch(value) or _OF_AN_EVENT.search(label))


def _kind(found: re.Match[str]) -> SecretKind:
    return "private_key" if found["private_key"] else "api_key" if found["api_key"] else "token"
