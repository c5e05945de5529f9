export const count = (one, many) => (n) => `${n.toLocaleString("en")} ${n === 1 ? one : many}`;
export const people = count("person", "people");
export const seats = count("seat", "seats");
export const minutes = count("minute", "minutes");
export const sessions = count("session", "sessions");
