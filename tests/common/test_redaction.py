"""Every secret here is made up, and is put together from pieces so that no scanner reports it."""

import json
from base64 import b64encode
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mnemo.common.secrets.redaction import redact
from mnemo.common.validation import quote

NOISE = "q7Rt" + "2Xm9" + "Lb4Vz8Kc1Nw6" + "Hd3Fy5Js0Gp7Ta2E"
HASH = sha256(b"entry").hexdigest()
UUID = "123e4567-e89b-42d3-a456-426614174000"
API_KEY = "sk-" + "proj-" + NOISE
DASHES = "-" * 5
PEM_LINES = [
    f"{DASHES}BEGIN RSA PRIVATE" + f" KEY{DASHES}",
    NOISE + "+/" + NOISE,
    NOISE + "==",
    f"{DASHES}END RSA PRIVATE" + f" KEY{DASHES}",
]
PEM = "\n".join(PEM_LINES)
SECRETS = [
    (API_KEY, "api_key"),
    ("sk-" + "ant-api03-" + NOISE + "_-" + NOISE, "api_key"),
    ("sk_" + "live_" + NOISE, "api_key"),
    ("AK" + "IA" + NOISE[:16].upper(), "api_key"),
    ("AI" + "za" + NOISE[:35], "api_key"),
    ("SG" + f".{NOISE[:22]}.{NOISE}", "api_key"),
    ("gh" + "p_" + NOISE, "token"),
    ("github" + "_pat_" + NOISE + "_" + NOISE, "token"),
    ("xo" + "xb-" + "1234-5678-" + NOISE, "token"),
    ("mnemo" + "_" + HASH, "token"),
    ("h" + "f_" + NOISE, "token"),
    ("ey" + f"J{NOISE}.ey" + f"J{NOISE}.{NOISE}", "token"),
    (PEM, "private_key"),
    (PEM.replace("\n", "\r\n"), "private_key"),
    (PEM.replace("\n", "\\n"), "private_key"),
    ("\n".join(PEM_LINES[:3]), "private_key"),
]


@pytest.mark.parametrize(("secret", "kind"), SECRETS, ids=range(len(SECRETS)))
def test_a_secret_is_known_by_its_shape_and_nothing_else_changes(secret, kind):
    cleaned, kinds = redact(f"İci, voilà ({secret}). Lunch is at noon.")
    name = kind.replace("_", " ").replace("api", "API")
    assert (cleaned, kinds) == (f"İci, voilà ([redacted {name}]). Lunch is at noon.", {kind})
    assert redact(cleaned) == (cleaned, set())


@pytest.mark.parametrize(
    "sentence",
    [
        "İİ api_key={}",
        "export TICKETS_API_KEY='{}'",
        "API_KEY_PRODUCTION={}",
        "The API key for the ticketing site is {}.",
        "La clé d’API de la billetterie\u00a0: {}",
        "Le jeton est « {} »",
        "Authorization: Bearer {}",
        "aws_secret_access_key = {}",
        '{{"clientSecret": "{}"}}',
        "The Wi-Fi is open, and the access token is {}",
        "https://tickets.example/list?event=12&token={}&page=2",
        "https://api.tickets.example/v2/orders?token={}",
        "https://tickets.example/api/orders?token={}",
        "https://tickets.example/signup?access_token={}",
        "https://tickets.example/signup?event=12&api_key={}",
        "https://files.blob.core.windows.net/all?sv=2027&sp=rwd&sig={}",
        "SharedAccessSignature=sv=2027&sig={}",
        "Sign up at https://tickets.example/?event=12 and the token is {}",
        "Jeton de la billetterie : {}",
        "postgresql://mnemo:{}@db.example:5432/events",
        "https://hooks.slack.com/services/" + "{}",
    ],
)
def test_a_secret_is_known_by_what_comes_before_it(sentence):
    secret = f"T01/B02/{NOISE}" if "slack" in sentence else NOISE
    cleaned, [kind] = redact(sentence.format(secret))
    assert cleaned == sentence.format(f"[redacted {kind.replace('api_', 'API ')}]")


