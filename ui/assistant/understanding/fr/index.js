// How French is spelt, counted and timed.

import { casual } from "../../../vendor/chrono/locales/fr/index.js";
import { numberTable, table } from "../reading/words.js";
import { changes } from "./changes.js";
import { grammar } from "./grammar.js";
import { requests } from "./requests.js";

/** @import { Language, Word } from "../types.js" */

const WEEKDAYS = "lundi mardi mercredi jeudi vendredi samedi dimanche";
const MONTHS =
  "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre";
const MINUTES = "(minutes?|mins?|mn|m)";
const HOURS = "(heures?|h)";
const HOUR = `(#|une) [bonnes?|petites?] ${HOURS}`;
const VERB =
  "[pas] (est|sont|a (pas|plus|un|une|la|besoin|ete|deja|du|*e)|ont|sera|seront|etait|va|vont|peut|peuvent|pourra|veut|veulent|doit|doivent|arrive|arrivent|fait|vient|(le|la|les|l) (prend*|repren*|fait|fera|anim*))";
const NO_UNIT = "!(personnes?|participants?|places?|eleves|stagiaires|inscrits|h|heures?)";

/** @type {(...numbers: number[]) => number} */
const hoursAndMinutes = (...both) => (both.length > 1 ? both[0] : 1) * 60 + both[both.length - 1];
/** @param {number} minutes @returns {(hours?: number) => number} */
const past =
  (minutes) =>
  (hours = 1) =>
    hours * 60 + minutes;

