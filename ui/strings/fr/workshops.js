import { people, seats } from "./counts.js";

export const strategies = { single: "une séance", split: "en groupes", limit: "avec liste d’attente" };

export const workshop = {
  over: (release, when) =>
    `Cet atelier est terminé. Voici l’édition ${release}, du ${when}, telle qu’elle a été diffusée.`,
  overtaken: (release, when) =>
    `Un autre plan a été édité entre-temps. Voici l’édition ${release}, du ${when}.`,
  replaces: (release) => `Télécharger ce plan l’édite à la place de l’édition ${release}.`,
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

export const absence = {
  title: "Noter une absence",
  wholeDay: "Laissez les heures vides pour toute la journée.",
  cancelsPlace: "Un participant libère sa place pour tout l’atelier.",
  shared: "Ce souvenir est partagé : tous les ateliers qui l’utilisent en tiendront compte.",
  hours: (from, until) =>
    [from && `à partir de ${from}`, until && `jusqu’à ${until}`].filter(Boolean).join(" ") ||
    "toute la journée",
};

export const notices = {
  title: "Qui prévenir",
  releaseFirst: "Éditez le plan avant d’envoyer ces messages.",
  released:
    "Chaque message ne dit que ce qui change pour son destinataire. Mnemo n’envoie rien lui-même.",
  since: (earlier, release) => `Ce que l’édition ${release} change depuis l’édition ${earlier}.`,
  from: "Changements depuis",
  none: "Il n’y a personne à prévenir.",
  gone: "Ne figurent plus au plan",
  everyone: "Tout le monde",
  copy: "Copier",
  copied: "Copié",
  selected: "Sélectionné : copiez-le",
};

export const structure = {
  aboutTemplate:
    "Remplacez les valeurs fictives par les vôtres. Tant que le titre finit par « (fictif) », les salles et intervenants du modèle ne sont pas réservés. Rien n’est conservé avant l’enregistrement.",
  unnamed: "Sans nom",
  anyDay: "N’importe quel jour",
  remove: "Retirer",
  noChange: "Aucun changement.",
  linked: "C’est un souvenir à part, que d’autres ateliers peuvent partager.",
  editLinked: "Modifier ce souvenir",
  add: {
    days: "Ajouter un jour",
    rooms: "Ajouter une salle",
    staff: "Ajouter un intervenant",
    equipment: "Ajouter du matériel",
    people: "Ajouter un participant",
    activities: "Ajouter une activité",
    rounds: "Ajouter un tour",
    busy: "Ajouter une absence",
  },
};
