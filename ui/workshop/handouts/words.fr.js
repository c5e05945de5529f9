export const formats = {
  title: "Fichiers à distribuer",
  making: "Création du fichier…",
  forWhom: "Pour",
  waiting: "La liste d’attente",
  groups: "Groupes",
  others: "Autres formats",
  names: {
    pdf: { title: "PDF", about: "Programme, affiches, émargement" },
    ics: { title: "Calendrier", about: "Pour Outlook, Google ou Apple" },
    xlsx: { title: "Excel", about: "Séances et listes de personnes" },
    html: { title: "Page web", about: "Un seul fichier HTML" },
    markdown: { title: "Markdown", about: "Pour un wiki" },
    csv: { title: "CSV", about: "Pour tout tableur" },
    json: { title: "JSON", about: "Pour un programme" },
    frab: { title: "frab", about: "Pour les applis de conférence" },
    text: { title: "Texte", about: "Pour un e-mail" },
  },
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
