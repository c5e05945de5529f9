"""Small changes to valid input. Most keep its shape, so that they get past the first check."""

import json
import re
from copy import deepcopy

from mnemo.ledger.entry import GENESIS, hash_body, hash_header

NUMBERS = [
    *(0, 1, 2, 3, 7, 59, 60, 120, 200, 240, 480, 500, 1439, 1440, 5000, 100_000, -1),
    *(2**31, 2**53 + 1, 2**63, -(2**63) - 1, 10**400, 0.5, -0.0, 1e308, 5e-324),
    *(float("nan"), float("inf"), float("-inf")),
]
DATES = [
    *("0001-01-01", "0000-00-00", "1000-01-01", "1899-12-31", "1900-01-01", "1969-12-31"),
    *("2011-12-30", "2027-02-29", "2027-03-28", "2027-10-31", "2999-12-31", "9999-12-31"),
]
CLOCKS = ["00:00", "00:01", "02:30", "09:01", "12:00", "23:59", "24:00", "25:61"]
ZONES = ["UTC", "Pacific/Kiritimati", "Pacific/Apia", "Etc/GMT+12", "Africa/Monrovia", "Factory"]
DIGITS = ["0", "00", "1", "13", "32", "60", "366", "0001", "9999", "-1", "1e999", "²", "٣", "½"]
DIGITS += ["99999999", "9" * 19, "9" * 400, "9" * 5000, "0" * 5000]
WORDS = [
    *("", " ", "\n", "\r", "\t", "\0", "\x0b", "\x1a", "\x1b[2J", "\x85", "\u2028", "\ufeff"),
    *("\ud800", "\udfff", "\\ud800", "\\u0000", "\uffff", "\u202e", "\u0301", "\u200b"),
    *("İ", "ß", "ﷺ", "会議", "🙂", "é" * 64, "x" * 160, "x" * 70_000, "a " * 99, "-" * 300),
    "\u0301\u0323" * 100_000,
    *('"', "'", "\\", "/", ",", ";", ":", "=", "*", "(", "{", "{0}", "%s", "<b>", "&", "]]>"),
    *("NaN", "Infinity", "null", "true", "=1+1", "AND", "NEAR(", "mem_0", "[" * 3000),
]
_SHAPES = (
    (re.compile(r"\d{4}-\d\d-\d\d"), DATES),
    (re.compile(r"\b[12]\d{7}(?!\d)"), [date.replace("-", "") for date in DATES]),
    (re.compile(r"\d\d:\d\d"), CLOCKS),
    (re.compile(r"Europe/\w+"), ZONES),
    (re.compile(r"\d+"), DIGITS),
)
_TOKEN = re.compile(r"\w+|\W")


def nested(depth, key=None):
    value = 1
    for _ in range(depth):
        value = {key: value} if key else [value]
    return value


def odd_value(random):
    return random.choice(
        [
            random.choice(NUMBERS),
            random.choice(WORDS),
            random.choice([None, True, False, [], {}, [[]], [None], [{}], {"": None}]),
            {random.choice(WORDS): random.choice([*NUMBERS, *WORDS])},
            nested(random.choice([5, 40, 150, 198, 250]), random.choice([None, "a"])),
        ]
    )


def mutated(random, value, donors=()):
    """A JSON value with one to three changes. `donors` lend it fields and values."""
    root = [deepcopy(value)]
    lent = [(key, holder[key]) for holder, key in _places([value, *donors])]
    for _ in range(random.choice([1, 1, 2, 3])):
        if places := list(_places(root[0])):
            _change(random, *random.choice(places), lent)
    return root[0]


def mutated_text(random, text):
    for _ in range(random.choice([1, 1, 2, 4])):
        text = random.choice([_reshaped, _reshaped, _respelt, _relined])(random, text)
    return text


