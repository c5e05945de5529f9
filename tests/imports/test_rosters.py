# ruff: noqa: E501  (a row of a file is one line)
import pytest

from mnemo import InvalidInput
from tests.imports.files import EXPECTED, OFFER, ROSTERS, read_table, send, stored

SALT, YOGA, POTTERY = OFFER


@pytest.mark.parametrize("has_offer", [True, False])
@pytest.mark.parametrize("name", EXPECTED)
def test_each_vendors_file(mnemo, name, has_offer):
    expected, data = EXPECTED[name], (ROSTERS / name).read_bytes()
    reply = send(mnemo, data, name, activities=expected["workshops"] if has_offer else None)
    roster, in_order = reply.roster, list if expected["ranked"] else sorted
    assert (roster.attending, roster.ranked) == (expected["attending"], expected["ranked"])
    assert stored(mnemo, reply)["ranked"] == expected["ranked"]
    assert sorted(person.name for person in roster.cancelled) == sorted(expected["cancelled"])
    for field in expected.keys() & {"encoding", "delimiter", "sheet", "header_row"}:
        assert getattr(reply.layout, field) == expected[field]
    by_row = {person.row: person for person in roster.people}
    for wanted in expected["people"]:
        found = by_row[wanted["row"]]
        assert (found.name, found.email) == (wanted["name"], wanted["email"])
        assert in_order(found.choices) == in_order(wanted["choices"])
    assert send(mnemo, data, name, over=reply).status == "unchanged"


@pytest.mark.parametrize(
    ("name", "private"),
    [
        ("french-excel.csv", ["06 39", "12,50"]),
        ("google-forms-checkboxes.csv", ["Step-free", "Faz"]),
        ("microsoft-forms-ranking.xlsx", ["Vegan", "anonymous"]),
        ("pretix-order-positions.csv", ["Ashgrove", "office@", "A3KQ7"]),
    ],
)
def test_what_planning_does_not_need_is_neither_kept_nor_returned(mnemo, name, private):
    reply = send(mnemo, (ROSTERS / name).read_bytes())
    seen = mnemo.get_memory(reply.memory_id).content + reply.model_dump_json()
    assert [text for text in private if text in seen] == []


