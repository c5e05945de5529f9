export const full = {
  showBy: "Show the plan",
  by: { room: "By room", group: "By group", person: "By person", track: "By track" },
  without: { room: "No room", group: "Everyone", person: "No trainer", track: "No track" },
  round: (n) => `Round ${n}`,
  changed: "Changed",
};
