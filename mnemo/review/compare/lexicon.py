"""The French and English word lists used in comparisons, without case or accents.

A word that is not here still counts: it is compared by its stem.
"""

from mnemo.store.search.stopwords import LABELLED_BY_LETTER


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _by_first(groups: str) -> dict[str, str]:
    """Each group's words, mapped to its first."""
    return {word: group.split()[0] for group in groups.split(";") for word in group.split()}


ARTICLES = _set("the le la l les our notre nos its son sa ses")
INDEFINITE = _set("a an un une des there y")
PRONOUNS = _set("it he she they il elle ils elles")
COPULAS = _set("is are be s est sont sera seront etre c reste remains :")
PAST = _set("""
    was were had did took went came spent bought sold got gave sent brought ran etait etaient avait
    avaient eu ete recu recus
""")
AUXILIARIES = _set("a ai avons ont")
NEGATIONS = _set("not no never cannot none nobody pas jamais aucun aucune")
# Where something happens or is kept: "is held in", "se trouve dans".
LOCATIVES = _set("""
    held takes_place located kept stored served meet meets moved moves happens runs scheduled
    planned set postponed rescheduled hangs parked found stay stays staying sleep sleeps collected
    lieu trouve trouvent tient tiennent tiendra deroule deroulera range ranges rangee rangees stocke
    stockes stockee stockees servi servis servie deplace deplacee reporte reportee decale decalee
    prevu prevue prevus fixe fixee passe situe situee reunit loge logent dorment
""")
MOVES = _set("""
    moved moves postponed rescheduled changed raised rises pushed passe deplace deplacee reporte
    reportee decale decalee avance avancee
""")
PREPOSITIONS = _set("""
    at on in to from by of each every between around a au aux en de d du des dans vers entre chaque
    tous toutes
""")
BEFORE_A_PLACE = _set("in at on inside behind under near dans en a au aux chez derriere sous")
# What follows one of these restricts the statement: "35 € for students".
CONDITIONS = _set("for if when with per during unless pour si quand lorsque avec par pendant")
BREAKS = _set(", ( ) and or then while et ou puis")
HARD_BREAKS = _set("; but whereas mais")
# What follows one of these explains the statement, and what precedes the next only introduces it.
ASIDES = _set("because since car selon")
REPORTING = _set("says said say confirms confirme dit annonce precise indique told writes")
# Before a colon, one of these tells where a fact came from: "Checked with the town hall: …".
HEARSAY = _set("vu appel appele selon mail message call called phoned spoke heard checked email")

# They say nothing of which fact is meant.
FILLER = (ARTICLES | INDEFINITE | PRONOUNS | COPULAS | PREPOSITIONS | LOCATIVES | MOVES) | _set("""
    actually anymore now currently still always usually normally finally exactly about approximately
    just only sharp new again total altogether all own owns giving take takes come comes go goes get
    gets use uses used make makes give gives offer offers provide provides expect expects back
    forward heads up expected please note memo reminder update updated correction change changes
    info information details copy time times hours date dates number amount count location venue
    where schedule desormais dorenavant actuellement toujours finalement exactement environ
    seulement precises nouveau nouvelle nouvel tout toute bien compte comptent dispose disposons
    possede possedons prend prennent vient viennent aura auront attendu attendus attendues attendons
    rappel copie infos heure horaire horaires nombre montant numero emplacement n ne qu o ll
    ve re am
""")

SYNONYMS = _by_first("""
    start begin began beginning commence commencer debut debute demarre opening ouvre ouverture;
    end finish until till close closing expire expiry termine finit fin fermeture cloture jusqu;
    capacity seat seating hold fit accommodate capacite accueille accueillir contient contenir
        places jauge;
    price cost fee charge rate pay paid paying tarif prix coute cout paie paient payer frais;
    deadline due echeance delai; duration lasts long length dure duree;
    participant people person attendee guest personne invite;
    maximum max most limit limited cap capped limite limitee; minimum min least;
    workshop session course class atelier seance cours stage training formation;
    room salle; group groupe; team equipe; building batiment; floor etage; day jour journee daily;
    week semaine weekly; month mois monthly mensuel; year annee annual annuel; night nuit;
    lunch dejeuner; dinner diner supper; breakfast; break pause; meal repas; coffee cafe;
    meeting reunion; registration enrolment enrollment register inscription; rent loyer; lease bail;
    key cle clef; door porte; password passcode; phone telephone tel mobile; chair chaise;
    caterer traiteur; trainer teacher instructor tutor formateur formatrice intervenant;
    teach lead anime animer enseigne; projector videoprojecteur projecteur; lift elevator ascenseur;
    bus coach autocar; shuttle navette; leave depart departure part; arrive arrival arrivee;
    deliver delivery deliveries livraison; deposit acompte; library bibliotheque;
    canteen cantine cafeteria refectoire; gym gymnase gymnasium; kitchen cuisine; garden jardin;
    cupboard cabinet closet placard armoire; office bureau; reception accueil; basement;
    available disponible; allowed permitted autorise permis accepted accepte admis;
    included inclus incluse compris comprise; ahead advance;
    required need mandatory compulsory obligatoire requis besoin;
    work working fonctionne marche; open ouvert; accessible; confirmed maintenu;
    morning matin matinee; afternoon; evening soir soiree; child children kid enfant;
    if si unless; maybe might perhaps probably possibly; also another too aussi egalement;
    left remaining restant; last dernier derniere; adult adulte; student etudiant;
    before avant; after apres; without sans; except sauf
""")
# Each denies the word that it is mapped to. Something cancelled denies the whole statement.
OPPOSITES = _by_first("""
    available unavailable indisponible; allowed forbidden banned prohibited interdit;
    included excluded exclu; required optional facultatif facultative; open closed shut ferme;
    work broken panne out_of_order; accessible inaccessible; confirmed cancelled canceled annule
""")

