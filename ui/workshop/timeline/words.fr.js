export const full = {
  showBy: "Afficher le plan",
  by: { room: "Par salle", group: "Par groupe", person: "Par personne", track: "Par parcours" },
  without: {
    room: "Sans salle",
    group: "Tout le monde",
    person: "Sans intervenant",
    track: "Hors parcours",
  },
  round: (n) => `Tour ${n}`,
  changed: "Modifiée",
};
