// French requests, unaccented. matcher.js explains the notation, and sentence.js the slots.

import { contractions, wordList } from "./normalise.js";
import { frenchNumbers } from "./numbers.js";
import { ahead } from "./sentence.js";
import { frenchTimes } from "./times.js";

const vocabulary = {
  please: "s il (te|vous) plait | stp | svp | merci [beaucoup]",
  opening: `
    alexa|mnemo|hey|he|dis|salut|bonjour|ok|bon|ben|eh bien|alors|ah|oh|et|mais|pardon|desolee?
    <please> | en fait | au final | du coup | attention | changement de programme | d accord
    <want> [que tu] | merci de | aide moi a | attends | on [a] change de salle
    oui !mais | non <comma>`,
  want: "(je|j|on) (veux|veut|voudrai*|aimerai*|souhaite|prefere) [bien] | on va | il faut",
  canYou: `
    [est ce que] (tu (peux|pourrais)|vous pouvez) | (peux|pourrais) tu | (pouvez|pourriez) vous`,
  closing: `
    <please> | alexa | alors | en fait | au final | du coup | en tout | au total | pour moi
    suffi* | [au] maximum | max | aujourd hui | cette fois | a la place | a nouveau`,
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
    raccourci* | r?allong* | on (met|passe|decale|avance|repousse)`,
  to: "[de <former>] a",
  becomes: "[<be> [<de>|a] | (passe|passent|est (passee?|reduite?|limitee?|fixee?)) <to> | <to>]",
  thisOne: "[<the>|un] [nouvel|prochain|autre] atelier [d exemple]",
  workshop: "<thisOne> [[<link>|sur [<the>]] <title>]",
  topic: "[pour|dans|de|sur|a|concernant] <workshop>",
  thePlan: "[<the>|un] [nouveau|dernier] (plan|planning|programme|deroule) [actuel|final]",
  room: "[<the>|une|de] [nouvelle] (salle|piece|local) [<topic>]",
  seats: "places? [assises] | chaises? | sieges?",
  people: "personnes?|participante?s?|inscrite?s?|invitee?s?|eleves?|enfants?|adultes?|stagiaires?",
  sessions: "[<the>|chaque|des|une] (seances?|sessions?|creneaux?) | chaque groupe",
  between: "entre ([les|deux|les deux|chaque] (groupes?|seances?|sessions?)|les deux)",
  breaks: "[<the>|chaque|des|une] (pauses?|transitions?|battement) [<between>]",
  noBreak: "(pas de|sans|aucune|supprim*) <breaks>",
  lasts: "[doit|doivent|va|vont] (dur*|fait|font|fera|feront)",
  it: "[on|nous|ca|il|<workshop>|<sessions>] [doit|devons|va|allons|il faut|fais] [se]",
  at: "a|vers|pour|des",
  more: "(de|en) plus | supplementaires?",
  less: "(de|en) moins",
  come: `
    [qui] (viennent|vient|viendr*|vont venir|[se] <be> (la|presente?s?|inscrite?s?)|ont confirme)`,
  quit: `
    (se sont|s est|se) (desist*|decommand*|desinscri*) | (ont|a) annule | annulent | annule
    (<come>|(peut|peuvent|pourra|pourront)) (pas|plus) [venir|la] | <be> absente?s?`,
  join: "(se sont|s est|se|s) (ajout*|rajout*) | nous (rejoint|rejoignent)",
  add: "[on] (ajout*|rajout*)",
  remove: "[on] (enlev*|retir*|supprim*) | on a perdu",
  link: "de (la|l) | de|d|du|des|et|en|au|aux",
  doubt: "pas|plus|jamais|rien|non|si|sauf|ou|mais|et|puis|peut|serait|tout|tous|ca|cela",
  reserved: `
    <the>|<be>|<que>|<people>|<seats>|<set>|<lasts>|a|on|il|je|j|tu|nous|se|s|sa|son|pour|avec
    dans|sur|qui|quand|demain|hier|apres|avant|salle|atelier|annul*
    doit|va|devait|devrait|pourrait`,
};

const changes = {
  hold: "accueill*|contenir|contient|recevoir",
  ofSeats: `
    (<room>|<workshop>|elle) (a|aura|fait|compte|offre|dispose [[plus] <que>] de) <capacity> <seats>
    (<room>|elle|on) (!<ne> [peut] <hold> | [peut] [plus] <hold> <que>) <size>
    (<weHave>|<room> <be> [de|a]) <capacity> <seats> [disponibles|libres] [dans <room>]
    (<weHave>|c est) ([<que>] de la place [<que>] pour|<room> (de|pour)) <size>
    <room> (<be> limitee|passe) <to> <size> | <set> [<room>] [<to>] <capacity> <seats>
    [<set>] [<the>] (capacite|jauge|nombre de <seats>) [de <room>|<topic>] <becomes> <size>
    <add> <capacity+> <seats> [<more>] | <remove> <capacity-> <seats>
    [<weHave>|<room> a] (<capacity+> <seats> <more>|<capacity-> <seats> <less>)`,
  expect: "<weHave> | on attend | j attends | nous attendons | <workshop> (a|aura|compte)",
  ofPeople: `
    (<weAre> [passes? <to>]|le groupe (<be> de|compte|passe <to>)) <heads>
    [<weHave>] <participants> <people> <come>
    (<expect>|<set> [<to>]|compte|prevois) <participants> <people> [inscrite?s]
    [<set>] [<the>] (effectif|nombre <de> <people>|participants) [<topic>] <becomes> <heads>
    [<expect>|<weAre>] (<participants+> [<people>] <more>|<participants-> [<people>] <less>)
    <add> <participants+> <people> [<more>] | <participants+> [<people>] (<join>|<come> en plus)
    [<weHave>] <participants+> (nouveaux?|nouvelles?|autres?|<people> <more>) [<people>] <come>
    [<weHave>] <participants+> (nouveaux?|nouvelles?) <people>
    <remove> <participants-> <people> | [<weHave>] <participants-> [<people>] [qui] <quit>
    [<weHave> [eu]] <participants-> (desistements?|annulations?|absente?s?)`,
  ofLengths: `
    [<set>] [[la] duree (des|de|d)] <sessions> (<lasts>|<becomes>) <session> [chacune]
    [<set>] [[la] duree (des|de|d)] <breaks> (<lasts>|<becomes>) <transition> [<between>]
    (r?allong*|prolong*) (<sessions> <de> <session+>|<breaks> <de> <transition+>)
    (raccourci*|redui*) (<sessions> <de> <session->|<breaks> <de> <transition->)
    (<weHave>|mets?|mettre|[on] (fait|fais|faire|prevoi*|laiss*|prend)) <timing>`,
  ofTimes: `
    <it> (commenc*|debut*|demarr*|attaqu*) [<workshop>] [<at>] <start> [<until> <end>]
    <it> (fini*|termin*|arret*|avoir (fini|termine)) [<workshop>] [<at>] <end>
    <it> (liber*|rend*|quitt*) <room> <at> <end>
    [<set>] [<the>] [heure de] debut [<topic>] <becomes> <start>
    [<set>] [<the>] [heure de] fin [<topic>] <becomes> <end>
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
  show: "[me] (montre|montrer|montrez|affich*|donne|donner|ouvre|voir|fais voir) [moi|nous]",
  make: "[me|on] (prepar*|planifi*|organis*|cree*|fais|faire|refai*|recalcul*|gener*) [moi|nous]",
  plan: `
    (<make>|<show>) (<workshop>|<thePlan> [<topic>]) | <want> (<workshop>|<thePlan>)
    (mets|mettre) (a jour <thePlan>|<thePlan> a jour) | nouvel atelier | prepare | recalcule`,
  choosing: `
    [je|on] (fais|fait|faire|faisons|choisi*|prends?|prendre|prenons|garde*|cree*|utilise*|mets?)
    <want> | va pour | (on part|partons) sur`,
  them: "les | le groupe | les participants | tout le monde | l atelier",
  groups: "(deux|2|trois|3|quatre|4|plusieurs|des) (groupes|seances|sessions)",
  waitlist: "[la|une] liste d attente",
  others: "les autres | le reste | le surplus | les",
  split: `
    [on] [les] (divis*|separ*|scind*|reparti*|dedoubl*) [<them>] [en (<groups>|groupes|deux|2)]
    [<choosing>|en] [les] <groups> | [on] coupe* <them> en deux`,
  limit: `
    [<choosing>] [un [seul] groupe (et|avec)] <waitlist> [pour <others>]
    [[on] (mets?|mettre|mettez|place*)] [<others>] (en|sur|dans) <waitlist>
    [<choosing>] un seul groupe | [on] (limite|limiter) [<them>|les inscriptions]`,
  which: "[quell?e?s [sont]|<show>|liste*|c est quoi] [tous] [<the>|des] [autres|derniere?s]",
  what: "qu est ce (<que>|qui) | [<show>|dis moi] ce qui | <que>",
  options: `
    <which> (options|possibilites|choix|solutions|alternatives) [ai je|j ai|on a|avons nous]
    <what> [puis je|peut on|je peux|on peut] faire | on fait quoi`,
  download: `
    [on|je|me] [le] (telecharg*|export*) [moi] [le|ca|<thePlan>|le fichier]
    enregistre* <thePlan> | (envoie|donne) moi le fichier`,
  remember: `
    (retiens|retenez|retenir|memoris*|[te] souv* [toi|vous]|garde* en (tete|memoire)) [bien] <fact>
    (note*|enregistre*|rappel* (toi|vous)|oubli* pas|sache) [bien] (<que>|<comma>) <text>`,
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
    [est ce que] (tu sais|sais tu|dis moi) !!<asks> <query> | !!(ou <be>|qui a) <query>`,
  forget: `
    oubli* [<que>|ce que ((j|je t) ai dit|tu sais) <about>] [<the>] !<vague> <subject>
    (oubli*|supprim*|efface*) <the> (note|souvenir) <about> [<the>] <subject>`,
  vague: "<the>|<que>|<link>|moi|(note|souvenir) <about>",
  history: `
    (<what> [on|j] (a|ai) [ete] (change|modifie) | quoi de neuf) [<topic>]
    [[il] y a [t il] [eu]] <which> (historique|changements|modifications|versions) [<topic>]`,
  list: "<which> [liste (des|de mes)] ateliers [ai je|j ai|avons nous] | liste",
  agreement: `
    oui|ouais|ok|okay|d accord|bien sur|parfait|exactement|exact|volontiers|entendu|tout a fait
    (vas|allez|allons) y | [je] (confirme|valide) | confirmer | valider | fais le | tres bien
    c est (bon|ca|bien ca|parfait|correct|exact) | ca (marche|me va)`,
  refusal: `
    non|nan|stop | (arrete|attends|annul*|laisse* [tomber]|oublie [ca]) !pas
    [surtout] pas [du tout|encore|question] | c est (pas ca|faux) | (fais|change) rien`,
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
  rules: { ...frenchNumbers, ...frenchTimes, ...vocabulary, ...changes, ...requests },
};
