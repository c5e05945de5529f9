import { people, seats } from "../../common/counts.fr.js";

export const full = {
  before: "Avant",
  after: "Après",
  dropped: "supprimée",
  calledOff: "annulée",
  added: "Nouveau",
  otherPeople: "Même heure et même lieu, avec d’autres participants",
  notWorkedOut: "Pas encore calculé",
  workedOutOnRequest: "Ce calcul est plus long : il se fait quand vous le choisissez.",
  otherChanges: "Autres changements",
  showChanges: (shown, all) =>
    shown < all ? `Voir ${shown} des ${all} changements` : `Voir les ${all} changements`,
  sessionsChanged: "Séances modifiées",
  peopleAffected: "Personnes touchées",
  endsAt: "Fin à",
  extraTime: "Temps en plus",
  trimmed: "Temps retiré",
  activitiesDropped: "Activités supprimées",
  tried: "Ce qui a été essayé",
  choose: "Choisir",
  chosen: "Choisi",
  bestFound: "Le meilleur trouvé dans le temps imparti",
  noneFound: "Rien trouvé dans le temps imparti",
};

export const choices = {
  title: "Comment voulez-vous vous adapter ?",
  why: (b) => `Il y a ${people(b.participants)} pour ${seats(b.capacity)}.`,
  yours: "Rien n’est décidé avant votre choix.",
  impossible: "Impossible",
  split: {
    title: (n) => `Répartir en ${n} groupes`,
    about: "Tout le monde participe, un groupe après l’autre.",
    choose: "Faire des groupes",
  },
  limit: {
    title: () => "Tenir une liste d’attente",
    about: "Une seule séance, dans la limite des places.",
    choose: "Ouvrir une liste d’attente",
  },
};
