import { count, people as persons } from "../../common/counts.fr.js";

/** @param {number} n */
const rank = (n) => `${n}${n === 1 ? "er" : "e"} choix`;

export const people = {
  title: "Qui fait quoi",
  satisfaction: "Les vœux satisfaits",
  rank,
  unlisted: "Non choisi",
  places: count("place", "places"),
  together: (kept, asked) => `Souhaits d’être ensemble respectés : ${kept} sur ${asked}`,
  worstOff: "Les moins bien servis",
  search: "Chercher un nom, un groupe, une activité",
  show: "Afficher",
  everyone: (n) => `Tout le monde (${n.toLocaleString("fr")})`,
  got: (n) => (n ? `Ceux qui ont un ${rank(n)}` : "Ceux qui ont une activité non choisie"),
  nobody: "Personne ne correspond.",
  pinned: "Place fixée à la main",
  now: "Actuellement",
  moveTo: "Déplacer vers",
  already: "déjà à un autre tour",
  exchange: "En échange de",
  noExchange: "Personne",
  exchangeHint: (title) => `Chaque nom est suivi du rang donné à « ${title} ».`,
  free: "Aucune activité",
  move: (n) => `Voir les nouvelles places de ${persons(n)}`,
};
