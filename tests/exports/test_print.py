"""The sheets of the PDF and of the HTML page."""

import io
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pypdf
import pytest

from mnemo.exports.formats.printing import pack
from mnemo.exports.formats.printing.pdf_fonts import set_line
from mnemo.exports.formats.printing.pdf_pages import Pages
from mnemo.exports.formats.printing.pdf_text import printable
from tests.events import DAY, Event, case, room, small_brief
from tests.exports.files import NAMES, Files, Page, open_day, pdf_pages

LONG = "Comprendre le dérèglement climatique : fresque collaborative et débat mouvant " * 2


def conference(rooms, title="Talk", hours=2, **fields):
    talks = [
        {"id": f"t{r}-{h}", "title": f"{title} {r}.{h}", "audience": "open", "rooms": [f"r{r}"]}
        for r in range(rooms)
        for h in range(hours)
    ]
    resources = {f"r{r}": room(f"Room {r}") for r in range(rooms)}
    return small_brief(*talks, resources=resources, end=f"{9 + hours}:00", **fields)


def test_the_organisers_pack(mnemo):
    event = Event(mnemo, open_day())
    event.release()
    event.change("bea", {"kind": "person", "name": "Bea Okoro"})
    event.patch({"activities": {"pottery": {"led_by": {"add": ["bea"], "remove": ["ada"]}}}})
    file = Files(event, "repair")
    data, stamp = file.data("pdf"), file.export("text").decision_id
    reader, pages = pypdf.PdfReader(io.BytesIO(data)), pdf_pages(data)
    starts = {
        mark.title: reader.get_destination_page_number(mark)
        for mark in reader.outline
        if not isinstance(mark, list)
    }
    assert starts == {
        "Timetable": 0,
        "What changed": 1,
        "Door signs": 2,
        "Sign-in sheets": 5,
        "Personal schedules": 10,
    }
    assert all(f"Release 2 · decision {stamp}" in page for page in pages)
    assert pages[0].count("Bea Okoro Changed") == 2
    assert pages[1].count("Bea Okoro instead of Ada Ngata") == 2
    assert not any(name in page for name in NAMES for page in pages[:5])
    assert "Signature 1 Łucja Żółć 2 Zoé d’Aubigné 3 Ελένη Παππά 4 Дмитрий Ёлкин" in pages[5]
    assert " ".join(pages[10:]).count("instead of Ada Ngata") == len(NAMES) + 2
    fonts = [f.get_object() for p in reader.pages for f in p["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


def test_each_of_200_people_has_a_line_to_sign_and_a_schedule(mnemo):
    names = [f"{NAMES[n % 4]} {n:03}" for n in range(200)]
    text = Files(Event(mnemo, open_day(names))).shown("pdf")
    assert {text.count(name) for name in names} == {3 + 1}
    assert "Welcome (continued)" in text


@pytest.mark.parametrize(
    ("brief", "wide_pages"),
    [
        (conference(1), 0),
        (conference(7), 1),
        (conference(8), 2),
        (conference(22), 0),
        (conference(3, LONG), 1),
        (conference(7, LONG, hours=9), 0),
        (conference(2, "W" * 190) | {"title": "M" * 160}, 0),
        (case("course"), 0),
        (open_day(["é" * 200, "Ω " * 99 + "Ω"], title=LONG[:160].strip()), 1),
    ],
)
def test_no_text_leaves_its_page_or_covers_other_text(mnemo, monkeypatch, brief, wide_pages):
    files, drawn, write = Files(Event(mnemo, brief)), {}, Pages.write
    files.export("text")

    def watch(pages, lines, x, top, align=0):
        write(pages, lines, x, top, align)
        for text, style in lines:
            left = x - align * style.width(text)
            box = left, top - style.size, left + style.width(text), top - style.size / 4
            drawn.setdefault(pages._canvas.getPageNumber(), []).append(box)
            top -= style.leading

    monkeypatch.setattr(Pages, "write", watch)
    data = files.data("pdf", language="fr")
    sizes = [page.mediabox for page in pypdf.PdfReader(io.BytesIO(data)).pages]
    assert sum(size.width > size.height for size in sizes) == wide_pages
    for number, size in enumerate(sizes, start=1):
        for left, bottom, right, top in drawn[number]:
            assert 39 < left <= right < size.width - 39
            assert 25 < bottom < top < size.height - 20
        for a, b in combinations(drawn[number], 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    text = "".join("".join(pdf_pages(data)).split())
    assert all("".join(each["title"].split()) in text for each in brief["activities"])


def test_a_session_after_midnight_stays_in_its_day(mnemo):
    late = {"id": "stars", "within": {"start": "00:30"}}
    files = Files(Event(mnemo, small_brief(late, start="22:00", end="02:00")))
    assert "Monday 15 March 2027 Time Session People 00:30–01:30 (next day)" in files.shown("pdf")
    assert "2027-03-16,00:30,01:30,Stars" in files.shown("csv")
    assert DAY in files.export("csv").filename


def test_what_no_font_has_is_said_and_the_person_can_be_told_apart(mnemo):
    files = Files(Event(mnemo, open_day(["ᏣᎳᎩ", "Ana", "Sam Lee", "Sam Lee"])))
    pages = pdf_pages(files.data("pdf"))
    assert "Sam Lee (p3) 3 Sam Lee (p4) 4 ��� (p1)" in pages[4]
    assert ["cannot print" in page for page in pages[3:5]] == [False, True]
    [warning] = files.export("pdf").warnings
    assert ("ᏣᎳᎩ" in warning, "ᏣᎳᎩ" in files.shown("html")) == (True, True)


@pytest.mark.parametrize(
    ("typed", "from_the_left"),
    [
        ("دار", "راد"),
        ("سلم", "\ufee2\ufee0\ufeb3"),  # final, medial and initial forms
        ("דוד כהן · 09:00–10:00", "ןהכ דוד · 09:00–10:00"),
        ("With דוד, Ann and רון.", "With דוד, Ann and ןור."),
        ("חדר 12 (צפון)", "(ןופצ) 12 רדח"),
        ("רון (p3)", "ןור (p3)"),
    ],
)
def test_right_to_left_text_is_shaped_and_ordered(typed, from_the_left):
    assert "".join(piece.text for piece in set_line(typed, False).pieces) == from_the_left


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Zoe\u0301 Nguyễn Ștefan", "Zoé Nguyễn Ștefan"),
        ("🎨 Pottery 👩\u200d🔬 (round 1)", "Pottery (round 1)"),
        ("I ❤\ufe0f clay", "I � clay"),
        ("🎨", "�"),
        ("𝐑oom ㉑", "Room 21"),
    ],
)
def test_what_is_printed(typed, printed):
    assert printable(typed) == printed


def test_a_pack_too_large_to_print_says_what_it_leaves_out(mnemo, monkeypatch):
    monkeypatch.setattr(pack, "MAX_SEATS", 11)
    files = Files(Event(mnemo, open_day()))
    whole, narrowed = files.shown("pdf"), files.shown("pdf", "group:Reds")
    assert ("export them for a group" in whole, NAMES[0] in whole) == (True, False)
    assert ("export them for a group" in narrowed, NAMES[0] in narrowed) == (False, True)


def test_pdfs_made_at_once_are_each_whole(mnemo):
    files = Files(Event(mnemo, open_day()))
    alone = files.data("pdf")
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(files.data, ["pdf"] * 8)) == {alone}


