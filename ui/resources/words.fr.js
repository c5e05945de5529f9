import { count } from "../common/counts.fr.js";

export const resources = {
  title: "Salles et intervenants",
  about:
    "Notez chacun ici une seule fois, puis choisissez-le dans vos événements. Un changement atteint alors tous les plans qui l’utilisent.",
  kinds: {
    room: { title: "Salles", none: "Aucune salle pour l’instant.", add: "Ajouter une salle" },
    person: {
      title: "Intervenants",
      none: "Aucun intervenant pour l’instant.",
      add: "Ajouter un intervenant",
    },
    equipment: {
      title: "Matériel",
      none: "Aucun matériel pour l’instant.",
      add: "Ajouter du matériel",
    },
  },
  unshared: "Hors partage",
  writtenIn: (events) => `Figure dans ${events}`,
  aboutUnshared: (n) =>
    `Ceux qui sont hors partage viennent de vos ${n} derniers événements. Ils ne sont jamais réservés deux fois, mais chaque événement a sa propre copie de leurs places et de leurs absences. Pour en partager un, ouvrez le formulaire de son événement.`,
  edit: "Modifier",
  history: "Historique",
  nextAbsence: "Prochaine absence",
  noAbsence: "Aucune absence à venir.",
  addAbsence: "Ajouter une absence",
  remove: "Retirer",
  fields: {
    first: "Premier jour",
    last: "Dernier jour",
    from: "À partir de",
    until: "Jusqu’à",
    reason: "Motif",
  },
  inZone: (zone) => `Les heures sont celles de ${zone}.`,
  reasonIsPrivate: "Il ne figure dans aucun document ni aucun avis.",
  saved: (n) =>
    n ? `Enregistré. Cela touche ${count("plan validé", "plans validés")(n)}.` : "Enregistré.",
  noCalendar: "Aucun calendrier. Importez-en un, et les plans éviteront ses créneaux occupés.",
  importCalendar: "Importer un calendrier",
};