/** @type {Language} */
export const french = {
  lexicon: { ...grammar, ...changes, ...requests },
  clauseStarts: {
    subject: `(je|j|on|il|ils|elle|elles|tu) _, (nous|vous) (*ons|*ez|sommes), (c|ce) (est|sera|etait|serait), ca _ _, pas (un|une) de plus, y a _
      (le|la|les|l|mon|ma|mes|notre|nos) [_] _ ${VERB}, faut _, sinon _, (nul|tout le monde) _, ils _`,
    order: `(mets|deplace|decale|annule|supprime|echange|inverse|avance|repousse|donne|passe|enleve|ajoute|raccourcis|rallonge|renomme) (le|la|les|l|tout|ca)`,
    verb: VERB,
  },
  spellings: table(`
    aujourd'hui aujourdhui, auj aujourdhui, ajd aujourdhui, cest c est, jai j ai, quest qu est
    quil qu il, quon qu on, quelqu'un quelquun, dun d un, dune d une, na n a, nest n est, ny n y
    sil s il, ya y a, lheure l heure, dheure d heure, jusqua jusqu a, jusquau jusqu au, sest s est
    stp svp, pr pour, ds dans, qd quand, bcp beaucoup, pers personnes, gpe groupe, grp groupe
    minuit 24 h, apresmidi aprem, aprm aprem, tt tout, pb probleme, dac daccord, d'accord daccord
    dem1 demain, qq quelques, nb nombre, nbre nombre, janv janvier, fev fevrier, fevr fevrier
    cb combien, cmb combien, tte toute, ts tous, tjs toujours, tjrs toujours, pk pourquoi, pq pourquoi
    pcq parce que, psk parce que, av avant, ac avec, avc avec, ki qui, koi quoi, kan quand, dmn demain, mtn maintenant
    qqn quelquun, qqun quelquun, jsuis je suis, jpeux je peux, jveux je veux, jvais je vais, slt salut, bjr bonjour
    dsl desole, mrc merci, nn non, we weekend, fo faut, ms mais, dc donc, ptet peut etre, ptetre peut etre
    chu je suis, chuis je suis, chui je suis, tas tu as, ste cette, avr avril, juil juillet, oct octobre, nov novembre, dec decembre, eme th`),
  numbers: numberTable(`
    zero 0, un 1, une 1, deux 2, trois 3, quatre 4, cinq 5, six 6, sept 7, huit 8, neuf 9, dix 10
    onze 11, douze 12, treize 13, quatorze 14, quinze 15, seize 16, vingt 20, vingts 20, trente 30
    quarante 40, cinquante 50, soixante 60, septante 70, huitante 80, octante 80, nonante 90
    cent 100, cents 100, mille 1000`),
  ordinals: numberTable(`
    premier 1, premiere 1, deuxieme 2, second 2, seconde 2, troisieme 3, quatrieme 4, cinquieme 5
    sixieme 6`),
  compound(first, second, hasAnd) {
    const rest = first % 100;
    if (hasAnd)
      return rest >= 20 && rest % 10 === 0 && second % 10 === 1 ? first + second : undefined;
    if (second >= 100) return first > 1 && first < 10 ? first * second : undefined;
    if (second === 20 && rest === 4) return first + 76;
    if (first >= 100 && rest === 0) return first + second;
    if (rest === 60 || rest === 80) return second < 20 ? first + second : undefined;
    const takesUnits = rest >= 20 || (rest === 10 && second > 6);
    return takesUnits && rest % 10 === 0 && second < 10 ? first + second : undefined;
  },
  tidy: (words, text) => withPlainNegation(withPlainWords(words, text)),
  durations: {
    [`# [bonnes|petites] ${MINUTES}`]: (minutes) => minutes,
    [HOUR]: past(0),
    [`${HOUR} # [${MINUTES}] ${NO_UNIT}`]: hoursAndMinutes,
    [`${HOUR} et demie?`]: past(30),
    [`${HOUR} (et|un) quart`]: past(15),
    "[une] [bonne|petite] demie? heure, [une] 1/2 (h|heure)": () => 30,
    "[un|#] [bon|petit] quarts? d heure, [un] 1/4 d (h|heure)": (quarters = 1) => quarters * 15,
  },
  spans: {
    "(#|un) jours?": (days = 1) => ({ 8: 7, 15: 14 })[days] ?? days,
    "(#|une) semaines?": (weeks = 1) => weeks * 7,
  },
  shifts: {
    "la veille, (le|au) jour (d avant|precedent)": -1,
    "(le|au) lendemain, (le|au) jour (d apres|suivant)": 1,
    "la semaine (d avant|precedente)": -7,
    "la semaine (d apres|suivante), (le|au) week end (d apres|suivant)": 7,
  },
  clocks: {
    [HOUR]: past(0),
    [`${HOUR} # ${NO_UNIT}`]: (...both) =>
      both[both.length - 1] < 60 ? hoursAndMinutes(...both) : Number.NaN,
    [`${HOUR} et demie?`]: past(30),
    [`${HOUR} (et|un) quart`]: past(15),
    [`${HOUR} moins [le] quart`]: past(-15),
    [`${HOUR} moins #`]: (...both) => hoursAndMinutes(...both) - 2 * both[both.length - 1],
  },
  halves: { am: "du matin, du mat", pm: "de l aprem, du soir" },
  weeks: {
    "[de] cette semaine [ci], (de|dans|pour) la semaine !(prochaine|suivante|d apres)": 0,
    "[de] [la] semaine (prochaine|pro|qui vient)": 1,
  },
  days: { "apres demain": 2, "dans 15 jours": 14, "dans 8 jours": 7 },
  weekdays: WEEKDAYS.split(" "),
  months: MONTHS.split(" "),
  dayOfMonth: `(le|du|au) # !(personnes?|participants?|places?|minutes?|min), (le|du|au) #th $`,
  weekLater: "en 8",
  countedFrom: "apres, a (partir|compter) (de|d)",
  dateWords: `${`${WEEKDAYS} ${MONTHS}`.replaceAll(" ", ", ")}
    aujourdhui, demain, ce, prochain, dans, une?, jours?, semaines?`,
  chrono: casual,
  // "Vendredi prochain" is the one that comes, which for chrono is plain Friday.
  forChrono: (words) =>
    words
      .replace("aujourdhui", "aujourd'hui")
      .replace(/(\d)th/, "$1")
      .replace(/(di|che) prochain$/, "$1"),
  synonyms: [
    "dejeuner, repas, mange, manger, dejeune, pause de midi, pause dejeuner, dej, pause dej, pause repas, buffet, diner, dine, lunch",
    "pause, cafe, pause cafe, recre, recreation, gouter",
    "accueil, ouverture, intro, introduction",
    "cloture, conclusion, bilan",
  ],
  misspelt: `${WEEKDAYS} janvier fevrier avril juillet septembre octobre novembre decembre demain
    aujourdhui minutes heures annule reporte atelier seance personnes participants places retiens
    telecharge planning disponible absent absente malade commence termine deplace decale retard
    groupe salle semaine combien quand remplace echange renomme supprime inverse avance repousse
    raccourcis rallonge oublie exporte imprime pause finit historique`.split(/\s+/),
  elides: true,
  hasBareHours: false,
};

