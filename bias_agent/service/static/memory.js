// What this browser keeps for a review: the place, unsaved wording and corrections, and the steps to undo.

import { state } from "./state.js";

const keyOf = (name) => `${state.job.id}/${name}`;
const read = (storage, name) => JSON.parse(storage.getItem(keyOf(name)));

function write(storage, name, value) {
  if (value) storage.setItem(keyOf(name), JSON.stringify(value));
  else storage.removeItem(keyOf(name));
}

// Each tab has its own place. A new tab starts where the last one was.
export const recallPlace = () => read(sessionStorage, "place") ?? read(localStorage, "place") ?? {};

export function keepPlace(place) {
  for (const storage of [sessionStorage, localStorage]) write(storage, "place", place);
}

// A draft is {wording, open}. It belongs to the sentence, so it outlives a check that gives its finding a new id.
const draftName = (finding) => `draft/${finding.document}/${finding.sentence_start}/${finding.sentence.length}`;
export const recallDraft = (finding) => read(localStorage, draftName(finding));
export const keepDraft = (finding, draft) => write(localStorage, draftName(finding), draft);

export const recallCorrections = () => read(localStorage, "cast") ?? {};
export const keepCorrections = (corrections) => write(localStorage, "cast", corrections);

export const recallSteps = () => read(sessionStorage, "steps") ?? [];
export const keepSteps = (steps) => write(sessionStorage, "steps", steps.slice(-100));

// Drafts hold the editor's text, so they go when their review does.
export function forgetAllBut(jobs) {
  const kept = new Set(jobs.map(({ id }) => id));
  for (const storage of [sessionStorage, localStorage]) {
    for (const key of Object.keys(storage)) if (key.includes("/") && !kept.has(key.split("/")[0])) storage.removeItem(key);
  }
}
