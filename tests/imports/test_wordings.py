"""Headers and answers in the words that organisers choose for their own forms."""

import pytest

from mnemo import LimitExceeded
from tests.imports.files import OFFER, as_csv, read_table, send, stored
from tests.support import SOURCES


def answering(header, *answers):
    return as_csv([("Name", header), *((f"Guest {n}", a) for n, a in enumerate(answers))])


@pytest.mark.parametrize(
    ("header", "comes", "does_not"),
    [
        ("approval_status", "approved", "declined"),
        ("Payment status", "Unpaid", "Refunded"),
        ("Statut du paiement", "Non payé", "Remboursé"),
        ("État de la réservation", "Confirmée", "Annulée"),
        ("RSVP", "I'll be there", "Won't be able to"),
        ("RSVP", "Yes, with pleasure", "Sorry"),
        ("Présence", "Je serai là", "Pas disponible"),
    ],
)
def test_who_is_not_coming(header, comes, does_not):
    read = read_table(answering(header, comes, does_not)).people
    assert [status for *_, status in read] == ["attending", "cancelled"]


def test_not_having_paid_cancels_nobody():
    assert read_table(answering("Payment status", "Yes", "No")).roster.attending == 2


def test_taking_part_in_something_named_is_asked_about(mnemo):
    file = answering("Participation à la journée du 6 avril", "Je viens", "Je ne pourrai pas")
    assert [q.roles for q in send(mnemo, file, dry_run=True).questions] == [["status", "ignore"]]


@pytest.mark.parametrize(
    "header",
    ["Classe de rattachement", "Dans quelle classe es-tu ?", "Which team are you in?", "Groupe TD"],
)
def test_a_group(header):
    assert read_table(answering(header, "4A")).roster.people[0].group == "4A"


def test_a_class_on_offer_is_a_choice_and_not_a_group():
    [person] = read_table(answering("Which class?", "Yoga"), activities=OFFER).roster.people
    assert (person.group, person.choices) == (None, ["Yoga"])


@pytest.mark.parametrize(
    "file",
    [
        "Nom du participant,Nom du participant: Prénom,Nom du participant: Nom de famille\n"
        "Léa Roux,Léa,Roux\nTom Blanc,Tom,Blanc",
        "Nom de naissance,Nom d'usage,Prénom\nNoir,Roux,Léa\nBlanc,,Tom",
        "What are the names of people attending?,How did you hear?\nLéa Roux,Web\nTom Blanc,Radio",
        "N° de commande,Nom,Quantité,N° de participant\n1,Léa Roux,1,7\n2,Tom Blanc,1,8",
        "Léa Roux, Tom Blanc",
        "Léa Roux; Tom Blanc <tom@example.org>",
    ],
)
def test_names_are_found_with_no_question(file):
    read = read_table(file).people
    assert [(name, choices) for name, _, choices, _ in read] == [
        ("Léa Roux", []),
        ("Tom Blanc", []),
    ]


def test_a_row_with_several_tickets_is_asked_about_and_brings_its_guests(mnemo):
    orders = answering("Ticket quantity", "3", "1")
    [question] = send(mnemo, orders, dry_run=True).questions
    assert (question.candidates, question.roles) == (["B"], ["places", "ignore"])
    assert send(mnemo, orders, columns={"B": "ignore"}).roster.attending == 2
    first = send(mnemo, orders, columns={"B": "places"})
    names = ["Guest 0", "p1 +1", "p1 +2", "Guest 1"]
    assert [person.name for person in first.roster.people] == names
    fewer = send(mnemo, answering("Ticket quantity", "2", "1"), over=first)
    assert [person.name for person in fewer.changes.left] == ["p1 +2"]


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ("1 - Yoga", "Yoga"),
        ("B. Yoga (gym)", "Yoga"),
        ("Atelier n°3 : Yoga", "Yoga"),
        ("Atelier Yoga", "Yoga"),
        ("10h30 - Yoga", "Yoga"),
        ("Code et robots", "Code & robots"),
        ("Atelier 2 : Yoga", "Atelier 2 : Yoga"),
    ],
)
def test_a_title_as_a_form_labels_it(written, title):
    offer = ["Yoga", "Code & robots", "Atelier 2 : Yoga"]
    read = read_table(answering("Choix 1", written), activities=offer)
    assert read.roster.people[0].choices == [title]


def test_one_workshop_among_a_shops_products_is_a_choice():
    read = read_table(answering("Produit", "Entrée", "Tarif réduit", "Yoga"), activities=OFFER)
    assert read.roster.people[2].choices == ["Yoga"]


def test_a_roster_may_be_longer_than_a_note_and_can_still_be_edited(mnemo):
    titles = [f"Workshop {n} {'at length ' * 18}".strip() for n in range(100)]
    rows = ((f"Guest {n}", ";".join(titles[n % 100 :] + titles[: n % 100])) for n in range(120))
    reply = send(mnemo, as_csv([("Name", "Rank the workshops"), *rows]), activities=titles)
    patch = {"people": [{"id": "p1", "status": "cancelled"}]}
    mnemo.correct(reply.memory_id, 1, source_refs=SOURCES, patch=patch)
    content = mnemo.get_memory(reply.memory_id).content
    assert stored(mnemo, reply)["people"][100]["choices"] == titles
    with pytest.raises(LimitExceeded, match="2,000,000"):
        mnemo.remember("Note", content.replace("roster-v1", "list"), SOURCES)


def test_proposals_that_will_not_run_are_left_out_and_one_with_no_time_has_no_day():
    file = (
        "Proposal title,Proposal state,Duration,Start\n"
        "Git,confirmed,30,2027-04-06T09:00:00+02:00\n"
        "Perl,rejected,30,\nTcl,Retirée,30,\nTests,accepted,30,\n"
    )
    read = read_table(file)
    assert [each["title"] for each in read.agenda.activities] == ["Git", "Tests"]
    assert [each.row for each in read.left_out] == [3, 4]
    assert read.agenda.pins == [{"session": "git", "date": "2027-04-06", "start": "09:00"}]
    told = read_table(file.replace("Proposal state", "Jury"), columns={"Jury": "status"})
    assert [each["title"] for each in told.agenda.activities] == ["Git", "Tests"]


def test_fractions_of_an_hour_and_breaks():
    file = "Titre;Durée\nAccueil;1/4 h\nDéjeuner libre;1 1/2 h\nLunch (provided);½ hour\nFree;3/4h"
    read = [(a["minutes"], "break" in a) for a in read_table(file).agenda.activities]
    assert read == [(15, False), (90, True), (30, True), (45, False)]


@pytest.mark.parametrize("header", ["#", "Entry #", "N°"])
def test_a_column_that_numbers_the_rows_is_no_activity(header):
    rows = [(header, "Name", "Yoga", "C#"), (1, "Ada", 1, 2), (2, "Bo", 2, 1), (3, "Cy", 1, 2)]
    chosen = [person.choices for person in read_table(as_csv(rows)).roster.people]
    assert chosen == [["Yoga", "C#"], ["C#", "Yoga"], ["Yoga", "C#"]]
