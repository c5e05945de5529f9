export const sharing = {
  title: "Liens en direct",
  about:
    "Une page pour téléphone et un agenda qui suivent chaque édition et montrent ce qui a changé. La page d’une salle sert d’affichage de porte.",
  everyone: "Le public",
  get: "Obtenir le lien",
  ready: (name) => `Le lien est prêt : ${name}.`,
  page: "Page",
  feed: "Agenda",
  open: "Ouvrir",
  code: (name) => `Code QR du lien : ${name}`,
  ending: "Désactiver un lien",
  revoke: {
    title: (name) => `Désactiver ce lien : ${name}`,
    about:
      "Sa page, son agenda et ses codes QR imprimés ne s’ouvriront plus. C’est définitif, mais vous pourrez obtenir un nouveau lien.",
  },
  revoke_all: {
    title: () => "Désactiver tous les liens",
    about:
      "Plus aucune page, aucun agenda ni aucun code QR imprimé de cet événement ne s’ouvrira. C’est définitif, mais vous pourrez obtenir de nouveaux liens.",
  },
  confirm: "Désactiver",
  keep: "Conserver",
};