# One statement may have these and the other not: "the Loft (holds) 20 (people)".
IMPLIED = _set("start capacity price deadline duration participant maximum confirmed")
# They name a kind of thing, and another word says which.
GENERIC = _set("workshop room event evenement")
WEAK = IMPLIED | GENERIC
MEALS_AND_MEETINGS = _set("workshop lunch dinner breakfast break meal meeting")
# True of many dates at once: away on 1 May does not deny away on 8 May.
RECURRENT = _set("""
    available free libre work teach away absent absente busy occupe booked reserve reservee conge
""")
# A rate may leave its period unsaid: "the rent is 900 € (a month)".
RATES = _set("day week month year")
# One of these on one side only makes it another fact.
QUALIFIERS = _set("""
    end minimum morning afternoon evening night child adult student before after without except next
    prochain prochaine other autre extra supplementaire old ancien ancienne standing debout summer
    winter spring autumn hiver printemps automne weekend reduit reduced if maybe also left last
""")
MOMENTS = _set("day week month year morning afternoon evening night before after weekend quarter")
PERIODS = _set("minutes days months")
LANGUAGES = _set("english french german spanish italian anglais francais")
PLACES = _set("""
    room hall building floor library canteen gym kitchen garden cupboard office reception basement
    studio lab labo laboratoire amphi amphitheatre auditorium theatre annex annexe courtyard cour
    yard foyer lobby entrance entree drawer tiroir shelf etagere locker casier box boite safe coffre
    garage cellar cave attic grenier loft shed remise local storeroom reserve desk loge corridor
    couloir terrace terrasse park parc parking station gare hotel mairie school ecole restaurant
    centre center chapel chapelle barn grange preau street rue avenue square classroom mediatheque
""")
# After one of these, a letter or a number says which one: "group A", "invoice 1042".
LABELLED = LABELLED_BY_LETTER | _set("""
    workshop day week floor door key bus level niveau module part partie round tour step etape phase
    invoice facture order commande shelf etagere locker casier line ligne year version lot stand
""")
# A number after one of these is a value, whatever follows it.
CODES = _set("code password phone pin extension poste")

# Several words that act as the first of their group.
PHRASES = {
    phrase.replace("+", " "): word
    for phrase, word in _by_first("""
        takes_place takes+place take+place taking+place;
        maximum no+more+than not+more+than no+later+than up+to at+most au+plus au+plus+tard
            pas+plus+de;
        minimum no+fewer+than no+less+than at+least au+moins pas+moins+de;
        start no+earlier+than not+before pas+avant a+partir+de a+partir+du; not no+longer;
        now from+now+on any+more in+fact en+fait after+all mise+a+jour s'eleve;
        instead_of instead+of rather+than and+not au+lieu+de au+lieu+du plutot+que plutot+qu et+non;
        because according+to due+to owing+to a+cause en+raison parce+que parce+qu d'apres;
        out_of_order out+of+order out+of+service hors+service; cancelled called+off;
        confirmed goes+ahead going+ahead go+ahead; password mot+de+passe;
        breakfast petit+dejeuner petit-dejeuner; afternoon apres-midi apres+midi; basement sous-sol;
        wifi wi-fi; email e-mail; registration sign-up sign-ups; near next+to a+cote+de a+cote+du;
        deadline date+limite; maybe peut-etre; left il+reste; ground rez-de-chaussee
    """).items()
    if phrase != word
}
