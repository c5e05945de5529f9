"""Light words: query words that a matching note need not contain.

"What is the price for a student?" is about students, and a note on their rate answers it. They
are everyday verbs, the names of what a question asks for, and a few hedges. A regular form
matches by its stem, so only irregular ones are listed.
"""

_ENGLISH = """
    allow arrange ask begin began book bring brought buy bought call came check choose chose come
    decide describe done feel felt find found fit gave give given go goes going gone handle happen
    held help hold keep kept learn leave left let like look made make mean meant mention need offer
    paid pay pick plan provide put reach receive remember remind require run said say see seen send
    sent set show start suppose take taken talk think thought told took try turn use want went work

    amount cost date day detail hour info information issue kind location month name number people
    person point price problem reason sort status thing time type way week year

    actually along already always anybody back current currently early else ever exactly far last
    late latest long next off often ok okay one out over possible really recently somebody soon
    still today up usually yet
"""

_FRENCH = """
    acheter aider aller allons amener apporter appeler arriver avait avaient aura auront chercher
    choisir commencer compter confirmer connaitre decider demander devait devons doivent donner dire
    dit envoyer faisons fallait faudra fera font garder indiquer laisser mettre met mis occuper
    parler partir passer payer paie penser permettre permis pouvons prendre prend pris prevoir prevu
    rappeler recevoir recoit recoivent recu recuperer rester savoir servir sert tenir tient tiennent
    trouver utiliser va vont venir vient viennent voir vu vouloir veut veux veulent

    an annee besoin bout cas chose cout couter date detail droit duree endroit facon fois genre gens
    heure info information jour lieu mois moment montant nom nombre numero personne prix
    probleme raison semaine sorte souci sujet temps type

    actuel actuellement apres aujourd hui avant bien dernier derniere exactement longtemps plus
    jusqu possible prochain prochaine puis quelqu quelque sous souvent tard tot toujours tous tout
    toute vraiment
"""

LIGHT_WORDS = frozenset(_ENGLISH.split() + _FRENCH.split())
