// A reader's work as one file. Loading merges, and keeps the later of any two attempts.
import { FORMAT, idsOf, isSolved, markSolved, read, shaped, write } from "./saved.js";

const MOST_BYTES = 5_000_000;
export class FileError extends Error {}

export function progressText() {
  const records = (kind) => Object.fromEntries(idsOf(kind).map((id) => [id, read(kind, id)]));
  return JSON.stringify({
    estimand: "progress",
    format: FORMAT,
    solved: idsOf("solved").filter(isSolved),
    exercise: records("exercise"),
    quiz: records("quiz"),
  });
}

const later = (ours, theirs) => (theirs?.time ?? 0) > (ours?.time ?? -1) ? theirs : ours;

function merged(ours, theirs) {
  const names = Object.keys({ ...ours.attempts, ...theirs.attempts });
  const attempts = Object.fromEntries(names.map((name) => [name, later(ours.attempts[name], theirs.attempts[name])]));
  return { ...later(ours, theirs), attempts, review: later(ours.review, theirs.review) };
}

async function contentOf(file) {
  if (file.size > MOST_BYTES) throw new FileError("That file is over 5 MB, so it is not a progress file.");
  const content = await file.text().then(JSON.parse).catch(() => null);
  if (content?.estimand !== "progress" || !Array.isArray(content.solved) || !Number.isInteger(content.format)) {
    throw new FileError("That is not a progress file saved from this page, or it has been changed or cut short.");
  }
  if (content.format > FORMAT) throw new FileError("That file was saved from a newer edition of this site.");
  return content;
}

/** Gives the number of exercises and quizzes that the file held. */
export async function loadProgress(file) {
  const { solved, exercise, quiz } = await contentOf(file);
  const [exercises, quizzes] = [exercise, quiz].map((records) => Object.entries(records instanceof Object ? records : {}));
  solved.filter((id) => typeof id === "string").forEach(markSolved);
  for (const [id, record] of exercises) write("exercise", id, merged(read("exercise", id), shaped("exercise", record)));
  for (const [id, record] of quizzes) {
    const ours = read("quiz", id), theirs = shaped("quiz", record);
    write("quiz", id, ours.checked === theirs.checked ? later(ours, theirs) : ours.checked ? ours : theirs);
  }
  return new Set([...solved, ...exercises.map(([id]) => id)]).size + quizzes.length;
}
