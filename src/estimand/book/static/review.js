// Spaced review: a missed exercise comes back after a day, and then after longer and longer gaps.

const DAYS = [1, 3, 7, 21];

/** When it is next due, or null once every review is passed. */
export function dueAt(review) {
  if (!review || review.passed >= DAYS.length) return null;
  const day = new Date(review.time);
  // From the start of that day, but never within twelve hours.
  return Math.max(day.setHours(24 * DAYS[review.passed], 0, 0, 0), review.time + 12 * 3600_000);
}

/** A review is passed by getting fresh numbers right, with no miss, once it is due. */
export function afterCheck(review, attempt, { missed, solved }) {
  const time = Date.now(), due = dueAt(review);
  if (missed) return { passed: 0, time };
  return solved && due && time >= due && attempt.begun > review.time ? { passed: review.passed + 1, time } : review;
}
