import { people, sessions } from "../../common/counts.fr.js";

export const editing = {
  hints: {
    mouse:
      "Glissez une séance pour la déplacer ou l’échanger, ou son bord inférieur pour l’allonger. Cliquez pour l’ouvrir.",
    touch:
      "Maintenez une séance pour la déplacer ou l’échanger, ou son bord inférieur pour l’allonger. Touchez pour l’ouvrir.",
    keys: "Les flèches la déplacent, Maj et les flèches l’allongent, Entrée essaie le changement, L la verrouille.",
  },
  simpleHints: {
    mouse: "Glissez une séance pour décaler l’atelier, ou sa fin pour changer la durée.",
    touch: "Maintenez une séance pour décaler l’atelier, ou sa fin pour changer la durée.",
    keys: "Les flèches décalent l’atelier, Maj et les flèches changent la durée, Entrée essaie.",
  },
  when: "Quand",
  moveOrSwap: "Déplacer ou échanger",
  swap: "Échanger avec",
  swapWith: "Ou l’échanger avec",
  noSwap: "Aucune autre séance",
  wholeDay: (day) => `toute la journée du ${day}`,
  wholeRound: "Un nouvel horaire déplace tout le tour.",
  unchanged: "Changez l’horaire, la durée, la salle ou l’intervenant.",
  tryIt: "Voir ce qui change",
  lock: "Verrouiller",
  locked: "Verrouillée",
  unlock: "Déverrouiller",
  unlockAll: "Tout déverrouiller",
  cancel: "Annuler la séance",
  bringBack: "Rétablir",
  moving: (name) => `Déplacer ${name}`,
  stretching: (title, minutes) => `Passer ${title} à ${minutes} min`,
  swapping: (one, other) => `Échanger ${one} et ${other}`,
  locking: (name) => `Verrouiller ${name}`,
  unlocking: (name) => `Déverrouiller ${name}`,
  cancelling: (name) => `Annuler ${name}`,
  bringingBack: (title) => `Rétablir ${title}`,
  undo: "Défaire",
  redo: "Refaire",
  done: { undo: "Le changement est défait.", redo: "Le changement est refait." },
};

export const trial = {
  working: "Calcul de ce qui change…",
  blocked: "Aucun plan ne le permet.",
  runsInto: "Ce à quoi cela se heurte",
  also: "Cela change aussi",
  nothing: "Le planning reste tel quel.",
  nothingElse: "Rien d’autre ne change.",
  planAgain: "Replanifier le reste autour",
  hold: "Garder le reste tel quel",
  holdLocks:
    "Le reste sera verrouillé. Une fois validé, le plan tient tout seul : vous pourrez tout déverrouiller.",
  unlocks: (n) => `Cela déverrouille ${sessions(n)}.`,
  unseats: (n) => `Cela déverrouille les places de ${people(n)}.`,
  size: (moved, reseated) =>
    `Changements : ${[(moved || !reseated) && sessions(moved), reseated && people(reseated)].filter(Boolean).join(", ")}`,
  breaks: (title) => `Cela casse aussi le plan de « ${title} ».`,
  release: "Enregistrer et valider",
  saveAnyway: "Enregistrer quand même",
  close: "Fermer",
  discard: "Abandonner",
  saved: "Le changement est enregistré.",
};