def mutated_bytes(random, data):
    at, other = (random.randrange(len(data) + 1) for _ in range(2))
    return random.choice(
        [
            data[:at],
            data[:at] + random.randbytes(1) + data[at + 1 :],
            data[:at] + random.choice([b"\0", b"\xff"]) * 4 + data[at + 4 :],
            data[:at] + data[other:],
        ]
    )


def as_json(random, value):
    """JSON text, at times with what no Python value is written as."""
    text = json.dumps(value, ensure_ascii=random.random() < 0.5)
    return mutated_text(random, text) if random.random() < 0.1 else text


def as_yaml(value):
    """JSON is YAML, except in how it spells the numbers that are none."""
    return json.dumps(value, indent=1).replace("NaN", ".nan").replace("Infinity", ".inf")


def saved(random, text):
    """The bytes of a file, at times damaged or in another encoding."""
    encoding = random.choice(["utf-8"] * 12 + ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
    data = text.encode(encoding, "replace" if encoding == "cp1252" else "surrogatepass")
    return mutated_bytes(random, data) if random.random() < 0.1 else data


def resealed(lines):
    """Give edited entries hashes that match, as a faulty program of someone else's would."""
    renamed, previous = {}, GENESIS
    for line in lines[1:]:
        for old, new in renamed.items():
            line |= {part: line[part].replace(old, new) for part in ("header", "body")}
        body = hash_body(bytes.fromhex(line["salt"]), line["body"].encode())
        text = json.dumps(json.loads(line["header"]) | {"prev": previous, "body": body})
        previous = renamed[line["entry_hash"]] = hash_header(text.encode())
        line |= {"header": text, "entry_hash": previous}
    return [lines[0] | {"last_hash": previous}, *lines[1:]]


def _places(value, depth=0):
    """The first items of a list stand for the others."""
    if isinstance(value, dict | list) and depth < 8:
        for key in list(value) if isinstance(value, dict) else range(min(len(value), 4)):
            yield value, key
            yield from _places(value[key], depth + 1)


def _change(random, holder, key, lent):
    value, draw = holder[key], random.random()
    if draw < 0.1:
        del holder[key]
    elif draw < 0.25:
        holder[key] = odd_value(random)
    elif draw < 0.4:
        alike = [other for name, other in lent if name == key] or [value]
        holder[key] = deepcopy(random.choice(alike))
    elif isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, int | float):
        holder[key] = random.choice(NUMBERS)
    elif isinstance(value, str):
        holder[key] = mutated_text(random, value)
    elif isinstance(value, list):
        holder[key] = deepcopy(random.choice([value[::-1], value[:1], value + value[:1], []]))
    elif isinstance(value, dict):
        name, other = random.choice(lent)
        value[name if isinstance(name, str) else random.choice(WORDS)] = deepcopy(other)
    else:
        holder[key] = deepcopy(random.choice(lent)[1])


def _reshaped(random, text):
    """A date becomes another date, a number another number."""
    present = [(found, others) for shape, others in _SHAPES if (found := [*shape.finditer(text)])]
    if not present:
        return _respelt(random, text)
    found, others = random.choice(present)
    old, new = random.choice(found), random.choice(others)
    if random.random() < 0.3 and len(new) < 20:
        return text.replace(old[0], new)
    return text[: old.start()] + new + text[old.end() :]


def _respelt(random, text):
    tokens = _TOKEN.findall(text) or [""]
    at = random.randrange(len(tokens))
    word = random.choice(random.choice([WORDS, WORDS, tokens]))
    tokens[at] = random.choice([word, word + tokens[at], tokens[at] + word])
    return "".join(tokens)


def _relined(random, text):
    lines = text.splitlines(keepends=True)
    if len(lines) < 2:
        return _respelt(random, text)
    at, other = (random.randrange(len(lines)) for _ in range(2))
    lines[at : at + 1] = random.choice([[], [lines[other]], [lines[other], lines[at]]])
    return "".join(lines)
