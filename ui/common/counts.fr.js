export const count = (one, many) => (n) => `${n.toLocaleString("fr")} ${n < 2 ? one : many}`;
export const people = count("personne", "personnes");
export const seats = count("place", "places");
export const minutes = count("minute", "minutes");
export const sessions = count("séance", "séances");
