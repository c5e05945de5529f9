"""Assign each token its role in context: the 2 of "room 2" is a label, not a quantity."""

from collections.abc import Iterator

from mnemo.review.compare import lexicon
from mnemo.review.compare.tokens import TextToken, tokens
from mnemo.review.compare.values import Value

_NOTHING = TextToken("filler", "", 0, 0)
_YEARS = range(2015, 2060)
_MAX_PLACE = 4
_NAMES_A_PLACE = ("venue", "location", "lieu", "emplacement", "where")
_PASSED_OVER = (
    lexicon.PREPOSITIONS | lexicon.ARTICLES | {"now", "desormais", "for", "pour", "finalement", ","}
)
# Even in lower case, these are taken for names: "a", "d" and "j" are more often words.
_ONLY_LETTERS = frozenset("bcefghik")
_OF = ("de", "d", "du", "des")


def read_tokens(sentence: str) -> list[TextToken]:
    found = _with_a_password(list(tokens(sentence)), sentence)
    for index, token in enumerate(found):
        if token.role in ("value", "label") or len(token.word) == 1 or _is_ambiguous(token):
            found[index] = _in_context(found, index, sentence)
    return list(_without_former_values(_with_places(found, sentence)))


def at(found: list[TextToken], index: int) -> TextToken:
    """Return the token at an index, or an empty filler if it is out of range."""
    return found[index] if 0 <= index < len(found) else _NOTHING


def governor(found: list[TextToken], index: int) -> TextToken:
    """Return the token that a value depends on, skipping prepositions and articles."""
    index -= 1
    while at(found, index).word in _PASSED_OVER:
        index -= 1
    return at(found, index)


def _with_a_password(found: list[TextToken], sentence: str) -> list[TextToken]:
    """Treat whatever ends "the password is …" as a single value."""
    if not any(token.meaning == "password" for token in found):
        return found
    start, end = sentence.rfind(" ") + 1, len(sentence.rstrip("."))
    before = [token for token in found if token.end <= start]
    secret = sentence[start:end]
    if not before or before[-1].word not in lexicon.COPULAS or secret.isalpha() or not secret:
        return found
    value = Value("number", frozenset([secret]), "password", quote=secret)
    return [*before, TextToken("value", secret, start, end, value=value)]


def _is_ambiguous(token: TextToken) -> bool:
    return token.word == "plus" or token.meaning == "open"


def _in_context(found: list[TextToken], index: int, sentence: str) -> TextToken:
    token, before, after = found[index], at(found, index - 1), at(found, index + 1)
    word, value = token.word, token.value
    if word == "plus":
        return token._replace(denies=any(each.word in ("ne", "n") for each in found[:index]))
    if token.meaning == "open":
        return _opening_hours(token, after.value or at(found, index + 2).value, before)
    if word == "an hour" and before.value:
        return token._replace(role="word", meaning="hour", value=None)
    if word == "s":
        return token._replace(word="'s") if after.role == "word" else token
    if len(word) == 1 and word.isalpha():
        # "La salle a 20 places" has a verb where "la salle A" has a name.
        is_a_name = word in _ONLY_LETTERS or sentence[token.start].isupper() or not after.word
        return _label(token, before) if is_a_name and before.meaning in lexicon.LABELLED else token
    is_code = token.role == "label" and not token.meaning.startswith("#") and "@" not in word
    is_bare_number = value is not None and value.kind == "number" and not value.unit
    if not (is_code or is_bare_number):
        return token
    if any(each.meaning in lexicon.CODES for each in found[:index]) and (
        before.word in lexicon.COPULAS or before.meaning in lexicon.CODES or not after.word
    ):
        code = Value("number", frozenset([word]), quote=sentence[token.start : token.end])
        return token._replace(role="value", meaning="", value=value or code)
    if before.meaning in lexicon.LABELLED and after.meaning != "participant":
        return _label(token, before)
    if is_code or before.word in lexicon.COPULAS:
        return token
    is_year = word.isdecimal() and int(word) in _YEARS
    if is_year and governor(found, index).meaning not in ("start", "end"):
        return _label(token, _NOTHING._replace(meaning="year"))
    opens_the_sentence = all(each.role == "filler" for each in found[: index - 1])
    is_noun = before.role in ("word", "name") and before.meaning not in lexicon.IMPLIED
    if is_noun and (
        after.word in lexicon.COPULAS or (opens_the_sentence and after.role == "filler")
    ):
        return _label(token, before) if after.word else token
    return token


