from base64 import b64decode
from io import BytesIO
from zipfile import ZipFile

import pytest

from mnemo.notices.addresses import mailbox
from mnemo.store.members import outbox
from tests.notices.post_office import read
from tests.notices.school import KIM, LEA, NIA, OMAR, PIA, PUPILS, RUI, SAM
from tests.support import SOURCES

HEADERS = {"To", "Subject", "MIME-Version", "Content-Type"}
OF_A_MAIL = {"From", "Reply-To", "Date", "Message-ID", "Auto-Submitted"}


def drafts_of(reply):
    archive = ZipFile(BytesIO(b64decode(reply.drafts.export_base64)))
    return {name: read(archive.read(name)) for name in archive.namelist()}


def all_the_text(mail):
    parts = (part.get_content() for part in mail.walk() if not part.is_multipart())
    return "\n".join([*map(str, mail.values()), *parts]).replace("\r\n ", "")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_mail_or_draft_holds_what_is_anothers_or_private(school, post_office, language):
    school.edit_pupil("p1", group="B")
    school.edit_pupil("p2", name="Zoé Fir", email="zoe@home.example")
    school.replace_lea()
    drafts = drafts_of(school.notices(drafts=True, language=language))
    school.notices(send=True, language=language)
    mails = [read(each.content) for each in post_office.envelopes]
    names = dict(zip((NIA, OMAR, PIA, RUI), PUPILS.values(), strict=True))
    names["zoe@home.example"] = "Zoé Fir"
    assert {each["To"] for each in mails} == {*names, LEA, SAM, KIM}
    for mail in (*mails, *drafts.values()):
        text, own = all_the_text(mail), mail["To"]
        others = [word for pair in names.items() if pair[0] != own for word in pair]
        private = ["secret-", *SOURCES, school.id, *{LEA, SAM, KIM} - {own}]
        assert [word for word in (*others, *private) if word in text] == [], own
    assert all("BEGIN:VEVENT" in all_the_text(mail) for mail in mails)
    assert {each["X-Unsent"] for each in drafts.values()} == {"1"}


@pytest.mark.parametrize("gap", ["\r\n", "\n", "\u2028", "\x85", " =?utf-8?q?=0D=0A?="])
def test_a_line_break_in_a_name_or_a_title_stays_out_of_the_headers(school, post_office, gap):
    school.change("roster", {"people": {"p1": {"name": f"Nia{gap}Bcc: x@elsewhere.example"}}})
    school.patch({"title": f"Day{gap}Bcc: x@elsewhere.example"})
    school.publish()
    school.notices(send=True, audiences=["person:p1"])
    mail = post_office.last_to(NIA)
    assert (post_office.addresses, set(mail.keys())) == ([NIA], HEADERS | OF_A_MAIL)
    assert mail["Subject"].isprintable()


@pytest.mark.parametrize(
    ("written", "address"),
    [
        (" nia@home.example ", NIA),
        ("Nia Larch <nia@home.example>", NIA),
        ("o'neil+a@home.example", "o'neil+a@home.example"),
        ("nia@école.example", "nia@xn--cole-9oa.example"),
        ("nia@home.example, x@elsewhere.example", None),
        ("nia@home.example\r\nBcc: x", None),
        ("nia larch@home.example", None),
        ("nia@home. example", None),
        ("=?utf-8?q?x?=@home.example", None),
        ("zoé@home.example", None),
        ("none", None),
    ],
)
def test_only_one_plain_address_is_usable(written, address):
    assert mailbox(written) == address


def test_an_unusable_address_is_pointed_out(school, post_office):
    school.edit_pupil("p1", email=f"{NIA}; x@elsewhere.example")
    school.replace_lea()
    [nia] = school.notices(send=True, audiences=["person:p1"]).messages
    assert (nia.state, post_office.addresses) == ("no_address", [])
    assert "not one usable address" in nia.problem


def test_an_erasure_reaches_the_outbox_and_leaves_the_others_told(school, post_office, erase):
    def rows():
        with school.mnemo._caller.tenant.read() as log:
            return outbox.of_event(log.sql, log.tenant, school.id)

    school.replace_lea()
    school.notices(send=True)
    assert [word for word in ("Nia", "@", "person:") if word in repr(rows())] == []
    erase(school.links["roster"], "p1")
    assert len(rows()) == 5
    school.publish()
    texts = school.texts(send=True)
    assert "Nia" not in repr(texts)
    assert [post_office.addresses.count(each) for each in (NIA, OMAR, PIA)] == [1, 1, 1]
    erase(school.id)
    assert rows() == []
