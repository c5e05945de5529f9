export const plan = {
  title: "Plan",
  oldTitle: "Ancien plan",
  noneTitle: "Aucun plan",
  ready: "Prêt",
  obsolete: "Obsolète",
  blocked: "Bloqué",
  restsOn: (version) => `Repose sur la version ${version}`,
  sessions: "Séances",
  group: (n) => `Groupe ${n}`,
  allSessions: (n, start, end) => `${n} séances, de ${start} à ${end}`,
  oneGroup: "Groupe unique",
  placed: "Personnes placées",
  waiting: "En attente",
  running: "Durée totale",
  spare: "Marge",
  missing: "Temps manquant",
  download: "Télécharger",
  checkedOnDownload: "Le serveur vérifie d’abord les faits.",
  saved: (filename) => `${filename} a été téléchargé.`,
  released: (release, when, decision) => `Édition ${release}, vérifiée le ${when} (${decision})`,
  previewOnly:
    "Ceci est un aperçu, pas un plan validé. Téléchargez-le pour faire vérifier ses faits.",
  timetableHolds: "Un fait a changé depuis, et cet emploi du temps tient toujours.",
  checklist: "Avant le jour J",
  tryOld: "Essayer d’exporter l’ancien plan",
  cannotDownload: "Il ne peut plus être téléchargé.",
  refused: "Le serveur a refusé.",
  conflict: (c) =>
    `Le plan repose sur la version ${c.expected_version}, et l’atelier ${c.retired ? "a été oublié" : "est"} en version ${c.current_version}.`,
};

export const full = {
  released: (release) => `Édition ${release}`,
  release: "Valider et télécharger",
  cancelled: "Cet atelier est annulé.",
  edited: "Le plan a changé depuis son édition.",
  cancelledSessions: "Séances annulées",
  unmet: "Ce à quoi ce plan renonce",
  waitingList: "Liste d’attente",
  cutShort:
    "Ce plan est trop grand pour être affiché en entier. Le fichier contient toutes les séances.",
  refusals: {
    facts: "Un fait a changé depuis ce plan. Voici la situation actuelle.",
    released: "Quelqu’un a validé un autre plan avant vous. Voici la situation actuelle.",
    begun: "Une séance que le plan modifiait a commencé. Voici la situation actuelle.",
  },
};
