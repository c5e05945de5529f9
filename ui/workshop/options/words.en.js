import { people, seats } from "../../common/counts.en.js";

export const full = {
  before: "Before",
  after: "After",
  dropped: "dropped",
  calledOff: "cancelled",
  added: "New",
  otherPeople: "Same time and place, with other participants",
  notWorkedOut: "Not worked out yet",
  workedOutOnRequest: "This takes longer, so it is worked out once you choose it.",
  otherChanges: "Other changes",
  showChanges: (shown, all) =>
    shown < all ? `Show ${shown} of the ${all} changes` : `Show the ${all} changes`,
  sessionsChanged: "Sessions changed",
  peopleAffected: "People affected",
  endsAt: "Ends at",
  extraTime: "Extra time",
  trimmed: "Time cut",
  activitiesDropped: "Activities dropped",
  tried: "What was tried",
  choose: "Choose this",
  chosen: "Chosen",
  bestFound: "Best found in the time allowed",
  noneFound: "None found in the time allowed",
};

export const choices = {
  title: "How do you want to adapt?",
  why: (b) => `${people(b.participants)} will not fit in ${seats(b.capacity)}.`,
  yours: "Nothing is decided until you choose.",
  impossible: "Not possible",
  split: {
    title: (n) => `Split into ${n} groups`,
    about: "Everyone takes part, one group after another.",
    choose: "Split into groups",
  },
  limit: {
    title: () => "Keep a waiting list",
    about: "One session, for as many as the room holds.",
    choose: "Use a waiting list",
  },
};
