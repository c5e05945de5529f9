// @ts-nocheck
// French requests, unaccented. matcher.js explains the notation, and sentence.js the slots.

import { frenchAbsences } from "./absences.js";
import { frenchEnquiries } from "./enquiries.js";
import { contractions, wordList } from "./normalise.js";
import { frenchNumbers } from "./numbers.js";
import { frenchPointers } from "./pointers.js";
import { ahead } from "./sentence.js";
import { frenchTimes } from "./times.js";

const vocabulary = {
  thanks: "merci [beaucoup]",
  please: "s il (te|vous) plait | stp | svp | <thanks>",
  opening: `
    alexa|mnemo|hey|he|dis|salut|bonjour|ok|bon|ben|eh bien|alors|ah|oh|et|mais|pardon|desolee?
    <please> | en fait | au final | du coup | attention | changement de programme | d accord
    <want> [que tu|<que> !!(on|<the>)] | au fait | super | ecoute | merci de | aide moi a
    attends | on [a] change de salle
    oui !mais | non <comma>`,
  want: `
    (je|j|on|nous) (veux|veut|voulons|voudrai*|aimerai*|souhaite|prefere) [bien] | on va | je vais
    il [me|nous] (faut|faudra|faudrait|va falloir) | je dois | (j ai|on a) besoin <de>`,
  canYou: `
    [est ce que] (tu (peux|pourrais)|vous pouvez) | (peux|pourrais) tu | (pouvez|pourriez) vous
    [est ce <que>] (on !<ne> (peut|pourrait)|je !<ne> peux) | (peut|pourrait) on | puis je
    (est ce|est il|serait il|[est ce que] c est) possible <de>`,
  closing: `
    <please> | alexa | alors | en fait | au final | du coup | en tout | au total | pour moi
    suffi* | [au] maximum | max | aujourd hui | cette fois | a la place | a nouveau
    si possible | que prevu | pour nous | en fin de compte`,
  correction: "non | oui mais | correction",
  ne: ahead(/^\s*ne\b/i),
  que: "que|qu",
  de: "de|d",
  hedge: "[plus] <que> | environ | jusqu a | au maximum | exactement",
  insteadOf: "au lieu <de> | [et] (pas|non) [a]",
  and: "et | mais | avec | pour | donc | dans | puis",
  one: "quelqu un",
  be: "est|sont|sera|seront|va etre|doit etre",
  weAre: "on (est|sera|va etre) | nous (sommes|serons|allons etre) | ils (sont|seront)",
  weHave: "on (a|aura) | nous (avons|aurons) | j (ai|aurai) | [il] y (a|aura) | il [nous] reste",
  the: "le|la|l|les|mon|ma|mes|notre|nos|ce|cet|cette",
  set: `
    mets?|mettre|mettez|pass*|chang*|modifi*|fix*|regl*|redui*|augment*|decal*|avanc*|repouss*
    raccourci* | r?allong* | on (met|passe|decale|avance|repousse|reduit|limite)
    mont*|baiss*|descend*|ramen*|porte|limit*|ajust*|corrig*|recul*|deplac*|diminu*`,
  to: "[de <former>] a",
  becomes: "[<be> [<de>|a] | (passe|passent|est (passee?|reduite?|limitee?|fixee?)) <to> | <to>]",
  thisOne: "[<the>|un] [nouvel|prochain|autre] atelier [d exemple]",
  called: "[<link>|sur [<the>]|appele|nomme|intitule] <title>",
  knownOne: "<thisOne> [<called>]",
  further: "[tout] (nouvel|nouveau) | autre | deuxieme | second | troisieme",
  aNewOne: `
    [encore] [un] <further> atelier [<called>] | [encore] un atelier <called> [<more>]
    encore un atelier | un atelier <more>`,
  topic: "[pour|dans|de|sur|a|concernant] <workshop>",
  thePlan: "[<the>|un] [nouveau|dernier] (plan|planning|programme|deroule) [actuel|final]",
  sized: "[plus] (petite|grande)",
  room: "[<the>|une|de] [nouvelle|autre|<sized>] (salle|piece|local) [<sized>] [<topic>]",
  seats: "places? [assises] | chaises? | sieges?",
  people: `
    personnes?|participante?s?|inscrite?s?|invitee?s?|eleves?|enfants?|adultes?|stagiaires?
    inscriptions?|benevoles?|etudiante?s?`,
  sessions: "[<the>|chaque|des|une] (seances?|sessions?|creneaux?) | chaque groupe",
  between: "entre ([les|deux|les deux|chaque] (groupes?|seances?|sessions?)|les deux)",
  breaks: "[<the>|chaque|des|une] (pauses?|transitions?|battement) [<between>]",
  noBreak: "([on fait] pas de|[on a] pas besoin de|sans|aucune|<remove>|annul*) <breaks>",
  lasts: "[doit|doivent|va|vont] (dur*|fait|font|fera|feront|aura|auront)",
  it: "[on|nous|ca|il|<workshop>|<sessions>] [doit|devra|devons|va|allons|il faut|fais|faire] [se]",
  at: "a|vers|pour|des",
  more: "(de|en) plus | supplementaires?",
  less: "(de|en) moins",
  come: `
    [qui] (viennent|vient|viendr*|vont venir|[se] <be> (la|presente?s?|inscrite?s?)|ont confirme)`,
  quit: `
    (se sont|s est|se) (desist*|decommand*|desinscri*) | (ont|a) annule | annulent | annule
    (<come>|(peut|peuvent|pourra|pourront)) (pas|plus) [venir|la] | <be> (absente?s?|malades?)`,
  join: "(se sont|s est|se|s) (ajout*|rajout*) | nous (rejoint|rejoignent|(a|ont) rejoints?)",
  add: "[on] (ajout*|rajout*) | (on a|j ai) (ajoute|rajoute|trouve|recupere|gagne)",
  remove: "[on] (enlev*|retir*|supprim*) | on a perdu",
  link: "de (la|l) | de|d|du|des|et|en|au|aux",
  doubt: "pas|plus|jamais|rien|non|si|sauf|ou|mais|et|puis|peut|serait|tout|tous|ca|cela",
  reserved: `
    <the>|<be>|<que>|<people>|<seats>|<set>|<lasts>|a|on|il|je|j|tu|nous|se|s|sa|son|pour|avec
    dans|sur|qui|quand|demain|hier|apres|avant|salle|atelier|annul*
    groupes|plusieurs|seances|sessions|liste|supplementaire|exemple|doit|va|devait|devrait|pourrait`,
};

