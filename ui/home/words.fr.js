import { seats } from "../common/counts.fr.js";

export const home = {
  title: "Ne distribuez plus le plan d’hier.",
  lead: "Mnemo lie chaque plan d’atelier aux faits sur lesquels il repose. Quand l’un d’eux change, il bloque l’ancien plan, montre comment s’adapter et vous laisse choisir.",
  prepare: "Préparer un atelier",
  own: "Mon propre atelier",
  aboutExample: "Les exemples sont fictifs et ne remplacent aucune de vos données.",
  mine: "Mes ateliers",
  sick: "Une formatrice est malade",
  releasing: "Planification et édition de la matinée…",
  attention: "À revoir",
  standings: { broken: "Ne tient plus", outdated: "À revalider", revoked: "Révoqué" },
  templates: "Partir d’un modèle",
  howItWorks: "Comment ça marche",
  steps: [
    {
      title: "Vous planifiez",
      text: "Les participants, la salle et le temps disponible donnent un déroulé.",
    },
    {
      title: "Un fait change",
      text: "La salle est plus petite. L’ancien plan ne peut plus être exporté.",
    },
    {
      title: "Vous choisissez",
      text: "Chaque solution affiche son coût. Le nouveau plan est vérifié.",
    },
  ],
};

export const example = {
  title: "Réparation de vélos (fictif)",
  handedOut: "Le plan est distribué à tout le monde.",
  phoneRings: "Et le téléphone sonne.",
  callsInSick: (name) => `${name} est malade`,
  whatIf: "Changez un fait.",
  venueCalls: "Le lieu appelle : seule la petite salle est libre.",
  changeRoom: (n) => `Changer de salle : ${seats(n)}`,
};

export const templates = {
  rotation: { title: "Rotation", about: "Des groupes passent d’un poste à l’autre." },
  course: { title: "Formation", about: "Des leçons dans l’ordre, sur plusieurs jours." },
  "weekly-course": {
    title: "Cours hebdomadaire",
    about: "Le même jour chaque semaine, hors vacances.",
  },
  "facilitated-day": { title: "Journée animée", about: "Un déroulé fixe, avec des sous-groupes." },
  "project-day": { title: "Journée de projets", about: "Chacun est placé selon ses vœux." },
  conference: { title: "Conférence", about: "Des exposés en parallèle, dans plusieurs salles." },
  blank: { title: "Événement vierge", about: "Vos jours, vos salles et vos activités." },
};

export const files = {
  fromHome: "Partir de votre fichier",
  fromHomeAbout: "Des inscriptions, un programme ou un calendrier. Déposez-le sur cette page.",
};
