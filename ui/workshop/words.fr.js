export const workshop = {
  edit: "Modifier",
  nowAt: (version) => `L’atelier est maintenant en version ${version}.`,
  factsChanged: "Les faits ont changé.",
  savedAgain: "L’atelier a une nouvelle version, avec les mêmes faits.",
  releaseStands: (release, when, how) =>
    `L’édition ${release} (${how}), téléchargée le ${when}, est toujours à jour.`,
  releaseOutdated: (release, when, version) =>
    `L’édition ${release}, téléchargée le ${when}, repose sur la version ${version}. Ceux qui l’ont reçue ont besoin du nouveau plan.`,
  forgotten: "Cet atelier a été oublié : il n’a donc pas de plan.",
  invalid: "Ce souvenir n’est pas une fiche d’atelier valide : il n’a donc pas de plan.",
  over: (release, when) =>
    `Cet atelier est terminé. Voici l’édition ${release}, du ${when}, telle qu’elle a été diffusée.`,
  overtaken: (release, when) =>
    `Un autre plan a été validé entre-temps. Voici l’édition ${release}, du ${when}.`,
  replaces: (release) => `Télécharger ce plan le valide à la place de l’édition ${release}.`,
};

export const full = {
  working: "Recherche du meilleur plan…",
  invalid: "Cet atelier ne peut pas être planifié en l’état.",
  broken: "Le plan distribué ne tient plus.",
  doesNotFit: "L’atelier ne tient pas tel qu’il est décrit.",
  releaseOutdated: (release, when) =>
    `Ceux qui ont l’édition ${release}, du ${when}, ont besoin du nouveau plan.`,
  releaseHolds: (release, when) =>
    `Les séances de l’édition ${release}, du ${when}, tiennent toujours. Revalidez le plan pour mettre à jour ses fichiers et ses liens.`,
  uses: "Repose aussi sur",
};

export const strategies = {
  single: "une séance",
  split: "en groupes",
  limit: "avec liste d’attente",
};

export const clipboard = {
  copy: "Copier",
  copied: "Copié",
  selected: "Sélectionné : copiez-le",
};