const changes = {
  hold: "accueill*|contenir|contient|recevoir",
  raise: "[on] (augment*|r?allong*|prolong*)",
  lower: "[on] (redui*|diminu*|baiss*|raccourci*|ecourt*)",
  seatCount: "[<the>] (capacite|jauge|nombre de <seats>) [de <room>|<topic>]",
  headCount: "[<the>] (effectif|compte|total|nombre <de> <people>|participants) [final] [<topic>]",
  given:
    "(on nous a|ils nous ont) (donne|attribue|prete|mis dans) | (on a|j ai) (reserve|trouve|eu)",
  ofSeats: `
    <given> (<room> (de|pour|avec) <size>|<capacity> <seats>)
    on (!<ne> (tient|rentre)|(tient|rentre) <que>) a <capacity> dans <room>
    (<room>|<workshop>|elle) (a|aura|fait|compte|offre|dispose [[plus] <que>] de) <capacity> <seats>
    (<room>|elle|on) (!<ne> [peut] <hold> | [peut] [plus] <hold> <que>) <size>
    (<weHave>|<room> <be> [de|a]) <capacity> <seats> [disponibles|libres] [dans <room>]
    (<weHave>|c est) ([<que>] de la place [<que>] pour|<room> (de|pour)) <size>
    on (passe|est|sera|va|demenage|(a|est) (demenage|passes?)) dans <room> (de|pour|avec) <size>
    <raise> <seatCount> <de> <capacity+> [<seats>] | <lower> <seatCount> <de> <capacity-> [<seats>]
    <capacity-> <seats> <be> (cassee?s?|inutilisables?) | <room> <be> [prevue] pour <size>
    <room> (<be> limitee|passe) <to> <size> | <set> [<room>] [<to>] <capacity> <seats>
    [<set>] <seatCount> <becomes> <size>
    <add> <capacity+> <seats> [<more>] | <remove> <capacity-> <seats>
    [<weHave>|<room> a] (<capacity+> <seats> <more>|<capacity-> <seats> <less>)`,
  expect: `
    <weHave> | on attend | j attends | nous attendons | <workshop> (a|aura|compte)
    on (compte|table) sur | on prevoit | ca [nous] (fait|fera)`,
  arrive: "<come> | <join>",
  ofPeople: `
    (<weAre> [passes? <to>]|on (en est|passe|monte|descend|tombe) <to>) <heads>
    le groupe (<be> de|compte|passe <to>) <heads>
    [<weHave>] <participants> <people> <come>
    (<expect>|<set> [<to>]|compte|prevois) <participants> <people> [inscrite?s]
    [<set>] <headCount> <becomes> <heads>
    <raise> <headCount> <de> <participants+> [<people>]
    <lower> <headCount> <de> <participants-> [<people>]
    [<expect>|<weAre>] (<participants+> [<people>] <more>|<participants-> [<people>] <less>)
    <add> <participants+> <people> [<more>] | <participants+> [<people>] (<join>|<come> en plus)
    [<weHave>] <participants+> (nouveaux?|nouvelles?|autres?|<people> <more>) [<people>] <arrive>
    [<weHave>] <participants+> (nouveaux?|nouvelles?) <people>
    <remove> <participants-> <people>
    [<weHave>] <participants-> [[des|de <the>] <people>|d entre eux] [qui] <quit>
    [<weHave> [eu]] <participants-> (desistements?|annulations?|absente?s?)`,
  ofLengths: `
    [<set>] [[la] duree (des|de|d)] <sessions> (<lasts>|<becomes>) <session> [chacune]
    [<set>] [[la] duree (des|de|d)] <breaks> (<lasts>|<becomes>) <transition> [<between>]
    <raise> (<sessions> <de> <session+>|<breaks> <de> <transition+>)
    <add> (<session+> (a|aux|par) <sessions>|<transition+> (a|aux) <breaks>)
    <remove> (<session-> (a|aux|par) <sessions>|<transition-> (a|aux) <breaks>)
    <sessions> <lasts> (<session+> de plus|<session-> de moins)
    <lower> (<sessions> <de> <session->|<breaks> <de> <transition->)
    (<weHave>|mets?|mettre|faisons|faites|prevoyons) <timing>
    [on] (fait|fais|faire|prevoi*|laiss* [nous|leur]|prend) <timing>
    (on (passe a|part sur)|pass* a|compte|garde*) <timing> | <add> !!(une pause) <timing>`,
  starts: "<it> (commenc*|debut*|demarr*|attaqu*) [<workshop>]",
  ends: "<it> (fini*|termin*|arret*|(avoir|ait) (fini|termine)) [<workshop>]",
  theStart: "[<the>] [heure (de|du)] (debut|demarrage) [<topic>]",
  theEnd: "[<the>] [heure de] fin [<topic>]",
  theWhole: "<workshop> | tout",
  postpone: "[on] (repouss*|recul*|retard*|decal*)",
  ofShifts: `
    (<starts>|<set> <theStart>) (<start+> plus tard|<start-> plus tot)
    (<ends>|<set> <theEnd>) (<end+> plus tard|<end-> plus tot)
    <set> <theWhole> [<de>] (<both+> plus tard|<both-> plus tot)
    <starts> avec (<start+> de retard|<start-> d avance)
    <postpone> (<theStart> <de> <start+>|<theEnd> <de> <end+>|<theWhole> <de> <both+>)
    [on] avanc* (<theStart> <de> <start->|<theEnd> <de> <end->|<theWhole> <de> <both->)
    (<raise> <workshop>|[on] prolong*) <de> <end+> | <lower> <workshop> <de> <end->
    (<weHave> [<room>]|<workshop> <lasts>) (<end+> de plus|<end-> de moins)`,
  ofTimes: `
    <starts> [plus (tot|tard) !!<at>] [<at>] <start> [<until> <end>]
    <ends> [plus (tot|tard) !!<at>] [<at>|avant|au plus tard a] <end> [au plus tard]
    on (peut|pourra) pas (commencer|demarrer) avant <start>
    <it> ((liber*|rend*|quitt*) <room>|etre (sorti|parti|sortis|partis)) (<at>|avant) <end>
    <room> (ferme <at> <end>|ouvre <at> <start>)
    [on] (prolong*|continu*|reste|rester) [<workshop>] jusqu a <end>
    [<set>] <theStart> (<becomes>|pour) <start> | [<set>] <theEnd> (<becomes>|pour) <end>
    (<it> [<be>|(a|aura) lieu|deroule|dure] | (c|ce) <be>) <window>
    (<weHave> <room> | <room> <be> (libre|disponible|reservee)) <window>`,
  until: "a | jusqu a | -",
  window: `
    <de> <start> <until> <end> | entre <start> et <end> | jusqu a <end> | a partir <de> <start>`,
  timing: `
    <sessions> <de> <session> | <session> (par|de) (seance|session|groupe)
    <transition> (de <breaks>|<between>) | <breaks> <de> <transition> [<between>]`,
  fragment: `
    [[changement] <room> [de|a|pour]] <capacity> <seats> [disponibles|dans <room>]
    <participants> <people> | <timing> | <noTransition>
    !!(<digital>|<hour> h) <start> <until> <end>`,
};