# In each, Léa Roux wants pottery and then yoga, and Tom Blanc is not coming.
LAYOUTS = {
    "Eventbrite, French": """\
N° de commande,Date de commande,Prénom,Nom,E-mail,N° de participant,Statut du participant,Nom de l'acheteur,À quels ateliers souhaitez-vous participer ?
1,2027-02-01 11:21:41+01:00,Léa,Roux,lea@example.org,71,Participe,Max Roux,Pottery | Yoga
2,2027-02-02 11:21:41+01:00,Tom,Blanc,tom@example.org,72,Ne participe pas,Tom Blanc,""",
    "Eventbrite, with buyers": """\
Order ID,Order date,Attendee first name,Attendee last name,Attendee email,Event name,Buyer first name,Buyer last name,Buyer email,Attendee status,Pick your sessions
1,"Feb 1, 2027 9:00 AM",Léa,Roux,lea@example.org,Yoga,Max,Roux,max@example.org,Checked In,Pottery | Yoga
2,"Feb 1, 2027 1:00 PM",Tom,Blanc,,Yoga,Tom,Blanc,tom@example.org,Refunded,
TOTALS,,,,,,,,,2,""",
    "pretix, French": """\
Code de commande,Statut,E-mail,Date de la commande,Heure de la commande,Nom du participant,E-mail du participant,Nom de l'adresse de facturation,Ateliers – Pottery,Ateliers – Yoga,Repas – Végétarien
B,expiré,tom@example.org,2027-02-01,10:00:00,Tom Blanc,,Max Roux,Non,Non,Non
A,en attente,max@example.org,2027-02-01,09:00:00,Léa Roux,lea@example.org,Max Roux,Oui,Oui,Oui""",
    "pretix, an extra and a refund": """\
Status,Email,Order date,Product,Attendee name,Workshops
paid,lea@example.org,2027-02-01,Ticket,Léa Roux,Pottery; Yoga
paid,lea@example.org,2027-02-01,Mug,Léa Roux,
canceled,lea@example.org,2027-02-01,Ticket,Léa Roux,Yoga
canceled,tom@example.org,2027-02-02,Ticket,Tom Blanc,""",
    "two answers on one day": """\
Date,Name,Email,Coming?,Workshops
2027-02-01,Léa Roux,lea@example.org,Yes,Pottery; Yoga
2027-02-01,Tom Blanc,tom@example.org,Yes,Yoga
2027-02-01,Tom Blanc,tom@example.org,No,""",
    "Google Forms, French": """\
Horodateur,Adresse e-mail,Prénom et NOM,Serez-vous présent(e) ?,Classez les ateliers [Yoga],Classez les ateliers [Pottery],Qu'attendez-vous de cet atelier ?
28/02/2027 10:00:00,lea@example.org,Léa Roux,Oui,2ème choix,1er choix,Du calme
01/03/2027 09:00:00,tom@example.org,Tom Blanc,"Non, désolé",,,""",
    "Google Forms, a scale": """\
Timestamp,Email address (so we can reach you),Please tell us your full name,Can you attend?,Workshops [Yoga],Workshops [Pottery],Will you join us for lunch?
2027/03/01 9:14:03 AM GMT+1,lea@example.org,Léa Roux,"Yes, I'll be there",Maybe,Very interested,No
2027/03/01 8:30:00 AM GMT+0,tom@example.org,Tom Blanc,"Sorry, can't make it",,,No""",
    "Microsoft Forms, French": """\
ID;Heure de début;Heure de fin;Adresse de messagerie;Nom;Nom2;Prénom;Présence;Quels ateliers vous intéressent ?;Allergies
1;01/03/27 09:00:00;01/03/27 09:02:00;lea@example.org;Roux Léa (DRH);Roux;Léa;Oui;"Pottery;Yoga;";"Noix;"
2;01/03/27 09:00:00;01/03/27 09:03:00;tom@example.org;;Blanc;Tom;Non;;""",
    "Microsoft Forms, signed in": """\
Id,Start time,Completion time,Email,Name,RSVP,Morning workshop,Afternoon workshop,Manager email
1,3/1/27 9:00:00,3/1/27 9:02:00,lea@example.org,Léa Roux,Accepted,Pottery,Yoga,max@example.org
2,3/1/27 9:00:00,3/1/27 9:03:00,tom@example.org,Tom Blanc,Declined,,,max@example.org""",
    "a school's sheet": """\
Nom;Prénom;Mél;Nom de l'élève;Prénom de l'élève;Vœu n°2;Vœu n°1;Désistement
Roux;Max;lea@example.org;Roux;Léa;Yoga;Pottery;
Blanc;Eva;tom@example.org;Blanc;Tom;Aucun;-;x""",
    "ranks by hand": """\
Name\tSurname\tTitle\tE-mail\tStatus\tYoga\tPottery\tAge
Léa\tRoux\tMs\tlea@example.org\t\t2\t1\t31
Tom\tBlanc\tMr\tmailto:tom@example.org\twithdrawn\t\t\t40""",
}


@pytest.mark.parametrize("offer", [OFFER, None])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_other_layouts(layout, offer):
    assert read_table(LAYOUTS[layout], activities=offer).people == [
        ("Léa Roux", "lea@example.org", [POTTERY, YOGA], "attending"),
        ("Tom Blanc", "tom@example.org", [], "cancelled"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBo Day",
        "1. Ann Lee\n2. Bo Day",
        "Participants\nAnn Lee\n\nBo Day\nTotal: 2",
        "Ann Lee\tann@example.org\nBo Day\tbo@example.org",
        "Ann Lee <ann@example.org>, Bo Day <bo@example.org>",
        "Ann Lee\tYoga\nBo Day\tYoga",
    ],
)
def test_a_pasted_list_needs_no_header(text):
    read = read_table(text, activities=OFFER)
    assert [name for name, *_ in read.people] == ["Ann Lee", "Bo Day"]


