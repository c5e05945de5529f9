"""Split a sentence into clauses, each with one claim."""

from collections.abc import Iterator

from mnemo.review.compare import lexicon
from mnemo.review.compare.roles import at
from mnemo.review.compare.tokens import TextToken


def clauses_of(found: list[TextToken]) -> list[list[TextToken]]:
    """Split tokens into clauses. Most commas and most "and"s do not start a new one."""
    clauses: list[list[TextToken]] = []
    for part in _parts(found):
        if clauses and _continues(clauses[-1], part):
            clauses[-1] += part
        elif any(token.meaning or token.value for token in part):
            clauses.append(part)
    return clauses


def _continues(clause: list[TextToken], part: list[TextToken]) -> bool:
    joint, opening = part[0].word, at(part, 1)
    if joint in lexicon.HARD_BREAKS or opening.word in lexicon.ASIDES:
        return False
    if joint in ("and", "et") and opening.denies:
        return False
    if not (_says_something(clause) and _has_words(clause) and _has_words(part)):
        return True
    if opening.word in lexicon.CONDITIONS:
        return True
    # A denial reaches along a list: "no food, drink or dogs in the hall".
    if joint != "(" and any(token.denies for token in clause):
        return joint in ("or", "ou") or not _says_something(part)
    return not _says_something(part) and (joint == "(" or any(token.is_a_mark for token in part))


def _has_words(part: list[TextToken]) -> bool:
    return any(token.meaning for token in part)


def _parts(found: list[TextToken]) -> Iterator[list[TextToken]]:
    part: list[TextToken] = []
    for token in found:
        introduces = token.word in lexicon.REPORTING or (
            token.word == ":" and any(each.word in lexicon.HEARSAY for each in part[:2])
        )
        if introduces and not _says_something(part) and token is not found[-1]:
            part = []
        elif part and token.word in lexicon.ASIDES:
            yield part
            part = [token._replace(word=";")]
        elif part and (token.word in lexicon.BREAKS or token.word in lexicon.HARD_BREAKS):
            yield part
            part = [token]
        else:
            part.append(token)
    if part:
        yield part


def _says_something(part: list[TextToken]) -> bool:
    return any(token.value or token.denies or token.word in lexicon.COPULAS for token in part)
