export const absence = {
  title: "Noter une absence",
  wholeDay: "Laissez les heures vides pour toute la journée.",
  cancelsPlace: "Un participant libère sa place pour tout l’atelier.",
  shared: "Ce souvenir est partagé : tous les ateliers qui l’utilisent en tiendront compte.",
  hours: (from, until) =>
    [from && `à partir de ${from}`, until && `jusqu’à ${until}`].filter(Boolean).join(" ") ||
    "toute la journée",
};
