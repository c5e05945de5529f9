const declared = (n) => (n < 2 ? "Source déclarée" : "Sources déclarées");

export const versions = {
  title: "Versions",
  number: (n) => `Version ${n}`,
  current: "Actuelle",
  retired: "Oublié",
  revoked: "Révoqué",
  erased: "Effacé",
  basisChanged: "Sa base a changé",
  untitled: "Souvenir effacé",
  erasedOn: (when) => `Effacé le ${when}. Son texte a définitivement disparu.`,
  aboutBasisChanged:
    "Ce souvenir découle de faits qui ont changé depuis : aucun plan ni aucune décision ne peut reposer sur lui avant sa correction.",
  derivedFrom: "Découle de",
  many: "De nombreux changements",
  same: "Enregistré de nouveau, avec les mêmes faits.",
  declared,
  sourcesAreDeclared: "Une source est une déclaration de son auteur, pas une preuve.",
  hash: "Empreinte",
  thisHash: "Cette version",
  previousHash: "La précédente",
  showWhole: "Afficher tout le texte",
  earlier: "Afficher les versions antérieures",
};

export const decisions = {
  standings: {
    current: "À jour",
    outdated: "Dépassée",
    broken: "Ne tient plus",
    revoked: "Révoquée",
    superseded: "Remplacée",
    finished: "Terminée",
  },
};

export const sources = {
  wasRevoked: (source, reason) =>
    `${source ? `La source « ${source} »` : "Une source"} a été révoquée${reason ? ` (${reason})` : ""}.`,
  nothingMayUseIt: "Rien ne peut la citer ni reposer sur elle.",
};

export const trust = {
  levels: { unverified: "Non recoupé", corroborated: "Recoupé", trusted: "Validé" },
  about: {
    unverified: "Aucun second type de source n’a encore appuyé cette version.",
    corroborated: "Deux types de source ont appuyé cette version, séparément.",
    trusted: "La personne qui gère ce serveur s’est portée garante de cette version.",
  },
  written: (ago) => `écrit ${ago}`,
  confirmed: (ago) => `confirmé ${ago}`,
  due: "À vérifier",
  aboutDue: "Depuis le temps, cela a pu changer : confirmez-le ou corrigez-le.",
  confidence: (percent) => `Son auteur en était sûr à ${percent} %.`,
  disputed: "Contredit",
  confirmation: (when) => `Confirmé le ${when}`,
  withdrawn: (confirmation) => `${confirmation}, par une source révoquée depuis`,
  why: {
    words: (words) => `Contient ${words}`,
    missing: (words) => `sans ${words}`,
    link: (name) => `Trouvé par le lien ${name}`,
    meaning: "Trouvé par le sens",
    detail: "ne semble pas donner la précision demandée",
  },
  quoted: (text) => `« ${text} »`,
};
