import { count } from "../common/counts.fr.js";

export const memories = {
  about: "Tous les faits que Mnemo conserve, avec leurs versions et leurs sources.",
  add: "Ajouter un souvenir",
  search: "Rechercher",
  searchLabel: "Mots à chercher",
  showForgotten: "Afficher les oubliés, révoqués et effacés",
  showAll: "Tout afficher",
  none: "Rien n’est encore enregistré.",
  found: (n, query) =>
    `${n ? count("résultat", "résultats")(n) : "Aucun résultat"} pour « ${query} »`,
  noneOfThose: "Il n’y en a pas.",
  filters: {
    title: "Affiner ou élargir la recherche",
    schema: "Afficher",
    order: "Ordre",
    kind: "Nature",
    tags: "Avec toutes ces étiquettes",
    forgotten: "Aussi les souvenirs oubliés",
    earlier: "Aussi les versions antérieures",
    backed: "Seulement ce qui est recoupé ou validé",
  },
  schemas: {
    "": "Tout",
    "workshop-brief": "Ateliers",
    resource: "Salles, personnes, matériel",
    roster: "Listes de participants",
    agenda: "Programmes",
    calendar: "Calendriers",
    attachment: "Fichiers joints",
  },
  orders: { newest: "Récents d’abord", oldest: "Anciens d’abord" },
  anyKind: "Toutes",
  amongForgotten: "Parmi les souvenirs oubliés",
  inFigures: "En chiffres",
  counted: {
    memories: "Souvenirs en usage",
    versions: "Versions",
    releases: "Plans validés",
    decisions: "Autres décisions",
    retired: "Oubliés",
    revoked: "Révoqués",
    erased: "Effacés",
  },
  related: "Correspondances partielles",
  narrow: (n) => `Voici les ${n} meilleurs. Ajoutez un mot pour affiner la recherche.`,
  damaged: (ids) =>
    `Écarté, car son empreinte ne correspond pas : ${ids.join(", ")}. Lancez « mnemo verify ».`,
};

export const memory = {
  openPlan: "Ouvrir le plan",
  correct: "Corriger",
  bringBack: "Rétablir",
  forget: "Oublier",
  aboutForgetting:
    "Il quittera les recherches et les plans. Son historique reste, et vous pourrez le rétablir.",
  confirmForget: "Oublier ce souvenir",
  more: "Autres actions",
  changedMeanwhile: "Quelqu’un vient de modifier ce souvenir. Relisez-le, puis confirmez.",
};

export const traits = {
  kinds: { fact: "Fait", event: "Événement", procedure: "Procédure" },
  tags: "Étiquettes",
  confidence: "Confiance",
  importance: "Importance",
  weight: (percent) => `Importance : ${percent} %`,
};

export const restoring = {
  start: "Revenir à cette version",
  about: (n) =>
    `Une nouvelle version reprendra ce que disait la version ${n}. Les versions intermédiaires restent dans l’historique.`,
  sameFacts: "Ses faits sont les mêmes qu’aujourd’hui.",
  source: "D’après qui, ou quoi",
  submit: "Y revenir",
  done: (now, then) => `La version ${now} reprend ce que disait la version ${then}.`,
};

export const propose = { restoring: "Proposer d’y revenir" };

export const describing = {
  start: "Étiquettes, poids et origine",
  about: "L’enregistrement crée une nouvelle version, avec le même texte.",
  hints: {
    kind: "Un événement est à vérifier après des semaines, un fait après des mois, une procédure après des années.",
    tags: "Séparées par des virgules. Elles servent à affiner une recherche.",
    confidence: "À quel point sa source est sûre.",
    importance: "Au-dessus de 50, il remonte dans les recherches.",
    basis: "Si l’un de ces faits change, ce souvenir est signalé jusqu’à sa vérification.",
  },
  submit: "Enregistrer",
  done: "C’est enregistré.",
  same: "Rien n’a été modifié.",
};

export const copying = {
  start: "Faire une copie",
  about: "La copie est un souvenir à part : corriger l’un ne change pas l’autre.",
  title: (title) => `${title} (copie)`,
};

export const basis = {
  find: "Chercher un fait à ajouter",
  add: "Ajouter",
  added: "ajouté",
  remove: "Retirer",
  removed: "retiré",
  update: (n) => `Prendre la version ${n}`,
  noOther: "Aucun autre souvenir ne contient ces mots.",
  needed: "Ajoutez au moins un fait.",
  moved:
    "L’un de ces faits, ou ce sur quoi il repose, a changé. Prenez sa dernière version ou retirez-le, puis réessayez.",
};

export const links = {
  title: "Liens",
  start: "Lier à un autre souvenir",
  about: "Un lien figure sur les deux souvenirs, et la recherche le suit. Il ne périme aucun plan.",
  relation: "Nom du lien",
  relationHint: (title) => `Ce qui suit « ${title} », comme « a lieu dans » ou « est animé par ».`,
  ends: "L’autre souvenir",
  submit: "Ajouter le lien",
  added: "Le lien est ajouté.",
  aboutRemoving: (link) => `Retirer le lien « ${link} » ? Les deux souvenirs restent.`,
  remove: "Retirer le lien",
  removed: "Le lien est retiré.",
  damaged: "Endommagé",
};

export const attachments = {
  about:
    "Un diaporama, un plan d’accès ou une feuille signée se conserve sans être lu, avec ses versions. Jusqu’à 10 Mo.",
  keepAny: "Conserver un fichier tel quel",
  keepThis: (name) => `Conserver « ${name} » tel quel`,
  download: "Télécharger",
  rename: "Renommer",
  aboutRenaming: "Le fichier garde son propre nom.",
  withheld: "Un lecteur ne peut pas télécharger le fichier.",
  replace: "Remplacer le fichier",
  aboutReplacing:
    "L’ancien fichier reste dans l’historique. Si c’est un support, validez de nouveau le plan : d’ici là, sa page en direct ne donne aucun des deux.",
  addHandout: "Ajouter un fichier",
  aboutHandouts:
    "Une fois le plan validé, toute personne dont le lien en direct montre cette activité peut les télécharger. Jusqu’à 10 Mo chacun.",
};
