// French words for questions, and for requests that change no workshop.

const PLAN = "(plan|planning|programme|edition|decision)";
const NOTES = "(notes?|souvenirs?|faits|memo|rappel|info)";
const WHAT = "(qu est ce (que|qu|qui)|que|qu|ce (que|qu|qui))";

export const requests = {
  "wh when": `quand [est ce (que|qu)], [a|vers|jusqu a|pour] quelle (heure|date) [est ce (que|qu)], quels? (jours?|moment), combien de temps
    (quels sont les|quel est l|c est quoi les) (horaires?|dates), quelle est (la (date|duree)|l heure)
    dure combien [de temps], combien dure`,
  "wh where": `où [est ce (que|qu)], ^ ou !(bien|plutot|alors), ou $, ou (est|sont|se|a lieu|aura), <est ou, <lieu ou, <passe ou
    quel(le)?s? (salles?|endroit|lieu), quelles? salles?, quelle est la salle`,
  "wh who relative": "qui",
  "wh who":
    "qui est ce qui, c est qui, (avec|par) qui $, quel(le)?s? (formateurs?|formatrices?|profs?|intervenante?s?|animateurs?|groupes?|eleves)",
  "wh how_many": "combien [de|d], quel est (le nombre [de|d]|l effectif), quelle est la capacite",
  "wh what":
    "qu est ce (que|qu|qui), ^ (que|qu), quoi, quels?, quelles?, c est quoi, <moi ce (que|qu|qui)",
  "wh what on_now": `qu est ce qu (il y a|on a), qu y a t il, [il] y a quoi, on a quoi, (qu est ce qui|que) se passe [t il] !(si|s), qu est ce qui est prevu
    quoi de prevu, quelque chose [de prevu] !(sur), au programme, on en est (ou|où)
    (il|ca) se passe quoi !(si|s)`,
  "wh how": "comment, pourquoi, (savoir|moi|dire|regarde|verifie) (si|s)",
  free: `libres?, dispos?, disponib*, inoccupee?s?, vide, (un|des) (creneaux?|moment|trou) (libres?|communs?|pour|(ou|où)|de|d)
    (trouv*|cherch*) [moi|nous] (un|des) (creneaux?|moment|horaire), du temps, se (voir|reunir), reunir, en commun
    un (trou|creux), rien de prevu, se (retrouver|caler|rencontrer)
    peu(t|vent) quand, (je|on) (peux|peut|pourrais) (voir|croiser|parler a)
    (a|ont) une pause >(quand|a quelle)`,
  "free busy": "occupee?s?, prise?s?, reservee?s?",
  find: "trouv(e|er|ez), cherch*",
  show: "montr*, affich*, voir, ouvr(e|ir|ez), ressor*, sors, donn* moi, list(e|er|ez), consult*, visualis*",
  plan: "plan, planning, programme, emploi du temps, deroule, deroulement, agenda, ordre du jour, comment se passe la journee, grille",
  prepare:
    "prepar*, planifi*, organis*, refai*, gener*, recalcul*, calcul*, etabli*, a jour, actualis*, mont(e|er)",
  undo: `(reviens|revenir|revenez|revient|revenons|retour*) (en arriere|a la version|a l etat|comme avant|a ce qu), defai*, retabli*, restaur*, undo, ctrl z
    (annul*|retir*|enlev*|supprim*|effac*|oubli*|revien* sur) (la|ma|le|mon|cette|ce|ta) (dernier|derniere) (modif*|changement|action|operation|manip*|deplacement|truc|correction|$)
    annul* (la|ma|cette|ce|le|mon) (modif*|changement|manip*|deplacement), annul* ce (que|qu) (je|tu|on) (viens|vient) de faire, version (precedente|d avant|anterieure)
    (remets?|remettre|remettez) [le|la|les|ca|tout|moi] comme [c etait] [avant], comme c etait [avant], c etait une erreur, marche arriere, ancienne version
    pas (ca|ce) que je voulais
    trompee? annul* $`,
  "no undo": "annul* (ca|cela) $",
  no_if_asked: "^ annul* $, <non annul* $",
  "no_if_asked we cancel": "^ on annule $",
  history: `${WHAT} [on|j|tu] (a|ai|as) [ete] (change|modifie|bouge), ${WHAT} est (different|nouveau), quoi de (neuf|nouveau), historique
    (des|les|derniers) changements, (des|les|dernieres) (modifications|modifs), qui a (change|modifie), versions
    quel(le)? (est|etait|a ete) (le dernier|la derniere) (changement|modif*)
    (a|ai|as) (change|modifie) quoi`,
  list: `(mes|nos|tous (les|mes|nos)|list* (des|les|mes|de mes|de nos)|quels|quels sont (mes|les|nos)|les autres) (ateliers|evenements)
    (mes|nos|toutes (les|mes)|liste des) formations, combien d (ateliers|evenements), comme ateliers
    (j ai|on a) quoi d autre [de prevu], quoi d autre de prevu
    j ai d autre [de prevu]`,
  help: `^ aide [moi] $, (de l|d) aide, m aider $, help, au secours, ^ (bonjour|salut|bonsoir|coucou) $, qui es tu, je suis perdue?, mode d emploi
    ${WHAT} (tu (sais|peux)|(sais|peux) tu|vous (savez|pouvez)|(savez|pouvez) vous) faire, tu (sais|peux) faire quoi, (tu sers a quoi|a quoi (tu sers|sers tu))
    comment (ca|tu) (marche*|fonctionne*), ${WHAT} (je peux|puis je) [te|vous] (dire|demander), comment (t utiliser|on t utilise|je t utilise), commandes
    je peux [te|vous] (demander|dire|faire) quoi`,
  options: `options, possibilites, alternatives, solutions, (les|mes|nos|quels) choix, ${WHAT} (on peut|je peux|peut on|puis je|on) (faire|fait), que faire
    on fait (quoi|comment), comment (on fait|faire) $, ${WHAT} (tu|vous) [me] (propos*|conseill*|sugger*), (tu|vous) (propos*|conseill*) quoi, que (proposes tu|proposez vous)
    (je|on) (fais|peux faire|peut faire) quoi $, (que|qu est ce que) je fais $
    comment (je m|on s) en sort?s?, comment (s|m) en sortir, comment (adapter|regler|arranger)`,
  "choose split": `divis*, separ*, scind*, dedoubl*, (2|3|4|plusieurs) (groupes|seances|sessions|fois|vagues), en (groupes|2 $), coup* le groupe, demi groupes`,
  "choose limit":
    "liste d attente, un seul groupe, limit* (les inscriptions|le nombre), en attente",
  "choose repair":
    "repar(e|er|ez|ons|ation), le moins [de (choses|changements?|modif*)] possible, (le moins|minimum|un minimum) de (changements?|modif*|choses), au minimum $",
  "choose replan":
    "tout (replanifier|refaire|recalculer|reprendre), (replanifi*|refai*|recalcul*|recommenc*|repren*) tout, (de|a) 0, depuis le debut, table rase",
  "choose shift":
    "(decal*|repouss*|pouss*) (la suite|le reste|[tout] ce qui suit|les (seances|activites|sessions) suivantes|tout le reste), le decalage",
  "choose extend": "(prolong*|r?allong*|etend*) la journee, journee plus longue, la prolongation",
  "choose shorten": "(raccourci*|redui*|ecourt*) (les|des) (activites|seances|ateliers) !(de|a|d)",
  "choose drop": "[les] [activites?|seances?] (facultati*|optionnel*)",
  wish: "voeux?, souhaits, (1th|2th|3th) choix",
  choosing: "choisi*, prend*, option, choix, numero, solution, part* sur, va pour, opt(e|ons) pour",
  download: `telecharg*, export*, recuper* le ${PLAN}, publi(e|er|ez), (enregistr*|sauvegard*|edit*|valid*|revalid*) le ${PLAN}, le fichier $, envo* moi, m envoyer
    sur mon (telephone|ordi*)`,
  "download pdf": `pdf, imprim*, impression, feuilles? d emargement, (version|sur) papier
    (un truc|quelque chose|une version|un document) a imprimer`,
  "download xlsx":
    "xlsx?, (en|vers|format|fichier|sous|sur|tableau|version|export) (excel|tableur), un (excel|tableur), tableur",
  "download csv": "csv",
  "download ics":
    "ics, ical*, (fichier|format) (calendrier|agenda), (a|dans|pour|vers|sur) (mon|le|l|notre|un) (agenda|calendrier), outlook, google agenda",
  personal: `le calendrier (de|d), (plannings?|programmes?|calendriers?|emplois? du temps) (personnel*|individuel*|(par|pour chaque) (personne|participant|groupe|salle))`,
  import: `import(e|er|ez|ation), televers*, (une|la nouvelle) liste (de|des|d) (participants|inscrits|noms), charge* (un|le|mon) fichier
    charger, j ai (un|une|le|la) (fichier|tableau|csv|excel|liste) (de|des|d|avec)`,
  why: `(pourquoi [avoir choisi]|expliqu* [moi]|justifi*) (ce|le|cette) ${PLAN}, sur quoi repose, preuve, qui a (decide|valide)`,
  verify: `${PLAN} [imprime] est [il|elle] [toujours|encore] (valable|valide|a jour|bon), verifi* (un|ce|le|mon) (${PLAN}|numero|identifiant)`,
  distrust:
    "(revoqu*|retrac*|invalid*) (une|la|cette) [mauvaise] source, source (est|etait) (fausse|erronee|mauvaise), (de|sur) (cette|une) source",
  review: `(verifi*|control*|revois|revoir|relis|relire|trie|range|pass* en revue) (mes|les|tes|nos) ${NOTES}, (mes|les) ${NOTES} en revue, contradictions?, doublons?
    incoherences?, le (tri|menage), la revue, a revoir, (que faut il|qu est ce qu il faut) (verifier|revoir)`,
  remember: `retiens, retenir, retenez, (souviens toi|souvenez vous|te souvenir|rappelle toi|rappelez vous), memoris*, not(e|er|ez) [bien|quelque part], oubli* pas, pas oublier
    (prends|prenez|prendre) (note|en note), gard* (en (tete|memoire)|a l esprit|une trace), pour memoire, a (retenir|noter), pense bete, memo
    (ajout*|cre*|fais|enregistr*) une [petite] note, (enregistr*|ecris|inscris|sache) (que|qu), rappell* moi (de|d|que|qu), fais moi penser a
    pense a me rappeler`,
  forget: "oubli(e|ez|er)",
  "forget forget_note": `(oubli*|supprim*|effac*) (le|l) (truc|histoire|information) (sur|de|du|des|concernant)
    (oubli*|supprim*|effac*|retir*|enlev*|vir*|jett*) (la|ma|cette|le|ce|l) ${NOTES} [sur|concernant|a propos (de|du|des|d)|du|de|des|au sujet (de|du|des)]
    (oubli*|effac*|supprim*) ce que (je t ai dit|tu sais|j ai (dit|note)) (sur|a propos (de|du|des)|pour|concernant), (plus|pas) (besoin|la peine) de retenir`,
  note_noun: NOTES,
  recall: `(que sais tu|qu est ce que tu sais|que savez vous|tu sais quoi) (sur|de|du|des|a propos (de|du|des)), (tu te souviens|te souviens tu|tu te rappelles) [de|du|des]
    qu est ce que (je t ai dit|j ai note|j avais note|tu as note|je t avais dit) (sur|pour|a propos (de|du|des)|concernant), (tu as|as tu) (des infos|des notes|une note|quelque chose) sur
    recherch*, cherch* dans (mes|les) notes, parle moi (de|du|des), retrouv*
    ^ cherche (le|la|les|l)`,
  redo: `refai* (le|la|ca) $, refai* (la|le|ma|mon) (modif*|changement), retabli* (la|le|ma|mon) (modif*|changement)`,
  matter: `(histoire|truc) (de|du|des|sur)`,
};
