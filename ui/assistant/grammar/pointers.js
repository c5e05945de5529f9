// @ts-nocheck
// Requests about files, releases and sources, which the assistant answers by opening their view.

import { tagged } from "./matcher.js";

// "How do I print it?" is a request, in spite of its question mark.
const asking = (pattern) => tagged(pattern, { polite: true });
const formats = (patterns) =>
  Object.entries(patterns).map(([format, pattern]) => tagged(pattern, { format }));

export const englishPointers = {
  howTo: asking("how (do|can|should) <we> | where (do|can) <we> | how to"),
  someFile: `
    [<the>|a|an|some] [new|updated|latest] [google|microsoft|outlook|excel|csv|ics] <fileWord>
    [<the>|a] [new|updated] list of (<people>|names) | <aName> s calendar
    [<the>|a] (trainer|room) [s] calendar`,
  fileWord: `
    file|roster|spreadsheet|sheet|workbook|csv|calendar|agenda|registrations|participants|attendees
    forms? [file|export|responses|answers] | (participant|attendee|registration|guest) list`,
  import: `
    [<howTo>] (import|upload|load|attach|paste) [<someFile>] [from <aName> [forms]] [<topic>]
    (<we> (have|ve got)|here (is|s|are)|[<howTo>] (add|use|read)) !(<the> participants) <someFile>`,
  format: formats({
    pdf: "pdf | door signs | sign in sheets",
    ics: "calendar | ics | ical",
    xlsx: "excel | xlsx | spreadsheet",
    csv: "csv",
  }),
  aFormat: "[the|a|an|my] <format> [file|version]",
  printing: tagged("print [out] [it|<thePlan>] [out]", { format: "pdf" }),
  fetch: "[<howTo>] (download|export|get|print|(give|send|get) (me|us)) | <we> <want>",
  exportAs: `
    <fetch> <aFormat> [of <thePlan>] | [<howTo>] <printing>
    (<fetch>|save|add|put) [it|<thePlan>] (as|to|in|into) <aFormat>`,
  ownFile: "[a|the] (calendar|schedule|timetable|pdf|sheet|plan)",
  personal: `
    <fetch> <aName> s (calendar|schedule|timetable|pdf)
    <fetch> <ownFile> for (each|every|one|a) (person|participant|group|room|trainer)
    <fetch> [a|the] (personal|individual) (calendars?|schedules?|timetables?)`,
  aRelease: "(<thePlan>|[<the>|a] [printed] (plan|release|decision))",
  why: `
    (why|explain|justify) <aRelease> [<topic>] | why (did <we> choose|was) <aRelease> [chosen]
    what (is|was) <aRelease> based on | who (decided|released|approved) (it|this|<aRelease>)
    (<fetch>|<show>) [the|a] proof`,
  verify: `
    is <aRelease> (current|valid|up to date|good)
    [<howTo>] (check|verify) <aRelease> [i d|number]`,
  distrust: `
    [<howTo>] (revoke|trace|withdraw) [<the>|a] [bad|wrong] source
    (<the>|a) source (is|was) (wrong|false|bad|unreliable)
    what (depends|rests|relies) on (<the>|a) source`,
};

export const frenchPointers = {
  howTo: asking("comment [faire pour|je peux|on peut|puis je|on|je]"),
  someFile: `
    [<the>|un|une|des] [nouveau|nouvelle|dernier|derniere] <fileWord> [<origin>]
    [<the>|un] (calendrier|agenda) <link> (<aName>|[la|une] salle)`,
  fileWord: `
    fichier|tableur|tableau|classeur|csv|calendrier|agenda|inscriptions|inscrits|participants|export
    (liste|fichier) (des|de|d) (<people>|noms) | reponses [du formulaire]`,
  origin: "[de|depuis] (excel|csv|ics|outlook|eventbrite|pretix|(google|microsoft) forms?)",
  import: `
    [<howTo>] (importe|importer|importez|televers*|charge*|depose*|colle*) <imported> [<topic>]
    (j ai|on a|voici|[<howTo>] (ajoute*|utilise*|lis|lire)) !(<the>|des <people>) <someFile>
    voici <someFile>`,
  imported: "<someFile> | <the> (liste|programme) | un programme",
  format: formats({
    pdf: "pdf | feuilles d emargement | affiches",
    ics: "calendrier | agenda | ics",
    xlsx: "excel | xlsx | tableur",
    csv: "csv",
  }),
  aFormat: "[<the>|un] [fichier|format] <format>",
  printing: tagged("(imprime|imprimer|imprimez) [le|<thePlan>]", { format: "pdf" }),
  fetch: "[<howTo>] (telecharg*|export*|imprim*|avoir|obtenir) [moi] | (donne|envoie) moi | <want>",
  exportAs: `
    <fetch> <aFormat> [du plan] | [<howTo>] <printing>
    (<fetch>|enregistre*|ajoute*|mets) [le|<thePlan>] (en|au|vers|a|dans) <aFormat>`,
  ownFile: "[<the>|un|une] (calendriers?|plannings?|programmes?|pdf|fiches?|emploi du temps)",
  personal: `
    <fetch> <ownFile> (personnell?e?s?|individuell?e?s?|(de|d) !<reserved> <aName>)
    <fetch> <ownFile> (pour chaque|par|pour une?) (personne|participant|groupe|salle|intervenant)`,
  aRelease: "(<thePlan>|[<the>|un|une] (plan|edition|decision)) [imprime|papier]",
  why: `
    (pourquoi [avoir choisi]|explique* [moi]|justifie*) <aRelease> [<topic>]
    sur quoi (repose <aRelease>|<aRelease> repose [t il]) | qui a (decide|valide) [<aRelease>]
    (<fetch>|<show>) [la|une] preuve`,
  verify: `
    [est ce que] <aRelease> est [il|elle] [toujours|encore] (valable|valide|a jour|bon)
    [<howTo>] verifi* (<aRelease>|[un|le|l] (numero|identifiant) de decision)`,
  distrust: `
    [<howTo>] (revoqu*|retrac*|invalid*) [<the>|une] [mauvaise] source
    (<the>|une) source (est|etait) (fausse|erronee|mauvaise)
    qu est ce qui (depend de|repose sur) (<the>|une) source`,
};