@pytest.mark.parametrize(
    "text",
    [
        f"mem_{HASH[:16]}, dec_{HASH[:16]}, entry_hash: {HASH}",
        f"The plan's token is plan_{HASH[:32]}",
        f"The proposal's token is prop_{HASH[:16]}",
        f"Booking token: {UUID}",
        f"mnemo/log_{HASH[:16]}+{HASH[:8]}+{b64encode(bytes.fromhex('01' + HASH)).decode()}",
        f"Public key: {NOISE}",
        PEM.replace("RSA PRIVATE", "PUBLIC"),
        f"A key file starts with {PEM_LINES[0]} and must not be shared.",
        "The door code is 4821#B. Digicode : 12A45. The key is at reception.",
        f"Guest Wi-Fi password: {NOISE}",
        f"Mot de passe du wifi : {NOISE}. Clé Wi-Fi : {NOISE}. Wi-Fi access key: {NOISE}",
        f"https://docs.example/forms/d/e/{NOISE}/viewform?usp=sf_link",
        f"https://meet.example/j/123456789?pwd={NOISE}",
        f"Sign up at https://forms.example/clay?token={NOISE} before Friday.",
        f"[Inscription](https://billets.example/e/12?lang=fr&sig={NOISE}%3D&invite_token={HASH})",
        f"forms.example/clay#token={NOISE}, www.forms.example?secret={NOISE}",
        "https://forms.example/api/register?token=ey" + f"J{NOISE}.ey" + f"J{NOISE}.{NOISE}",
        f"https://drive.example/photos?authkey={NOISE}",
        "https://venue.example?contact=mailto:lou@venue.example",
        "Jeton de présence : FR7630006000011234567890189",
        "Jeton de présence\u00a0: FR76 3000 6000 0112 3456 7890 189",
        "Le jeton du formateur : BE68539007547034. Pay to bearer: GB29NWBK60161331926819.",
        f"Jeton d’inscription : {NOISE}. Your booking token is {NOISE}.",
        "Code secret : 4821482148214821. Keep it secret: planning20270511final.xlsx",
        "Secret: atelier2027poterie@ecole.example",
        "Promotion code ASIAPACIFICWORKSHOPS",
        "http://localhost:8799/@lou and https://venue.example:8443,lou@venue.example",
        "file:sk-workshop-planning-spring-2027.xlsx, task-" + NOISE,
        "The API key is in-the-office-safe-since-2027. Secret Santa: 2027-12-18T12:00.",
        "Le secrétariat : secretariat2027@ecole.example ; jetons de casier à l’accueil.",
    ],
)
def test_what_an_organiser_needs_is_left_alone(text):
    assert redact(text) == (text, set())
    assert redact(as_json := json.dumps({"note": text})) == (as_json, set())


@given(st.sampled_from(SECRETS), st.text(max_size=8), st.text(max_size=8), st.booleans())
def test_json_reads_as_its_cleaned_text_would(secret, before, after, escaped):
    text = f"{before}\n{secret[0]}\t.{after}"
    written = json.dumps({"a": [before, text], "n": 1.50}, ensure_ascii=escaped)
    cleaned, kinds = redact(written.replace("/", "\\/") if escaped else written)
    assert json.loads(cleaned) == {"a": [before, redact(text)[0]], "n": 1.5}
    assert kinds == {secret[1]}


@pytest.mark.parametrize(
    "value",
    [{"key": PEM_LINES}, {"clé API": NOISE}, {"inner": json.dumps({"api_key": NOISE, "k": PEM})}],
)
def test_json_keeps_its_shape(value):
    cleaned, _ = redact(json.dumps(value))
    assert NOISE not in cleaned
    assert json.loads(cleaned).keys() == value.keys()


@pytest.mark.parametrize(
    "value", [API_KEY, f"{'.' * 40} {API_KEY}", [API_KEY], {"token": NOISE}, PEM]
)
def test_a_message_does_not_quote_a_secret(value):
    assert NOISE[:6] not in quote(value)


def test_a_key_is_found_in_a_link_that_is_otherwise_left_alone():
    link = f"https://forms.example/clay?sig={NOISE}&token="
    assert redact(link + API_KEY) == (f"{link}[redacted API key]", {"api_key"})
