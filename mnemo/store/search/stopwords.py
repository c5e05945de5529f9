"""Stop words, which say nothing about a query's subject. They are folded as queries are.

Words that are filler in one language and a subject in the other (car, son, été) are left out.
"""

import re

_ENGLISH = """
    a about after again all also am an and any anyone anything are as at be been before being
    but by can could d did do does don for from get got had has have he her here him his how i
    if in into is it its just know ll m many may me much must my no not now of on or our please
    re s shall she should so some someone something t tell than that the their them then there
    these they this those to us ve was we were what when where which who whom whose why will
    with would you your
"""

_FRENCH = """
    a ai alors as au aussi aux avec avez avoir avons c ca ce ceci cela ces cet cette chaque chez
    combien comment d dans de deja des dis doit donc dont du elle elles en encore es est et
    etaient etait etes etre faire fait faut il ils j je l la le les leur leurs lui m ma
    maintenant mais me mes moi mon n ne nos notre nous on ont ou par pas peut peuvent peux pour
    pourquoi qu quand que quel quelle quelles quels qui quoi s sa sais se sera ses si sommes
    sont suis sur t ta te tes toi tu un une vos votre vous y
"""

ENGLISH, FRENCH = frozenset(_ENGLISH.split()), frozenset(_FRENCH.split())
STOPWORDS = ENGLISH | FRENCH

# The month, the drink, the man and the department, as opposed to "may I" and "Will the…".
NAMES_SPELT_LIKE_STOPWORDS = re.compile(
    r"\b(IT|US|Will|(?i:may|thé))\b(?! (?i:I|we|you|he|she|it|they|there|the|be)\b)"
)

# After these, a lone letter is a name: "group A" is not "group".
_LABELLED = """
    amphi annex annexe batiment block building class classe equipe gate group groupe hall lab
    labo option plan porte room salle studio table team track zone
"""

LABELLED_BY_LETTER = frozenset(_LABELLED.split())
