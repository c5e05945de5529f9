export const absence = {
  title: "Mark someone absent",
  wholeDay: "Leave the times empty for the whole day.",
  cancelsPlace: "A participant gives up their place for the whole workshop.",
  shared: "This is a shared memory: every workshop that uses it will follow.",
  hours: (from, until) =>
    [from && `from ${from}`, until && `until ${until}`].filter(Boolean).join(" ") || "all day",
};