@pytest.mark.parametrize(
    ("cell", "choices"),
    [
        ("Salt, Fat and Heat, Yoga", [SALT, YOGA]),
        ("Yoga,Salt,Fat and Heat", [YOGA, SALT]),
        ("YOGA; salt, fat & heat;", [YOGA, SALT]),
        ("Pottery\nYoga", [POTTERY, YOGA]),
        ("Pottery / Yoga", [POTTERY, YOGA]),
        ("Yoga (10:00, gym), Pottery – 12 places", [YOGA, POTTERY]),
        ("Yoga, Yoga", [YOGA]),
        ("Advanced Yoga, Pottery", ["Advanced Yoga", POTTERY]),
        ("Yoga | Nuts, Bolts", [YOGA, "Nuts, Bolts"]),
    ],
)
def test_the_titles_on_offer_say_where_a_cell_is_cut(cell, choices):
    answers = {"which_activity:advanced yoga": "-", "which_activity:nuts bolts": "-"}
    read = read_table(f'Name,Workshops\nAnn,"{cell}"\n', activities=OFFER, answers=answers)
    assert read.roster.people[0].choices == choices
    assert read.roster.unknown_choices == [title for title in choices if title not in OFFER]


def test_a_guess_about_commas_is_said():
    read = read_table('Name,Workshops\nAnn,"Salt, Fat and Heat, Yoga"\n', language="fr")
    assert read.roster.people[0].choices == [SALT, YOGA]
    assert read.warnings[0].startswith("Une virgule")


def test_one_name_twice_at_one_address_is_one_person_with_the_later_answers():
    read = read_table(
        "Timestamp,Name,Email,Workshop\n"
        "3/20/2027 9:00:00,ánn  LEE,Lees@example.org,Pottery\n"
        "3/10/2027 9:00:00,Bo Lee,lees@example.org,Yoga\n"
        "3/9/2027 9:00:00,Ann Lee,lees@example.org,Yoga\n",
    )
    assert read.people == [
        ("Ann Lee", "lees@example.org", [POTTERY], "attending"),
        ("Bo Lee", "lees@example.org", [YOGA], "attending"),
    ]
    [merge] = read.roster.merged
    assert (merge.name, merge.rows, merge.kept_row) == ("Ann Lee", [2, 4], 2)


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("13/03/2027,08:00", "12/03/2027,09:00"),
        ("3/13/27,8:00 AM", "3/9/27,9:00 PM"),
        ("2027-03-01,1:05 PM", "2027-03-01,12:30 PM"),
        ("2027-03-01,09:30:00+00:00", "2027-03-01,10:00:00+01:00"),
        ("1er avril 2027,9h", "mardi 30 mars 2027,10h15"),
        ("46447,10:00", "46447,09:00"),
        (",", "2027-03-01,09:00"),
    ],
)
def test_the_queue_follows_the_dates_however_they_are_written(later, earlier):
    read = read_table(f"Name,Order date,Order time\nBo,{later}\nAnn,{earlier}")
    assert [name for name, *_ in read.people] == ["Ann", "Bo"]


def test_workshops_sold_as_products_add_up():
    lines = (f"2027-02-01,Ann,a@example.org,{title}" for title in (YOGA, POTTERY))
    read = read_table("\n".join(["Order date,Name,Email,Product", *lines]), activities=OFFER)
    assert read.roster.people[0].choices == [YOGA, POTTERY]


def test_an_answer_follows_its_column_to_the_next_file(mnemo):
    first = send(mnemo, "Wer,Wo\nAnn,Ulm", columns={"A": "name"})
    assert send(mnemo, "Wo,WER\nUlm,Ann", over=first).status == "unchanged"
    pasted = send(mnemo, "Ulm,Ann\nUlm,Bo", columns={"B": "name"})
    assert send(mnemo, "Name,Town\nAnn,Ulm\nBo,Ulm", over=pasted).status == "unchanged"


