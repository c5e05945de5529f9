from urllib.parse import parse_qs, urlsplit
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.clock import set_time  # noqa: F401
from tests.notices.post_office import body_of, post_office, read  # noqa: F401
from tests.notices.school import NIA, OMAR, PIA, School


@pytest.fixture
def school(mnemo):
    school = School(mnemo)
    school.edit_pupil("p4", email=None)
    school.replace_lea()
    return school


def row(page, name):
    return page.locator("#notices li", has=page.get_by_role("heading", name=name))


def test_with_no_set_up_each_message_is_a_link_and_all_are_drafts(visit, durable, school):
    page = visit(f"{durable}/#/workshops/{school.id}")
    link = urlsplit(row(page, "Nia Larch").get_by_role("link").get_attribute("href"))
    text = school.texts()["Nia Larch"]
    assert (link.scheme, link.path) == ("mailto", NIA)
    assert parse_qs(link.query)["body"] == [text.replace("\n", "\r\n")]
    expect(page.locator("#send-messages")).to_have_count(0)
    with page.expect_download() as download:
        page.click("#drafts")
    with ZipFile(download.value.path()) as drafts:
        assert len(drafts.namelist()) == 6
        assert body_of(read(drafts.read("003-nia-larch.eml"))) == text
    inspect(page, "notices-by-hand")


@pytest.mark.parametrize(
    ("locale", "width", "again", "sent"),
    [("en-GB", 1280, "Send again", "Sent"), ("fr-FR", 360, "Renvoyer", "Envoyé")],
)
def test_messages_are_sent_on_the_organisers_word_and_failures_show(
    visit,
    durable,
    school,
    post_office,  # noqa: F811
    locale,
    width,
    again,
    sent,
):
    post_office.at_rcpt, post_office.at_data = {OMAR: "550 No such user"}, {PIA: "drop"}
    page = visit(f"{durable}/#/workshops/{school.id}", locale=locale, width=width)
    page.click("#send-messages")
    expect(page.locator("#sending")).to_contain_text("5 messages")
    inspect(page, "notices-asking")
    assert post_office.addresses == []
    page.click("#send-now")
    expect(page.locator("#sending")).to_have_count(0)
    expect(row(page, "Omar Birch")).to_contain_text("(550)")
    page.reload()
    expect(page.locator("#notices [data-state=sent]")).to_have_count(3)
    inspect(page, "notices-sent")

    post_office.at_rcpt, post_office.at_data = {}, {}
    row(page, "Pia Cedar").get_by_role("button", name=again).click()
    expect(row(page, "Pia Cedar").locator(".chip")).to_have_text(sent)
    page.click("#send-messages")
    page.click("#send-now")
    expect(page.locator("#notices [data-state=sent]")).to_have_count(5)
    expect(page.locator("#send-messages")).to_have_count(0)
    assert [post_office.addresses.count(each) for each in (NIA, OMAR, PIA)] == [1, 1, 2]
