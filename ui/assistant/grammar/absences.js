// @ts-nocheck
// Someone is away, and the repairs that a full workshop offers. matcher.js explains the notation.

import { means, tagged } from "./matcher.js";

const REPAIRS = ["repair", "replan", "shift", "extend", "shorten", "drop"];

export const absenceRules = {
  // A name is whatever stands before the verb: the assistant then looks for it among those it knows.
  nameWord: "!(<reserved>|<doubt>|<notAName>|<number>) <letters>",
  who: means("<nameWord> [<nameWord>] [<nameWord>] [<number>] | <numbered>", (...words) => ({
    who: words.join(" "),
  })),
  numbered: "!!<roomWord> <word> <number>",
  from: means("<time>", (from) => ({ from })),
  till: means("<time>", (until) => ({ until })),
  dayPart: [
    tagged("<morning>", { part: "morning" }),
    tagged("<afternoon>", { part: "afternoon" }),
    "<allDay>",
  ],
  nextDay: tagged("<tomorrow>", { tomorrow: true }),
  whenAway: "[<nextDay>|<today>] [<dayPart>] [<awayHours>] [<nextDay>]",
  absent:
    "[<nextDay>] [<dayPart>] <who> (<isAway> [<and> <isAway>] <whenAway> | <comesOrGoes> [<nextDay>])",
  repairs: REPAIRS.map((strategy) => tagged(`<${strategy}Plan>`, { strategy })),
};

export const englishAbsences = {
  notAName: `
    he|she|they|who|nobody|noone|none|everyone|everybody|someone|somebody|anyone|one|there|s
    <opening>|<asks>|remember|note|forget|recall|find|search|say|think|thinks|said|says|perhaps`,
  roomWord: "room",
  isAway: `
    (is|s|will be|ll be|is going to be) (sick|ill|unwell|off sick|out sick|away|absent|unavailable)
    (is|s|will be) (off|out|closed|on [sick] leave|not (available|coming|here|there))
    isn t (available|coming|here|there) | [has|s] (called|phoned|rang|calls) in sick
    (can t|cannot|won t|will not) (come|make it|be (here|there)) | [has] cancell?ed`,
  comesOrGoes: `
    (leaves|is leaving|(has|needs) to leave|must leave|will leave) <at> <from>
    (arrives|is arriving|will arrive|gets here) <at> <till>`,
  awayHours: `
    (from|after|starting at|as of) <from> [on|onwards?] | (until|till|til|before) <till>
    from <from> <until> <till> | between <from> and <till>`,
  morning: "[this|in the|for the|all] morning",
  afternoon: "[this|in the|for the|all] afternoon",
  allDay: "all day | [for] the [whole] day",
  today: "today",
  tomorrow: "tomorrow",
  repairPlan: `
    (repair|fix) [it|<thePlan>] | <choosing> the repair
    change as little as possible | [<choosing>] the (fewest|least) changes`,
  replanPlan: "(plan [it] again|start [again]|replan) from (the start|scratch) | start afresh",
  shiftPlan: "(shift|move) what follows",
  extendPlan: "extend the day | finish later",
  shortenPlan: "shorten [the] (activities|sessions)",
  dropPlan: "drop [the] optional (activity|activities|ones?)",
};

export const frenchAbsences = {
  notAName: `
    elle|ils|elles|personne|quelqu|aucun|aucune|c|y|<opening>|<asks>|retiens|note|oublie|cherche
    crois|pense|dit`,
  roomWord: "salle",
  isAway: `
    (est|sera|va etre|est tombee?) (malade|absente?|souffrante?|indisponible|fermee?)
    (est|sera) (en (arret [maladie]|conge)|(pas|plus) (la|disponible|dispo))
    (vient|viendra) (pas|plus) | (peut|pourra) (pas|plus) (venir|etre la) | s absente | a annule`,
  comesOrGoes: `
    (part|partira|doit partir|s en va) <at> <from> | (arrive|arrivera) [<que>] <at> <till>`,
  awayHours: `
    (a partir de|des|apres) <from> | (jusqu a|avant) <till>
    de <from> (a|jusqu a) <till> | entre <from> et <till>`,
  morning: "[ce|le] matin | [toute] la matinee",
  afternoon: "[cet|cette|[tout|toute] l] (apres midi|aprem)",
  allDay: "(toute|pour) la journee",
  today: "aujourd hui",
  tomorrow: "demain",
  repairPlan: `
    [on] repar* [le|<thePlan>] | <choosing> la reparation
    [on] (chang*|modifi*) le moins possible | [<choosing>] le moins de changements [possible]`,
  replanPlan: "[on] (tout (replanifier|refaire)|replanifi* tout|repar* de zero|repars de zero)",
  shiftPlan: "[on] decal* (la suite|les seances suivantes)",
  extendPlan: "[on] (prolong*|r?allong*) la journee | [on] fini* plus tard",
  shortenPlan: "[on] raccourci* (les|des) (activites|seances)",
  dropPlan: "[on] (supprim*|retir*) (les|des) activites facultatives",
};