@pytest.mark.parametrize(
    ("rows", "said"),
    [("Ann Lee,\n" * 2, "no address"), ("Info Requested,a@example.org\n" * 2, "no name yet")],
)
def test_rows_that_may_be_two_people_are_not_merged(mnemo, rows, said):
    reply = send(mnemo, f"Name,Email\n{rows}")
    assert reply.roster.attending == 2
    assert said in reply.warnings[0]
    assert send(mnemo, f"Name,Email\n{rows}", over=reply).status == "unchanged"


def test_what_is_left_out_or_doubted_is_said():
    read = read_table(
        "Date,Name,Email,Status\n"
        "22/03/2027,Ann,ann at example,Paid\n"
        "01/04/2027,Bo,,Waiting list\n"
        "01/04/2027,,cy@example.org,Paid\n"
        "Total,,,3\n",
    )
    assert [(each.row, each.reason) for each in read.left_out] == [(4, "no name"), (5, "a total")]
    assert read.warnings[0].endswith("not kept: 2.")


@pytest.mark.parametrize(
    ("text", "asked", "answer", "read"),
    [
        ("Wer,Wo\nAnn,Ulm\nBo,Bonn", "AB", {"Wer": "name"}, ("Ann", [], "attending")),
        ("Wer,Wo\nAnn,Ulm\nBo,Bonn", "AB", {"name": "wer"}, ("Ann", [], "attending")),
        ("Name,Full name\nAnn,Bo Day", "AB", {"B": "name"}, ("Bo Day", [], "attending")),
        (
            "Name,Yoga,Pottery\nAnn,3,2",
            "BC",
            {"B:C": "rank"},
            ("Ann", [POTTERY, YOGA], "attending"),
        ),
        (
            "Name,Yoga,Pottery\nAnn,3,2",
            "BC",
            {"B:C": "score"},
            ("Ann", [YOGA, POTTERY], "attending"),
        ),
        ("Name,Will you attend the fair?\nAnn,No", "B", {"B": "status"}, ("Ann", [], "cancelled")),
        ("Name,Will you attend the gala?\nAnn,No", "B", {"B": "ignore"}, ("Ann", [], "attending")),
        ("Name,Workshops already done\nAnn,Yoga", "B", {"B": "ignore"}, ("Ann", [], "attending")),
    ],
)
def test_an_ambiguity_is_asked_about_once(mnemo, text, asked, answer, read):
    [question] = send(mnemo, text, activities=OFFER, dry_run=True).questions
    assert question.candidates == list(asked)
    with pytest.raises(InvalidInput, match="Answer with columns") as refused:
        send(mnemo, text, activities=OFFER)
    assert refused.value.details["questions"] == [question.model_dump()]
    assert mnemo.stats().memories == 0
    reply = send(mnemo, text, activities=OFFER, columns=answer)
    first = reply.roster.people[0]
    assert (first.name, first.choices, first.status) == read
    assert send(mnemo, text, over=reply).status == "unchanged"


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ({"Nmae": "name"}, "did you mean Name"),
        ({"B": "emial"}, "did you mean email"),
        ({"Name": "room"}, "a role of a roster"),
    ],
)
def test_a_wrong_answer_is_named(mnemo, columns, cause):
    with pytest.raises(InvalidInput, match=cause):
        send(mnemo, "Name,Email\nAnn,a@example.org", columns=columns)


def test_scores_put_the_highest_first(shared_data):
    text = (shared_data / "choices" / "wassign-120-preferences.csv").read_text()
    read = read_table(text, activities=text.splitlines()[0].split(",")[1:])
    assert (read.roster.attending, read.roster.ranked) == (120, True)
    assert read.roster.people[0].choices[:2] == ["prototype_lab", "design_review"]
