import { sessions } from "../common/counts.fr.js";

export const week = {
  current: "Cette semaine",
  previous: "Semaine précédente",
  next: "Semaine suivante",
  today: "Aujourd’hui",
  nothing: "Aucun plan validé n’a de séance cette semaine-là.",
  nextOn: (day) => `Prochaine séance\u00a0: ${day}`,
  sessions,
  term: { pdf: "Toutes les séances à venir (PDF)", ics: "En calendrier" },
};

export const freeTime = {
  title: "Trouver un créneau",
  fields: {
    others: "Quelqu’un d’autre",
    start: "Premier jour",
    end: "Dernier jour",
    from: "Pas avant",
    until: "Terminé à",
    minutes: "Durée",
    weekends: "Le week-end aussi",
  },
  aboutOthers: "Des noms de participants ou de groupes, séparés par des virgules.",
  pickOne: "Choisissez au moins une salle ou une personne.",
  search: "Chercher",
  found: (names) => `Créneaux libres pour ${names}`,
  none: (names) => `Aucun créneau libre pour ${names}`,
};