/** @type {Record<string, number>} */
const ROUGHLY = {
  dizaine: 10,
  douzaine: 12,
  quinzaine: 15,
  vingtaine: 20,
  trentaine: 30,
  quarantaine: 40,
  cinquantaine: 50,
  centaine: 100,
};

/** @param {Word[]} words @param {string} text */
function withPlainWords(words, text) {
  return words.flatMap((each, at) => {
    const [before, after] = [words[at - 1]?.word ?? "", words[at + 1]?.word ?? ""];
    /** @param {string[]} parts */
    const as = (...parts) => parts.map((word) => ({ ...each, word }));
    const { word } = each;
    if (word === "apres" && after === "midi") return [];
    if (word === "avant" && after === "midi" && /^(cet|l)$/.test(before)) return [];
    if (word === "midi" && before === "avant" && /^(cet|l)$/.test(words[at - 2]?.word))
      return as("matin");
    if (word === "midi")
      return before === "apres"
        ? [{ ...each, from: words[at - 1].from, word: "aprem" }]
        : as("12", "h");
    if (
      /^une?$/.test(word) &&
      /^(groupe|salle|equipe|option|numero)$/.test(before) &&
      !/^(quart|heure|demi|peu)/.test(after)
    )
      return as("1");
    // In Quebec, "on peut-tu" only asks.
    if (
      word === "tu" &&
      /^(peut|pourrait|va|est|a|faut|serait)$/.test(before) &&
      text[each.from - 1] === "-"
    )
      return [];
    if (
      word === "personne" &&
      !/^(une|1|la|par|chaque|autre|seule|cette|en|nouvelle|\d+)$/.test(before)
    )
      return as("nul");
    if (word === "d" && after === "abord") return [];
    if (word === "abord") return as("premier");
    if (word === "pis" && before !== "tant") return as("et");
    if (word === "c" && text[each.to] === " " && after !== "est") return as("c", "est");
    if (word === "ou" && /ù/i.test(text.slice(each.from, each.to))) return as("où");
    if (word === "des" && /è/i.test(text.slice(each.from, each.to))) return as("depuis");
    if (word === "sept" && /^\d+(th)?$/.test(before)) return as("septembre");
    if (Object.hasOwn(ROUGHLY, word)) return as(String(ROUGHLY[word]));
    const padsANumber = word === "une" ? after : /^de?$/.test(word) && before;
    return padsANumber && Object.hasOwn(ROUGHLY, padsANumber) ? [] : [each];
  });
}

/** Leaves "pas" as the one mark of a negation, and nothing of "ne… que". @param {Word[]} words */
function withPlainNegation(words) {
  const plain = words.map((each) => ({ ...each }));
  for (const [at, each] of plain.entries()) {
    if (!/^ne?$/.test(each.word) || plain[at + 1]?.word === "importe") continue;
    const end = plain.findIndex(({ word }, index) => index > at && word === ",");
    // After a fear, "ne" denies nothing.
    const isIdle = plain.slice(0, at).some(({ word }) => /^(crains|craignons|peur)$/.test(word));
    const clause = plain.slice(at + 1, end < 0 ? undefined : end);
    const second = clause.find(({ word }) =>
      /^(pas|plus|jamais|rien|aucune?|nul|guere|que?)$/.test(word),
    );
    const only = clause.find(({ word }) => /^que?$/.test(word));
    each.word = second || isIdle ? "" : "pas";
    if (second?.word === "plus") second.word = only ? "" : "pas";
    if (only && (second === only || second?.word === "")) only.word = "seulement";
  }
  return plain.filter(({ word }) => word);
}
