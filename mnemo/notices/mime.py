"""A letter as an e-mail, with its reader's calendar, and many of them as a zip file of drafts."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formataddr
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from mnemo import clock
from mnemo.describe.audiences import EVERYONE, PUBLIC
from mnemo.describe.document import PlanDocument
from mnemo.exports.formats.registry import PlanFile, file_stem, render
from mnemo.notices.addresses import mailbox
from mnemo.notices.mail_server import MailServer
from mnemo.notices.messages import Letter
from mnemo.notices.wording import subject_of, text_of

_SEVEN_BITS = SMTP.clone(cte_type="7bit")


class Writer:
    """Words the letters of one release. `link_for` gives an audience's live link, if it has one."""

    def __init__(self, document: PlanDocument, link_for: Callable[[str], str | None]) -> None:
        self.document, self._link_for = document, link_for

    def subject(self, letter: Letter) -> str:
        return subject_of(self.document, letter.news)

    def text(self, letter: Letter) -> str:
        links = (self._link_for(_viewer(audience)) for audience in letter.audiences)
        return text_of(self.document, letter.news, list(filter(None, links)))

    def mail(self, letter: Letter, server: MailServer) -> bytes:
        message, stamp = self._message(letter), self.document.stamp
        assert stamp is not None
        organiser = self.document.programme.facts.brief.organiser
        message["From"] = formataddr((server.sender_name, server.sender))
        if organiser and (contact := mailbox(organiser.contact or "")):
            message["Reply-To"] = contact
        message["Date"] = clock.now()
        # The same at each attempt, so that a mailbox can tell a second copy.
        message["Message-ID"] = f"<{stamp.decision_id}.{letter.digest[:16]}@{server.domain}>"
        message["Auto-Submitted"] = "auto-generated"
        return message.as_bytes()

    def drafts(self, letters: Iterable[Letter]) -> PlanFile:
        archive = BytesIO()
        with ZipFile(archive, "w", ZIP_DEFLATED) as files:
            for number, letter in enumerate(letters, start=1):
                message = self._message(letter)
                message["X-Unsent"] = "1"  # opens it for editing
                name = file_stem(f"{number:03}", letter.recipient.name)
                files.writestr(f"{name}.eml", message.as_bytes())
        stem = file_stem(self.document.title, "notices", f"r{self.document.number}")
        return PlanFile(f"{stem}.zip", "application/zip", archive.getvalue())

    def _message(self, letter: Letter) -> EmailMessage:
        message = EmailMessage(_SEVEN_BITS)
        if address := letter.recipient.address:
            message["To"] = address
        # The library would decode a title's own =?…?=, which can spell a line break.
        message["Subject"] = self.subject(letter).replace("=?", "= ?")
        message.set_content(self.text(letter), cte="quoted-printable")
        for audience in letter.audiences:
            # Like a live page, a mail gets passed on, so it has no notes for staff.
            file = render(replace(self.document, audience=_viewer(audience), is_live=True), "ics")
            if b"BEGIN:VEVENT" in file.data:
                message.add_attachment(
                    file.data,
                    "text",
                    "calendar",
                    filename=file.filename,
                    params={"charset": "utf-8"},
                )
        return message


def _viewer(audience: str) -> str:
    return PUBLIC if audience == EVERYONE else audience
