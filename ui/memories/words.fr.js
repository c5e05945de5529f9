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
  changedMeanwhile: "Quelqu’un vient de modifier ce souvenir. Relisez-le, puis confirmez.",
};

export const traits = {
  kinds: { fact: "Fait", event: "Événement", procedure: "Procédure" },
  tags: "Étiquettes",
  confidence: "Confiance",
  importance: "Importance",
};
