export const chat = {
  later: "La situation a changé depuis ce message. Voici où elle en est.",
  whatIf: "Et si… Rien de ceci n’est enregistré.",
  trial: "Essai",
  notReleased: "Pas encore validé",
  release: "Valider ce plan",
  replaces: (release) => `Une fois validé, ce plan remplace l’édition ${release}.`,
  pdf: "Télécharger le PDF",
  forEditors: "Votre rôle ne permet ni de valider un plan ni d’en télécharger les fichiers.",
  fileIsAt: "Le fichier se trouve ici :",
  errors: {
    NotCarried:
      "La conversation n’a pas transmis la demande. Réessayez, ou demandez à l’assistant.",
    Proposed: "Ce plan attend une relecture. Il sera validé une fois approuvé.",
  },
};