def _opening_hours(token: TextToken, when: Value | None, before: TextToken) -> TextToken:
    """Read "open" or "closed" as a start or an end when a time or a date follows.

    "Ferme à 17 h" gives an end, whereas "fermé le lundi" denies that it is open.
    """
    if when is None or token.word == "closed":
        return token
    is_a_verb = token.word in ("opens", "ferme", "ferment") and before.word not in lexicon.COPULAS
    if when.kind == "time" or (is_a_verb and when.unit != "weekday"):
        return token._replace(meaning="end" if token.denies else "start", denies=False)
    return token


def _label(token: TextToken, noun: TextToken) -> TextToken:
    number = token.value and f"{next(iter(token.value.readings)):.15g}"
    return token._replace(
        role="label", meaning=f"{noun.meaning} {number or token.word}", value=None
    )


def _with_places(found: list[TextToken], sentence: str) -> list[TextToken]:
    """Turn place names into values, only where the sentence says where something is."""
    result: list[TextToken] = []
    index = 0
    while index < len(found):
        result.append(found[index])
        index += 1
        is_filler = found[index - 1].role == "filler"
        if is_filler and _leads_to_a_place(found, index - 1) and (run := _place_from(found, index)):
            words = frozenset(each.meaning for each in run if each.meaning) - {"room", "floor"}
            quote = sentence[run[0].start : run[-1].end]
            place = Value("place", words, quote=quote)
            if words:
                result.append(TextToken("value", quote, run[0].start, run[-1].end, value=place))
                index = found.index(run[-1], index) + 1
    return result


def _leads_to_a_place(found: list[TextToken], index: int) -> bool:
    word = found[index].word
    if word in lexicon.COPULAS:
        return any(each.word in _NAMES_A_PLACE for each in found[:index])
    if word in lexicon.LOCATIVES:
        return at(found, index + 1).meaning == "room"  # "a lieu salle Verdier"
    if word in ("to", "vers"):
        return governor(found, index).word in lexicon.MOVES
    return word in lexicon.BEFORE_A_PLACE and _locates(governor(found, index))


def _locates(token: TextToken) -> bool:
    if token.value:
        return token.value.kind != "number"
    return (
        token.word in lexicon.COPULAS
        or token.word in lexicon.LOCATIVES
        or token.word in ("not", "pas", "plus", "instead_of")
        or token.meaning in lexicon.MEALS_AND_MEETINGS
    )


def _place_from(found: list[TextToken], index: int) -> list[TextToken]:
    while at(found, index).word in lexicon.ARTICLES:
        index += 1
    end = last = index
    while end - index < _MAX_PLACE and (at(found, end).meaning or at(found, end).word == "'s"):
        end += 1
        if found[end - 1].role in ("name", "label") or found[end - 1].meaning in lexicon.PLACES:
            last = end
    if last == index or (found[last - 1].meaning.startswith("#") and found[index].word != "ground"):
        return []
    # French puts last the word that says which: "la salle bleue", "la salle de musique".
    if found[last - 1].meaning in lexicon.PLACES and last == index + 1:
        following = last + (at(found, last).word in _OF)
        following += at(found, following).word in lexicon.ARTICLES and following > last
        if at(found, following).role in ("word", "name"):
            last = following + 1
    return [] if at(found, last).role == "word" else found[index:last]


def _without_former_values(found: list[TextToken]) -> Iterator[TextToken]:
    """Drop superseded values.

    In "14:00 instead of 13:00" and "moved from 13:00 to 14:00", only 14:00 is claimed.
    """
    dropping = False
    for index, token in enumerate(found):
        if token.role == "filler" and _leads_to_a_former_value(found, index):
            dropping = True
        elif not dropping:
            yield token
        elif token.value or token.word in lexicon.BREAKS | lexicon.HARD_BREAKS:
            dropping = False


def _leads_to_a_former_value(found: list[TextToken], index: int) -> bool:
    word = found[index].word
    if word in ("from", "de", "du"):
        return at(found, index - 1).word in lexicon.MOVES
    if word in ("not", "pas") and at(found, index - 1).word == ",":
        return any(each.value for each in found[index + 1 : index + 3])
    return word == "instead_of"