const requests = {
  show: `
    [me] (montre|montrer|montrez|affich*|donne|donner|ouvre|voir|fais voir|sors|ressors) [moi|nous]`,
  make: `
    [me|nous|on] (prepar*|planifi*|organis*|cree*|fais|faire|refai*|recalcul*|gener*) [moi|nous]
    [me|nous|on] (mont*|lanc*|etabli*|propos*|actualis*|(mets?|mettre) en place) [moi|nous]`,
  planAnother: `
    [<make>|<add>|<want>|prevoi*] <aNewOne>
    [me|nous|on] cree* [moi|nous] !(un atelier) <workshop>
    (<add>|[on] (mont*|lanc*|organis*)) !!(<the> nouvel) <workshop>`,
  plan: `
    (<make>|<show>) (<workshop>|<thePlan> [<topic>]) | <want> (<workshop>|<thePlan>)
    (mets|mettre) (a jour <thePlan>|<thePlan> a jour) | prepare | recalcule
    <weHave> <workshop> a (preparer|organiser|planifier)
    <show> comment se (passe|deroule) (la journee|<workshop>)
    (quel est|c est quoi) <thePlan> [<topic>]`,
  choosing: `
    [je|on] (fais|fait|faire|faisons|choisi*|prends?|prendre|prenons|garde*|cree*|utilise*|mets?)
    <want> | va pour | (on part|partons) sur | [je|on] (opt* pour|ouvr*|form*)`,
  them: "les | le groupe | les participants | les gens | tout le monde | <workshop>",
  groups: "(deux|2|trois|3|quatre|4|plusieurs|des) [petits|sous] (groupes|seances|sessions)",
  waitlist: "[(l option|la solution) [de|avec]] [la|une] liste d attente",
  others: "les (autres|suivants) | le reste | le surplus | (les <people>|ceux) en trop | les",
  split: `
    [on] [les] (divis*|separ*|scind*|reparti*|dedoubl*) [<them>] [en (<groups>|groupes|deux|2)]
    [<choosing>|en] [les] <groups> | [on] (coupe*|decoupe*) <them> en (deux|<groups>)
    [on] [le] (fais|fait|faire) [ca|le|<workshop>] en (<groups>|(deux|plusieurs) fois)`,
  limit: `
    [<choosing>] [un [seul] groupe (et|avec)] <waitlist> [pour <others>]
    [[on] (mets?|mettre|mettez|place*)] [<others>] [vont|iront|passent] (en|sur|dans) <waitlist>
    [<choosing>] un seul groupe | [on] (limite|limiter) [<them>|les inscriptions]`,
  which: "[quell?e?s [sont]|<show>|liste*|c est quoi] [tous] [<the>|des] [autres|derniere?s]",
  what: "qu est ce (<que>|qui) | [<show>|dis moi] ce qui | <que>",
  askOptions: `
    <which> (options|possibilites|choix|solutions|alternatives) [ai je|j ai|on a|avons nous]
    <what> [puis je|peut on|je peux|on peut] faire | on fait quoi`,
  export: `
    [on|je|me|m] [le|l] (telecharg*|export*) [moi] [le|ca|<thePlan>|le fichier|<workshop>]
    (enregistre*|sauvegard*|recuper*) (<thePlan>|le fichier) [sur mon (telephone|ordinateur)]
    lanc* (le telechargement|l export)
    (envoie moi|m envoyer) (<thePlan>|le fichier) | (donne moi|me donner|avoir|<want>) le fichier`,
  remember: `
    (retiens|retenez|retenir|memoris*|[te] souv* [toi|vous]|garde* en (tete|memoire)) [bien] <fact>
    (note*|enregistre*|oubli* pas|sache) [bien] (<que>|<comma>) <text>
    (rappel* (toi|vous)|te rappeler) [bien] (<que>|<comma>) <text>
    (prends|prendre|prenez|ajoute*) [une|en] note (<que>|<comma>) <text> | pour memoire <text>`,
  fact: "(<que>|ceci <comma>) <text> | !(<asks>|<que>|<doubt>|<link>|tu|toi|vous|moi|bien) <text>",
  asks: "ou|quand|qui|comment|combien|quelle?s?|si",
  about: "sur | (a propos|au sujet) (de|d|du|des) | concernant | de|d|du|des",
  recall: `
    (que sais tu|que savez vous|qu est ce que tu sais|tu sais (quoi|quelque chose)) <about> <query>
    [est ce que] (tu as|as tu) (des (infos|informations|notes)|quelque chose) <about> <query>
    [est ce que] (tu te (souviens|rappelles)|te (souviens|rappelles) tu) (<about>|!!<asks>) <query>
    rappelle moi (!!<asks>|!!<the>) <query>
    (qu est ce que (j ai|je t ai|tu as)|qu (ai je|as tu)) (dit|note|retenu) <about> <query>
    (cherch*|recherch*|trouve|retrouve) [moi] <query> | parle moi <about> <query>
    [est ce que] (tu sais|sais tu|dis moi) !!<asks> <query> | !!(ou <be>|qui a) <query>
    (c etait quoi|quell?e? etait) [deja] !!<the> <query>`,
  forget: `
    oubli* [<que>|ce que ((j|je t) ai dit|tu sais) <about>] [<the>] !<vague> <subject>
    (oubli*|supprim*|efface*) <the> (note|souvenir) <about> [<the>] <subject>`,
  vague: "<the>|<que>|<link>|moi|(note|souvenir) <about>",
  history: `
    <what> ([on|j|tu] (a|ai|as) [ete] <altered>|est different|change) [<topic>] [<since>]
    quoi de neuf [<topic>] [<since>]
    [est ce que] quelque chose a [t il] <altered> [<topic>] [<since>]
    (quell?e? est|c est quoi) <the> (dernier changement|derniere modification) [<topic>]
    [[est ce qu] [il] y a [t il] [eu]] <which> <revisions> [<topic>] [<since>]`,
  revisions: "historique|du (changement|nouveau)|changements|modifications|versions",
  altered: "change|modifie|bouge",
  since: `
    (depuis|par rapport a) (avant|hier|ce matin|tout a l heure)
    (depuis|par rapport a) la (derniere (fois|version)|version precedente)
    recemment`,
  list: "<which> [liste (des|de mes)] ateliers [ai je|j ai|avons nous] | liste",
  agreement: `
    oui|ouais|ok|okay|d accord|bien sur|parfait|exactement|exact|volontiers|entendu|tout a fait
    (vas|allez|allons) y | [je] (confirme|valide) | confirmer | valider | fais le | tres bien
    c est (bon|ca|bien ca|celui la|celle la|parfait|correct|exact)
    ca (marche|roule|(me|nous) (va|convient))
    absolument | impeccable | nickel | super | pourquoi pas | bien entendu | c est d accord`,
  refusal: `
    non|nan|stop | (arrete|attends|annul*|laisse* [tomber]|oublie [ca]) !pas
    [surtout] pas [du tout|encore|question] | c est (pas ca|faux) | (fais|change) rien
    (laisse*|on laisse|garde*|on garde) [ca|tout] (comme (ca|c est|avant)|tel quel)
    touche a rien | j ai change d avis | pas pour (l instant|le moment)
    [c est|ce est] pas (la peine|necessaire|utile) | pas besoin | inutile`,
  pick: `
    [<choosing>] [le|la|l] (<rank> [option|choix|atelier] | (numero|option|choix) <index>)
    [le|la] <index>`,
  help: `
    aide [moi] | a l aide | [j ai] besoin d aide | bonjour|bonsoir|salut|coucou | qui es tu
    (que (sais|peux) tu|qu est ce que tu (sais|peux)) faire | tu (sais|peux) faire quoi
    comment ca (marche|fonctionne) | m aider`,
};

export const french = {
  // Speech drops "ne", so it is "pas", "plus" or "que" that tells a negation from a restriction.
  fillers: new Set(
    wordList("ne n finalement maintenant desormais seulement juste plutot aussi vraiment euh"),
  ),
  contractions: contractions(`
    j'ai j'aurai j'attends j'aimerais n'a n'y n'est n'ai n'avons n'aura n'oublie c'est s'est s'il
    qu'il qu'ils qu'on qu'est qu'un qu'une l'atelier l'apres l'heure l'historique l'option l'aide
    d'accord d'attente d'heure d'un d'une d'aide jusqu'a quelqu'un aujourd'hui`),
  rules: {
    ...frenchNumbers,
    ...frenchTimes,
    ...frenchAbsences,
    ...frenchPointers,
    ...frenchEnquiries,
    ...vocabulary,
    ...changes,
    ...requests,
  },
};
