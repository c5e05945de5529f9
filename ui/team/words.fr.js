export const signIn = {
  title: "Se connecter",
  about: "Ce serveur est partagé. Votre jeton indique qui vous êtes, votre rôle et votre équipe.",
  token: "Jeton",
  remember: "Garder ma connexion sur cet appareil",
  aboutRemembering:
    "Sinon, le jeton disparaît avec cet onglet. À ne jamais cocher sur un ordinateur partagé.",
  unknown: "Ce jeton est inconnu, ou a été révoqué.",
  lapsed: "Votre jeton n’est plus accepté. Demandez-en un nouveau.",
  kept: (name) =>
    `Votre saisie est conservée : vous la retrouverez en vous reconnectant sous le nom ${name}.`,
  discard: "Effacer mon jeton et ma saisie",
  howToGetOne: "Pas de jeton ? La personne qui gère ce serveur en crée un avec",
};

export const inbox = {
  about: {
    curator:
      "Les modifications à examiner. Avant approbation, ni les recherches ni les plans n’en tiennent compte.",
    own: "Ce que vous avez proposé, et les réponses. Seule une modification approuvée prend effet.",
  },
  lists: { pending: "En attente", decided: "Traitées" },
  none: "Rien n’est en attente.",
  remaining: {
    file: "Elle fait seulement passer l’atelier au formulaire complet : réimportez le fichier après son approbation.",
    link: "Après son approbation, cochez le calendrier dans le formulaire de la salle ou de la personne.",
    removal:
      "Elle ne retire pas les personnes saisies à la main : réimportez le fichier après son approbation.",
    workshop: "Après son approbation, créez un atelier et importez-y le fichier.",
  },
  statuses: {
    pending: "En attente",
    approved: "Approuvée",
    rejected: "Refusée",
    changes_requested: "À revoir",
    erased: "Effacée",
  },
  stale: "Dépassée",
  yours: "La vôtre",
  tools: {
    remember: "Nouveau souvenir",
    correct: "Correction",
    forget: "À oublier",
    confirm: "Confirmation",
    import_file: "Fichier importé",
    export_workshop: "Édition d’un plan",
    record_decision: "Décision",
    revoke_source: "Révocation d’une source",
    other: "Modification",
  },
  by: (name, when) => `Proposée par ${name} le ${when}`,
  breaks: (n) => (n < 2 ? `Touche ${n} plan édité` : `Touche ${n} plans édités`),
  difference: "Ce qui changerait",
  differenceThen: "Ce qui était proposé",
  from: (version) => `À partir de la version ${version}`,
  open: "Ouvrir le souvenir",
  openWorkshop: "Ouvrir l’atelier",
  wholeText: "Le texte complet",
  effects: {
    forget: "Ce souvenir quitterait les recherches et les plans. Son historique resterait.",
    confirm: "Le texte ne change pas. Il serait noté comme vérifié, avec cette source.",
    export_workshop: "Ce plan serait édité. Après approbation, téléchargez-le de nouveau.",
    revoke_source: "Tout ce qui repose sur cette source serait révoqué.",
  },
  erased: "Son texte a été effacé, définitivement.",
  plans: "Plans édités qu’elle touche",
  noPlans: "Elle ne touche aucun plan édité.",
  standings: {
    current: "Resterait valable",
    outdated: "Serait à rééditer",
    broken: "Ne tiendrait plus",
    revoked: "Serait révoqué",
  },
  why: "Pourquoi elle doit être examinée",
  whyThen: "Pourquoi elle devait être examinée",
  byAContributor: "Les modifications d’un contributeur sont toujours examinées.",
  cannotApply: "Elle ne peut plus être approuvée.",
  movedOn: (from, now) =>
    `Elle part de la version ${from}, et le souvenir en est à la version ${now}.`,
  notOwn: "C’est votre propre proposition : un autre curateur doit l’examiner.",
  waitsForCurator: "Elle attend un curateur. Rien n’a encore changé.",
  withoutTokens:
    "Ce serveur n’a pas de jetons : son opérateur examine les propositions en ligne de commande, avec",
  review: "Votre avis",
  comment: "Commentaire",
  aboutComment: "La personne qui a proposé le lira. Il en faut un pour demander des modifications.",
  commentNeeded: "Indiquez ce qui doit changer.",
  verdicts: {
    approve: "Approuver",
    request_changes: "Demander des modifications",
    reject: "Refuser",
  },
  answered: {
    approved: (name, when) => `Approuvée par ${name} le ${when}, et appliquée.`,
    rejected: (name, when) => `Refusée par ${name} le ${when}. Rien n’a été modifié.`,
    changes_requested: (name, when) => `Modifications demandées par ${name} le ${when}.`,
  },
  next: "Proposition suivante",
  takeUp: "La reprendre",
  takenUp:
    "Ce formulaire reprend votre proposition, appliquée au souvenir tel qu’il est maintenant.",
  takenUpNew: "Ce formulaire reprend votre proposition.",
};
