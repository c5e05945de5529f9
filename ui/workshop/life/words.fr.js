import { people, seats } from "../../common/counts.fr.js";

export const life = {
  more: "Plus…",
  close: "Fermer",
  menu: { title: "Cet événement" },
  neverReleased: "Son plan n’a jamais été validé : il n’y a personne à prévenir.",
  copy: {
    title: "Copier pour une autre date",
    about: "Un nouvel événement, avec les mêmes salles et activités.",
    date: "Premier jour de la copie",
    names: "Garder la même liste de participants",
    submit: "Créer la copie",
  },
  repeat: {
    title: "Répéter chaque semaine",
    about: "Le refaire le même jour de la semaine.",
    count: "Nombre de fois en tout",
    rhythm: "Rythme",
    last: (day) => `La dernière tombe le ${day}.`,
    as: "Sous la forme",
    ways: { series: "D’un seul événement à plusieurs dates", copies: "D’un événement par date" },
    aboutWays: {
      series:
        "Les mêmes personnes viennent à chaque fois, et reçoivent un seul calendrier. Pour sauter les vacances, passez ensuite par Modifier.",
      copies: "Chacun est une copie avec son propre plan, à valider le moment venu.",
    },
    submit: "Répéter",
    copied: (n) => (n === 1 ? "Une copie a été créée." : `${n} copies ont été créées.`),
  },
  goBack: {
    title: "Revenir à une version",
    about: "Voir ce que chaque version a changé, et en rétablir une.",
  },
  cancel: {
    title: "Annuler l’événement",
    about: "Libère ses salles et ses intervenants, et dit qui prévenir.",
    next: "Vous verrez qui prévenir. Ses salles et ses intervenants restent réservés tant que l’annulation n’est pas validée.",
    submit: "Annuler l’événement",
  },
  reinstate: {
    title: "Le maintenir finalement",
    about: "Revient sur l’annulation.",
    next: "Il est planifié de nouveau. Si vous avez validé l’annulation, validez aussi ce plan.",
    submit: "Le maintenir",
  },
  delete: {
    title: "Supprimer",
    about: "Le retire de vos listes.",
    next: "Il quitte vos listes et ne réserve plus rien. Son historique reste dans Souvenirs, parmi les oubliés, d’où vous pouvez le rétablir.",
    nobodyIsTold:
      "Son plan a été distribué, et la suppression ne prépare aucun message pour ceux qui l’ont.",
    cancelFirst: "Pour les prévenir, annulez d’abord l’événement.",
    noReason: "Supprimé sur la page",
    submit: "Supprimer l’événement",
    done: "L’événement a été supprimé.",
  },
};

export const whatIf = {
  title: "Et si…",
  suppose: "Hypothèse",
  questions: {
    absence: "Une personne ou une salle est indisponible",
    seats: "Une salle change de capacité",
    people: "L’effectif change",
  },
  who: "Qui ou quoi",
  inTheForm: "Essayer tout autre changement dans le formulaire",
  without: (name) => `Et si ${name} était indisponible ?`,
  seats: (n) => `Et s’il y avait ${seats(n)} ?`,
  seatsIn: (room, n) => `Et si ${room} avait ${seats(n)} ?`,
  people: (n) => `Et avec ${people(n)} ?`,
};
