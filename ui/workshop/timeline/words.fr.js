export const full = {
  showBy: "Afficher le plan",
  by: { room: "Par salle", group: "Par groupe", person: "Par personne" },
  without: { room: "Sans salle", group: "Tout le monde", person: "Sans intervenant" },
  round: (n) => `Tour ${n}`,
  changed: "Modifiée",
};
