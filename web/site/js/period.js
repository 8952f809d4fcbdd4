// Days as people enter them, and the times that the API takes.

/**
 * The local midnight `daysLater` after the start of a day, or nothing if there is no such day.
 * @param {string} day as a date field has it
 */
function midnight(day, daysLater = 0) {
  const time = new Date(`${day}T00:00`);
  time.setDate(time.getDate() + daysLater);
  return time.toJSON() ?? undefined;
}

/**
 * The `since` and `until` that cover two local days and all between. Either day may be empty, and
 * they may come in either order.
 * @param {string[]} days
 */
export function period(...days) {
  const [from, to] = days.every(Boolean) ? days.sort() : days;
  return { since: midnight(from), until: midnight(to, 1) };
}
