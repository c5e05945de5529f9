import { minutes } from "../common/counts.fr.js";

export const tabs = {
  workshops: "Ateliers",
  resources: "Salles",
  memories: "Souvenirs",
  decisions: "Décisions",
  inbox: "Propositions",
};

export const header = { skip: "Aller au contenu", sections: "Rubriques", language: "Langue" };

export const storage = {
  unknown: { name: "Non connecté.", detail: () => "Rien ne peut encore être enregistré." },
  temporary: {
    name: "Démo temporaire : données fictives uniquement.",
    detail: (idle) => `Tout est supprimé ${minutes(idle)} après votre départ.`,
  },
  durable: {
    name: "Stockage durable.",
    detail: () => "Ce que vous enregistrez reste sur ce serveur.",
  },
};

export const banner = {
  offline: "Le serveur ne répond pas. Ce que vous avez saisi est conservé.",
  full: "La démo est complète pour le moment.",
  emptied:
    "Votre session de démo est terminée et ses données ont été supprimées. Votre saisie en cours est conservée.",
  renewed: "Votre session était terminée ; une nouvelle a été ouverte. Rien n’est perdu.",
  erased:
    "Des données ont été effacées : cet onglet a donc oublié sa conversation et ce qu’il avait lu. Si vous remplissiez un formulaire, relisez-le avant de l’enregistrer.",
  retry: "Réessayer",
  startAgain: "Recommencer",
  dismiss: "Fermer",
};

export const traffic = {
  title: "Requêtes et réponses MCP",
  about: (n) =>
    `Cette page parle au serveur comme tout assistant, par le Model Context Protocol. Voici les ${n} derniers échanges, sans l’appel « stats » qui guette les changements.`,
  request: "Requête",
  reply: "Réponse",
};

export const files = {
  dropHere: "Déposez le fichier pour en voir l’aperçu",
};

export const team = {
  storage: { name: "Stockage partagé.", detail: () => "Chaque équipe ne voit que ses données." },
  named: (tenant) => `Équipe ${tenant}`,
  signOut: "Déconnexion",
  roles: {
    reader: { name: "Lecteur", about: "Vous consultez les faits et l’aperçu des plans." },
    contributor: { name: "Contributeur", about: "Vous proposez, et un curateur décide." },
    editor: { name: "Éditeur", about: "Vous modifiez les faits et validez les plans." },
    curator: {
      name: "Curateur",
      about: "Vous modifiez, validez les plans et examinez les propositions.",
    },
  },
  cannotExport: "Il faut être éditeur ou curateur pour valider ou télécharger un plan.",
  assistantCannot: ({ name, about }) =>
    `Votre rôle de ${name.toLowerCase()} ne me permet pas de le faire pour vous. ${about}`,
  traceOnly:
    "Saisissez la source dans le formulaire pour voir tout ce qui en dépend. Seul un curateur peut la révoquer.",
  phrases: {
    reader: ["Où sont les clés ?", "Pourquoi ce plan ?", "Qu’est-ce qui a changé ?"],
    contributor: [
      "La salle n’a plus que six places",
      "Retiens que les clés sont à l’accueil",
      "Qu’est-ce qui a changé ?",
    ],
  },
  writtenBy: (name) => `Écrit par ${name}`,
  approvedBy: (name) => `approuvé par ${name}`,
  approver: "Approuvé par",
  operator: "l’opérateur du serveur",
  anonymous: "une personne non connectée",
};

export const inbox = {
  waiting: (n) => `${n} en attente`,
  proposed: "Proposition envoyée. Rien ne change avant",
  byACurator: "l’approbation d’un curateur.",
  byAnother: "l’approbation d’un autre curateur.",
  byTheOperator: "son approbation avec « mnemo store review ».",
  see: "Voir la proposition",
};
