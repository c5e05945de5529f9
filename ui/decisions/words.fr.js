export const decisions = {
  about:
    "Chaque plan validé est une décision enregistrée. Voyez si elle tient toujours, et pourquoi elle a été prise.",
  check: {
    title: "Ce plan est-il toujours à jour ?",
    label: "Identifiant de décision",
    hint: "Il est imprimé sur chaque plan et commence par « dec_ ».",
    submit: "Vérifier",
    unknown: "Cette décision est inconnue ici. Vérifiez les 16 caractères après « dec_ ».",
  },
  latest: "Dernières éditions",
  releases: "Éditions",
  resting: "Ce qui en dépend",
  onVersion: (n) => `repose sur la version ${n}`,
  notAll: "Les listes s’arrêtent aux 500 premiers éléments.",
  why: { release: "Pourquoi ce plan ?", decision: "Pourquoi cette décision ?" },
  openWorkshop: "Ouvrir l’atelier",
  next: "Voir l’édition suivante",
  when: "Décidé le",
  who: "Par",
  actors: {
    local: "Un utilisateur de ce serveur, non identifié",
    operator: "L’administrateur du serveur",
  },
  chosen: "Choix retenu",
  chosenIn: "Choisi par une personne",
  places: {
    page: "Sur cette page",
    view: "Dans la vue du plan, en conversation",
    elicitation: "Dans un formulaire, en conversation",
    none: "Non enregistré",
  },
  proof: "Télécharger la preuve",
  aboutProof:
    "Un fichier qui se vérifie seul dans tout navigateur, hors ligne. Il omet les listes de participants, les agendas et les données personnelles, dont il ne prouve que l’empreinte.",
  wholeProof: "La télécharger avec les données personnelles",
  aboutWholeProof:
    "Elle contient les faits ci-dessous en entier : noms, adresses, étiquettes et motifs d’absence. Ne la donnez qu’à une personne qui a le droit de les lire.",
  withheld:
    "Les données personnelles, comme les adresses et les motifs d’absence, sont masquées pour les lecteurs.",
  since: "Ce qui a changé depuis",
  changes: { corrected: "Corrigé", forgotten: "Oublié", revoked: "Révoqué", erased: "Effacé" },
  now: "Désormais",
  lineage: "De la source au plan",
  columns: { sources: "Sources", facts: "Faits", decisions: "Plans et décisions" },
  restsOn: "Repose sur",
  nothing: "Aucun",
  passedOver: "Options écartées",
  noOptions: "Aucune autre option n’a été enregistrée.",
  asTheyStood: "Les faits tels qu’ils étaient",
  inDetail: "En détail",
  moreInProof: (n) => `La preuve en contient ${n} de plus.`,
};

export const sources = {
  trace: {
    title: "Suivre une source",
    label: "Source",
    hint: "Si elle était fausse, voyez les faits et les plans qu’elle a touchés. Saisissez-la, ou choisissez-en une récente.",
    submit: "Suivre",
  },
  one: "Source déclarée",
  revoked: "Révoquée",
  restsOnIt: (reach) => `Cette source touche ${reach}.`,
  confirmed: "Faits qu’elle a confirmés",
  uncited: "Aucun souvenir ne cite cette source. Elle doit être identique, majuscules comprises.",
  laterVersions:
    "Une version ultérieure qui ne cite plus cette source n’est pas touchée. Vérifiez qu’elle n’en a pas gardé le texte.",
  revoke: "Révoquer cette source…",
  willRevoke: (reach) => `Vous allez révoquer ${reach}.`,
  aboutRevoking:
    "Les faits sortent des recherches et restent dans l’historique, les plans ne se téléchargent plus, et plus rien ne peut citer cette source. Seul l’administrateur du serveur peut revenir en arrière.",
  todaysPage:
    "Les formulaires de cette page citent cette source aujourd’hui : ils n’enregistreront plus rien avant demain.",
  grew: "Cette source touche plus d’éléments qu’à votre lecture. Relisez, puis confirmez.",
  confirm: "Révoquer la source",
  isRevoked: (reach) =>
    `Cette source est révoquée, et avec elle ${reach}. Pour rétablir un fait, ouvrez-le et enregistrez-le d’après une source fiable.`,
  noPlan: "Corrigez les faits qui en proviennent, et l’atelier pourra de nouveau être planifié.",
  mend: "Ouvrir le fait révoqué",
  see: "Voir ce qu’elle a touché",
};

export const deciding = {
  title: "Consigner une décision",
  about:
    "Avant de commander, de réserver ou d’annoncer quelque chose, consignez-le avec les faits qui le justifient. Chacun d’eux mentionnera la décision, qui signalera tout changement.",
  start: "Nouvelle décision",
  onThis: "En tirer une décision",
  labels: {
    action: "Ce qui est décidé",
    based_on: "Les faits sur lesquels elle repose",
    passed_over: "Options écartées",
  },
  hints: {
    action: "Par exemple « Commander 24 repas ».",
    based_on: "Elle est refusée si l’un d’eux a changé depuis que vous l’avez ajouté.",
    passed_over: "Une par ligne.",
  },
  submit: "Consigner la décision",
};
