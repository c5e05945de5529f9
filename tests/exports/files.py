"""An event to export, and each format read back as its own kind of program would read it."""

import base64
import csv
import io
import re
from html.parser import HTMLParser

import numpy
import openpyxl
import pypdf
import zxingcpp
from markdown_it import MarkdownIt

from tests.events import room, roster, small_brief

READABLE = ("text", "markdown", "html", "pdf", "xlsx", "csv")
NAMES = ["Łucja Żółć", "Ελένη Παππά", "Дмитрий Ёлкин", "Zoé d’Aubigné"]


def open_day(names=NAMES, **fields):
    """Two groups swap between two rooms. The first half of the names are the Reds."""
    people = roster(len(names))
    for index, (person, name) in enumerate(zip(people["people"], names, strict=True)):
        person |= {"name": name, "group": "Reds" if index < len(names) / 2 else "Blues"}
    seats = len(names)
    return small_brief(
        {"id": "welcome", "minutes": 15, "rooms": ["hall"], "within": {"end": "09:15"}},
        {"id": "pottery", "audience": "each_group", "rooms": ["studio"], "led_by": ["ada"]},
        {"id": "chess", "audience": "each_group", "rooms": ["library"]},
        roster=people,
        resources={
            "hall": room("Great hall", capacity=seats),
            "studio": room("Studio", capacity=seats),
            "library": room("Library", capacity=seats),
            "ada": {"schema": "resource-v1", "kind": "person", "name": "Ada Ngata"},
        },
        **fields,
    )


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        if self.lasttag != "style":
            self.texts.append(data)


def data_of(file):
    return base64.b64decode(file.export_base64) if file.export_base64 else file.export_text.encode()


def pdf_pages(data):
    return [" ".join(p.extract_text().split()) for p in pypdf.PdfReader(io.BytesIO(data)).pages]


def qr_codes(data):
    """Draw each page's black bars, and read them as a scanner would."""
    found = []
    for page in pypdf.PdfReader(io.BytesIO(data)).pages:
        for bars in re.findall(rb"0 g ((?:\d+ \d+ \d+ 1 re )+)f", page.get_contents().get_data()):
            image = numpy.full((100, 100), 255, numpy.uint8)
            for x, y, length in (map(int, bar.split()[:3]) for bar in bars.split(b"re ")[:-1]):
                image[y + 4, x + 4 : x + 4 + length] = 0
            found += [each.text for each in zxingcpp.read_barcodes(image.repeat(4, 0).repeat(4, 1))]
    return found


def workbook(data):
    return openpyxl.load_workbook(io.BytesIO(data))


def csv_rows(data, delimiter=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


def from_markdown(data):
    return Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(data.decode()))


def shown(data, format):
    """What someone who opens the file sees, on one line."""
    if format == "pdf":
        texts = pdf_pages(data)
    elif format == "xlsx":
        texts = [str(v) for sheet in workbook(data) for row in sheet.values for v in row if v]
    elif format == "markdown":
        texts = from_markdown(data).texts
    else:
        texts = Page(data.decode()).texts if format == "html" else [data.decode()]
    return " ".join(" ".join(texts).split())


class Files:
    """One prepared plan, to export in any format."""

    def __init__(self, event, strategy=None):
        preview = event.prepare(strategy)
        assert preview.status == "ready", preview.reasons
        self.mnemo, self.plan_id = event.mnemo, preview.plan_id

    def export(self, format, audience=None, language="en", **options):
        return self.mnemo.export_workshop(
            self.plan_id, format, language, audience=audience, **options
        )

    def data(self, *arguments, **options):
        return data_of(self.export(*arguments, **options))

    def shown(self, format, *arguments, **options):
        return shown(self.data(format, *arguments, **options), format)
