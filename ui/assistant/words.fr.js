export const assistant = {
  title: "Assistant",
  badge: "Alexa+ simulé",
  disclaimer: "Une simulation, sans aucun lien avec Amazon.",
  greeting:
    "Dites-moi quoi planifier, ce qui a changé ou ce qu’il faut retenir. Je demande avant d’enregistrer.",
  conversation: "Conversation",
  suggestions: "Réponses suggérées",
  speakers: { mine: "Vous", theirs: "Assistant" },
  inputLabel: "Message à l’assistant",
  placeholder: "Votre demande…",
  listening: "J’écoute…",
  send: "Envoyer",
  dictate: "Dicter (votre navigateur peut envoyer le son à son éditeur)",
  speak: "Lire les réponses à voix haute",
  noMicrophone: "Je ne peux pas utiliser le micro ici. Vous pouvez écrire à la place.",
  examples: {
    starting: [
      "Prépare un atelier",
      "Retiens que les clés sont à l’accueil",
      "Que sais-tu faire ?",
    ],
    planning: [
      "La salle n’a plus que six places",
      "Télécharge le plan",
      "Qu’est-ce qui a changé ?",
    ],
    noting: ["Retiens que les clés sont à l’accueil", "Où sont les clés ?", "Vérifie mes notes"],
    releasing: ["Télécharge le PDF", "Pourquoi ce plan ?", "Qu’est-ce qui a changé ?"],
    all: [
      "Prépare un atelier",
      "On sera quatorze",
      "Léa est malade",
      "Importe les inscriptions",
      "On termine à onze heures et demie",
      "Que sais-tu sur les clés ?",
    ],
  },
};