def test_the_page_loads_nothing_and_its_grids_have_no_hole(mnemo):
    page = Page(Files(Event(mnemo, open_day())).export("html", language="fr").export_text)
    assert page.tags[0] == ("html", {"lang": "fr"})
    assert {tag for tag, _ in page.tags}.isdisjoint({"script", "link", "img", "iframe"})
    ids = {f"#{attributes['id']}" for _, attributes in page.tags if "id" in attributes}
    assert {attributes["href"] for tag, attributes in page.tags if tag == "a"} == ids
    boxes = [attributes for _, attributes in page.tags if "rowspan" in attributes]
    assert [(box["rowspan"], box["colspan"]) for box in boxes] == [("1", "2"), *[("1", "1")] * 4]


def test_a_session_after_midnight_is_not_signed_for_as_the_morning(mnemo):
    dinner = {"id": "dinner", "within": {"end": "21:00"}}
    stars = {"id": "stars", "within": {"start": "00:30"}}
    text = Files(Event(mnemo, small_brief(dinner, stars, start="20:00", end="02:00"))).shown("pdf")
    assert ("Signature" in text, "Morning" in text) == (True, False)


def test_a_word_that_no_size_keeps_whole_does_not_shrink_a_door_sign(mnemo):
    talk = {"id": "talk", "title": "é" * 150, "rooms": ["hall"]}
    files = Files(Event(mnemo, small_brief(talk, resources={"hall": room()})))
    [page], sizes = pypdf.PdfReader(io.BytesIO(files.data("pdf", "room:hall"))).pages, {}
    page.extract_text(visitor_text=lambda text, _cm, _tm, _font, size: sizes.update({text: size}))
    assert {size for text, size in sizes.items() if "ééé" in text} == {24}


def test_a_group_that_meets_alone_has_its_own_column(mnemo):
    starts = {"drill/1": "09:00", "drill/2": "11:00", "drill/3": "11:00"}
    pins = [{"session": session, "start": start} for session, start in starts.items()]
    drill = {"id": "drill", "audience": "each_group"}
    event = Event(mnemo, small_brief(drill, groups=3, end="13:00", pins=pins))
    page = Page(Files(event).export("html").export_text)
    assert [box["colspan"] for _, box in page.tags if "rowspan" in box] == ["1"] * 3


def test_someone_who_is_moved_has_one_line_among_the_changes(mnemo):
    people = [{"id": f"p{n}", "name": f"Carer Number{n}"} for n in range(4)]
    brief = small_brief({"id": "drill"}, resources={"hall": room()}, end="13:00")
    del brief["participants"]
    event = Event(mnemo, brief | {"roster": {"schema": "roster-v1", "people": people}})
    event.release()
    event.patch({"resources": {"hall": {"capacity": 2}}})
    [page] = pdf_pages(Files(event, "split").data("pdf", document="changes"))
    assert (page.count("Carer Number"), page.count("You are no")) == (2, 4)
