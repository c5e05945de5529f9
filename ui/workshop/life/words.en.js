import { people, seats } from "../../common/counts.en.js";

export const life = {
  more: "More…",
  close: "Close",
  menu: { title: "This event" },
  neverReleased: "Its plan was never released, so nobody has to be told.",
  copy: {
    title: "Copy for another date",
    about: "A new event, with the same rooms and activities.",
    date: "First day of the copy",
    names: "Keep the same list of participants",
    submit: "Make the copy",
  },
  repeat: {
    title: "Repeat weekly",
    about: "Hold it again on the same day of the week.",
    count: "Times in all",
    rhythm: "How often",
    last: (day) => `The last is on ${day}.`,
    as: "As",
    ways: { series: "One event with several meetings", copies: "A separate event each time" },
    aboutWays: {
      series:
        "The same people come each time, and get one calendar. To skip holidays, use Edit afterwards.",
      copies: "Each is a copy with its own plan, to release when its time comes.",
    },
    submit: "Repeat",
    copied: (n) => (n === 1 ? "One copy was made." : `${n} copies were made.`),
  },
  goBack: {
    title: "Go back to a version",
    about: "See what each version changed, and restore one.",
  },
  cancel: {
    title: "Cancel the event",
    about: "Frees its rooms and trainers, and says who must be told.",
    next: "You will see who must be told. Its rooms and trainers stay booked until you release the cancellation.",
    submit: "Cancel the event",
  },
  reinstate: {
    title: "Hold it after all",
    about: "Takes the cancellation back.",
    next: "It is planned again. If you released the cancellation, release this plan too.",
    submit: "Hold it after all",
  },
  delete: {
    title: "Delete",
    about: "Takes it off your lists.",
    next: "It leaves your lists, and books nothing any more. Its history stays under Memories, among the forgotten ones, from where it can be brought back.",
    nobodyIsTold: "Its plan is out, and deleting it prepares no message for those who have it.",
    cancelFirst: "To tell them, cancel the event first.",
    noReason: "Deleted on the page",
    submit: "Delete the event",
    done: "The event was deleted.",
  },
};

export const whatIf = {
  title: "What if…",
  suppose: "Suppose that",
  questions: {
    absence: "Someone or a room is not available",
    seats: "A room has another number of seats",
    people: "Another number of people come",
  },
  who: "Who or what",
  inTheForm: "Try any other change in the form",
  without: (name) => `What if ${name} is not available?`,
  seats: (n) => `What if there are ${seats(n)}?`,
  seatsIn: (room, n) => `What if ${room} has ${seats(n)}?`,
  people: (n) => `What if it is for ${people(n)}?`,
};
