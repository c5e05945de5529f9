const messages = (count) => (count < 2 ? `${count} message` : `${count} messages`);

export const notices = {
  title: "Qui prévenir",
  releaseFirst: "Validez le plan : il y aura un message à envoyer à chacun.",
  since: (earlier, release) => `Ce que l’édition ${release} change depuis l’édition ${earlier}.`,
  ifMissed: "Si celle-ci n’a jamais été annoncée, partez d’une édition antérieure.",
  sinceLastSent:
    "Chaque message dit tout ce qui a changé pour son destinataire depuis le précédent.",
  from: "Changements depuis",
  lastSent: "Leur dernier message",
  none: "Il n’y a personne à prévenir.",
  gone: "Ne figurent plus au plan",
  everyone: "Tout le monde",
  write: "Ouvrir en e-mail",
  drafts: "Brouillons (.eml)",
  byHand: (count) => `${messages(count)} à transmettre. Mnemo n’envoie rien lui-même.`,
  more: (count) => `${count} de plus`,
  send: (count) => `Envoyer ${messages(count)}…`,
  sure: (count) => `Envoyer ${messages(count)} ?`,
  whatGoes: (sender) =>
    `Chacun reçoit son message et son fichier d’agenda, de la part de ${sender}. Un envoi ne s’annule pas.`,
  leftOut: (count) =>
    count < 2
      ? "1 destinataire n’a pas d’adresse : à vous de le prévenir."
      : `${count} destinataires n’ont pas d’adresse : à vous de les prévenir.`,
  sendNow: "Envoyer maintenant",
  notNow: "Pas maintenant",
  resend: "Renvoyer",
  states: {
    pending: "À envoyer",
    sending: "En cours",
    sent: "Envoyé",
    failed: "Échec",
    unknown: "Non confirmé",
    no_address: "Sans adresse",
  },
};
