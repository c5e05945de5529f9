export const full = {
  showBy: "Show the plan",
  by: { room: "By room", group: "By group", person: "By person" },
  without: { room: "No room", group: "Everyone", person: "No trainer" },
  round: (n) => `Round ${n}`,
  changed: "Changed",
};
