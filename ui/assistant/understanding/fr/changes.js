// French words for the parts of a workshop, and for what can happen to them.

const COME =
  "(venir|etre (la|present*)|assurer|participer|animer|intervenir|se liberer|faire [cours]|rester $)";
const NOT = "(pas|plus)";

export const changes = {
  event: `ateliers?, evenements?, formations?, stages?, conference, seminaire, journee [de formation|d etude|pedagogique], reunion
    colloque, cours, webinaire, workshop, forum`,
  session_noun: `seances?, sessions?, creneaux?, cours, activites?, interventions?, exposes?, presentations?, modules?, tours?
    rotations?, (chaque|par) groupe, ateliers?, conf, talks?, passages?, conference`,
  room_noun: "salles?, local, locaux, lieu, piece, ailleurs, endroit, batiment",
  leader_noun: `formateurs?, formatrices?, profs?, professeure?s?, enseignante?s?, intervenante?s?, animateurs?
    animatrices?, orateurs?, oratrices?, remplacante?
    quelquun d autre, une autre personne`,
  group_noun: "groupe, equipe, classe",
  heads: `personnes?, participante?s?, inscrite?s?, inscriptions?, invitee?s?, eleves?, enfants?, adultes?, stagiaires?, etudiante?s?
    apprenante?s?, benevoles?, effectifs?, gens, collegues?, presents, compte final, salariee?s?, monde, gamins?`,
  someone: "quelquun",
  seats: "places?, chaises?, sieges?, capacite, jauge, postes, maximum",
  holds: `accueill(e|ir|ent), contien*, contenir, tient, tenir, limitee? a, de la place [seulement] pour, recevoir
    limit~, plafonn~`,
  gap: `pauses?, battements?, transitions?, intervalles?, coupures?, interclasses?, intercours, marge
    [pauses?] entre [les|chaque|2] (groupes?|seances?|sessions?|ateliers?|activites?|creneaux?|cours|rotations?|interventions?)`,
  "gap no_gap": `(pas|plus|pas besoin|plus besoin) de (pauses?|battement), sans (pauses?|battement), aucune pause
    (enlev*|supprim*|retir*) (la|les|le) (pauses?|battements?) [entre _ _]`,
  date_noun: "dates?, jour, (un autre jour|une autre date|une date ulterieure)",
  time_noun: "heures?, horaires?",
  number_noun: "nombre [de|d]",
  set: `mets?, mettre, mettez, mettons, mette, mis, mise, mettait, chang*, modifi*, pass~, fix*, regl*, ajust*, corrig*
    fais, faire, faites, faisons, faisait, donn*, laiss*, prevoi*, prevoy*, port(e|er|ez), mont(e|er|ez), cal~, plac(e|er|ez), programm(e|er|ez)
    attribu*, affect*, confi~, install*, accord~, utilis*, prend*, compt(e|er|ez), ramen*, ramene`,
  move: "deplac*, decal*, boug*, bascul*, transfer*, reprogramm*, replanifi* !(tout), demenag*, gliss*, delocalis*, envoi*, recal*",
  held: `(a|aura|ont|auront|avoir) lieu, se (passe*|deroul*|tien*|fera|fait|trouve*), programmee?s?
    tomb(e|era), aller, ira, iront, se fer(a|ont), se fasse`,
  later: "plus tard",
  "move later": `repouss*, recul*, retard(e|es|er|ez|ons|ait), differ~
    pouss~`,
  "move later postpone": "report*, ajourn*, remet* a plus tard",
  earlier: "plus tot, (en|d) avance",
  "move earlier": "avanc*, devanc*",
  swap: "echang*, invers*, intervert*, interchang*, permut*, switch*, swap*",
  start: `commenc*, debut*, demarr*, attaqu*, ouvr(e|ent|ira) (a|des), coup d envoi, lancement
    [peut|pourra] pas (commencer|demarrer) avant, lanc~ (le|la|l)
    ouverture (de la journee|des portes|de l (atelier|evenement)), heure d ouverture`,
  end: `fini*, fin, termin*, arret~, achev*, clotur(e|er|era) a, ferm(e|era) a, (liberer|rendre|quitter) la salle, rester jusqu a, avoir (fini|termine), ait (fini|termine)
    (cloture|fermeture) de (la journee|l (atelier|evenement)), heure de (cloture|fermeture), boucl~`,
  lasts: "dur~, longueur, chacune?",
  longer: "r?allong*, prolong*, augment*, etend*, plus (longue?s?|longtemps|de temps)",
  shorter:
    "raccourc*, redui*, ecourt*, diminu*, abreg*, baiss*, rogn*, plus courte?s?, moins (longue?s?|longtemps|de temps)",
  add: "r?ajout*, gagn*",
  remove: "enlev*, retir*, supprim*, ot~, perdu, perd, cassees?, manque*, vir~",
  join: `rejoi*, s ajout*, se (joi*|rajout*|greff*), (vient|viennent) de s inscrire
    (debarqu~|se point~), en renfort, (viennent|vient) d arriver`,
  come: "viennent, viendront, vient, viendra, venir, attend(ons|us|ues)?, <on attend, particip(e|ent|eront), confirme*, en est a",
  late: `[en|de|du] retard, retards, retardee?s?, debord*, depass*, a la bourre, s eternis*, traine*, dans la vue, derape*, (a|avons) glisse, dans le (trafic|jus)
    (dans les|les) (bouchons|embouteillages), pas encore (fini|termine)`,
  absent: `malades?, absent*, absence, souffrante?, indispo*, en (arret [maladie]|conges?|vacances|greve|deplacement|rtt|travaux|panne|rade|carafe|reparation), arretee?
    ${NOT} (la|dispo*|present*|libre|utilisable|accessible|venue?), (rentre|rentrera|vient|viendra|viennent|viendront|participe*|assurera) ${NOT}
    (peut|pourra|peuvent|pourront) [finalement] ${NOT} ${COME}, (peut|pourra) ${NOT} $, (peut|pourra) ${NOT} utiliser, desist*, decommand*
    [a] (la grippe|le covid|une gastro|la gastro|de la fievre|un empechement|un imprevu|un rendez vous|rendez vous|un rdv|rdv), grippee?, clouee? au lit
    fermee?s?, inondee?, inutilisable, inaccessible, condamnee?, hors (service|d usage), hs, empechee?, hospitalisee?, a l hopital, faux bond
    [nous] [a] lach~, porter? pale, forfait, bloquee?, requisitionnee?, chez le (medecin|dentiste), perd*, abandonn*, demission*
    (va|vont) pas pouvoir ${COME}, (marche|fonctionne) (pas|plus), se passer (de|d|du), (sera|seront) (pas|plus) (la|des notres|parmi nous)
    (a|est) (une urgence|en reunion|en formation), rentree? chez (elle|lui), cassee?, a rendu l ame, manque a l appel, pas venue?
    [un] arret (de travail|maladie), excusee?, retenue? (a|au|par|ailleurs), [nous] plante, pas dans son assiette, patraque, au lit, en teletravail, morte?, foutue?, petee?
    pas [l|la] (utiliser|servir), une fuite, un degat des eaux, sans (chauffage|electricite)
    impossible (d entrer|d acceder|d utiliser|d ouvrir), pas acces`,
  "absent cancel": "annul*",
  arrives:
    "arriv*, (sera|est) (la|dispo*) seulement, revient, reviendra, de retour, (sera|est) seulement (la|dispo*), (vient|viendra) seulement, pas (la|dispo*) avant",
  leaves: `part, partir*, s en (va|aller), quitt*, file !(le|la|l|les), filer
    rester (seulement|que) jusqu (a|au), (la|dispo*|presente?) (seulement|que) jusqu (a|au), rentre, rentrer
    se (barr~|cass~|tir~|sauv~), degage, s (absent~|eclips~) >(a|vers), decoll~
    (recuperer|[aller] chercher|prendre|attraper) (son|sa|ses) _ >(a|vers)`,
  cancel: `cancell?~, decommand~ >(le|la|l|les), (a|aura|auront|ont) ${NOT} lieu, saut~, laiss* tomber !($), tombe a l eau, deprogramm*, zapp*, renonc* (a|au|aux)
    (fait|fera|tiendra) ${NOT} !(de|ca), abandonn*, pas maintenue?
    degag~ >(le|la|l|les), (raye|rayer|biffe|squeez~|skip*) >(le|la|l|les), (faire|fait) l impasse sur`,
  lead: `anim~, enseign~, assur*, encadr*, (s occup*|occupe*) (de|du|d|des), intervien*, dirig*, gere*
    present(e|er|era), prend*, fait, fera, faire, donn*, (se charge*|en charge|responsable) [de|du|d], confi~, attribu*, travaill*, parle*, men~
    (file|refile) >(le|la|l|les), fasse, fais, prenne, reprenne, aura la charge, a la charge, sera (responsable|en charge)
    animation, responsabilite, conduite`,
  "lead replace":
    "remplac~, remplacement, repren*, suppl(ee|eer), (prend*|assur*) (le relais|la releve|la place|le remplacement) [de|d]",
  create: `cre~, organis*, mont(e|er|ez|ons), planifi*, programm(e|er|ez|ons), prepar*, ajout*, prevoi*, prevoy*, lanc~
    (mets?|mettre) en place, fais, faire, cal~, il (me|nous) faut, (je|on) (veux|veut|voudrais), j aimerais, j (ai|aurais) besoin d, cedul~, nouvel*, nouveau, ouvr(e|ir), propos(e|er)
    rajout*`,
  organise:
    "cre~, organis~, planifi~, programm(er|ez|ons), mont(e|er|ez|ons), (mets?|mettre) en place",
  new: "nouvel, nouvelle, nouveau, une? (autre|2th), encore une?, cre~, <atelier supplementaire",
  called:
    "appelee?, intitulee?, nommee?, qui s (appelle*|intitule*), baptisee?, (sous le|avec le|avec pour) (titre|nom)",
  rename:
    "renomm*, rebaptis*, appell*, appeler, appelez, appelons, intitul*, nomme (le|la), titre, nom",
  phones: "appell*, appeler, appelez, appelons",
  title_noun: "titre, nom, intitule",
  absence_noun: "absences?",
  plural: "seances, sessions, creneaux, activites, interventions, ateliers, rotations",
  each: "chaque, chacune?, (chaque|par) groupe",
  vaguely: `<a plus de, <a moins de`,
  may: "peut, peuvent, pourrait, pourra, pourraient, pourront",
  named_after: `ateliers?, formation, stage, cours, conference, seminaire`,
  "past long_ago": `hier, la (derniere fois|semaine derniere), l (an dernier|annee derniere), le mois dernier`,
  lacking: `besoin (de|d|du)`,
  detail: `numero (de|d|du) !(salle|la salle)`,
  mutual: `inversement, vice versa, reciproquement`,
  next_one: `suivant, d apres`,
  "something_new new event": `un nouveau truc, quelque chose de nouveau, un nouveau $`,
  put: `mets?, mettre, mettez`,
  too: `[beaucoup] trop, pas assez, (arrange|convient|va) pas !(pouvoir|etre|venir), pas (un|une) de plus`,
  "absent supposing": `on (pourrait|peut) se passer (de|d|du)`,
  erased: `supprimee, effacee?, effac~, jet(er|ee), vir~`,
  several: `groupes, equipes`,
};
