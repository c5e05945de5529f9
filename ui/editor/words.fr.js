export const form = {
  new: {
    workshop: {
      title: "Mon propre atelier",
      about: "Une activité, dans une salle, entre un début et une fin.",
    },
    note: {
      title: "Ajouter un souvenir",
      about: "Un fait dont vous, ou un assistant, aurez besoin plus tard.",
    },
  },
  editTitle: (title) => `Modifier « ${title} »`,
  startsFrom: (version) => `Vous partez de la version ${version}, qui reste dans l’historique.`,
  back: "Retour",
  minutes: "minutes",
  optional: "facultatif",
  hints: {
    words: "Séparez-les par des virgules.",
    site: "Même nom et même site : Mnemo n’en compte qu’un pour tous vos événements.",
    rooms: "Cochez-les par ordre de préférence. Sans coche, toute salle assez grande convient.",
    led_by: "La première personne cochée anime ; les autres la remplacent.",
    source_refs:
      "D’où vient l’information, par exemple « courriel:mairie ». Sinon, il est marqué comme saisi sur cette page aujourd’hui.",
  },
  save: "Enregistrer",
  cancel: "Annuler",
  vouching:
    "En enregistrant, vous déclarez avoir vérifié l’ensemble d’après ce que l’on sait aujourd’hui.",
  checkFields: "Rien n’a été enregistré. Vérifiez les champs signalés.",
  textKept: "Votre texte est toujours là.",
};

export const conflict = {
  title: "Quelqu’un a enregistré avant vous",
  what: (from, now) =>
    `Votre point de départ était la version ${from} ; la version ${now} existe maintenant. La vôtre n’est pas encore enregistrée.`,
  mine: "La vôtre",
  theirs: (version) => `Version ${version}`,
  saveOver: (version) => `Appliquer mes changements à la version ${version}`,
  saveApart: "Enregistrer la mienne à part",
  nothingLost: (version) =>
    `Si un champ a été modifié des deux côtés, votre valeur l’emporte. La version ${version} reste dans l’historique.`,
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
