// Saving decisions and taking them back. Nothing is written over a decision that this tab has not seen.

import { call } from "./api.js";
import { keepDraft, keepSteps, recallDraft, recallSteps } from "./memory.js";
import { jobPath, setResults, state } from "./state.js";

const REFUSALS = {
  409: "That clashes with another decision on the same sentence. Take the other one back, or reword the sentence.",
  412: "This sentence was changed in another tab, or by someone else, so nothing was saved. It is shown as it now stands.",
};
const UNKNOWN = "bias-agent is not answering, so it is not known whether that was saved. The page will show it once bias-agent answers again.";

const decisionOf = ({ action, wording }) => (action ? { action, wording } : null);
export const same = (one, other) => one?.action === other?.action && (one?.wording ?? "") === (other?.wording ?? "");

// The decisions on these findings and on the others of their sentences.
function standing(findings) {
  const groups = new Set(findings.map((finding) => finding.group));
  return Object.fromEntries(state.results.findings.filter((f) => groups.has(f.group)).map((f) => [f.id, decisionOf(f)]));
}

export async function sync() {
  const { job } = state;
  const results = await call("GET", jobPath("/results"));
  if (job === state.job) setResults(results);
}

// An answer can be lost after the work was done, so `isDone` is asked of fresh results before failure is reported.
async function send(method, path, body, isDone) {
  const { job } = state;
  try {
    const answer = await call(method, jobPath(path), body);
    if (job !== state.job) throw new Error("Your last step in the other review was saved.");
    if (answer?.previous !== state.results.revision) return await sync();
    state.results.revision = answer.revision;
    for (const [id, decision] of Object.entries(answer.decisions)) Object.assign(state.byId.get(id), { action: null, wording: "" }, decision);
  } catch (error) {
    if (job !== state.job) throw error;
    await sync().catch((second) => { throw second.status ? second : new Error(UNKNOWN); });
    if (error.status) throw new Error(REFUSALS[error.status] ?? error.message);
    if (!isDone()) throw new Error("The connection broke, so this was not done. Please try once more.");
  }
}

const remember = (step) => keepSteps([...recallSteps(), step]);
const holds = (decisions) => Object.entries(decisions).every(([id, decision]) => state.byId.has(id) && same(decisionOf(state.byId.get(id)), decision));

// Wording that a later step replaces becomes a draft, so that it need never be typed again.
function keepWording(finding, decision) {
  if (decision?.action === "edit" && !recallDraft(finding) && !state.results.findings.some((f) => f.group === finding.group && f.action === "edit")) {
    keepDraft(finding, { wording: decision.wording, open: false });
  }
}

// One decision on one or many findings, the first of which is on show. Returns how many of them took it.
export async function decide(findings, decision) {
  const [{ id }] = findings;
  const before = standing(findings);
  await send("POST", "/decisions", { findings: findings.map((f) => f.id), decision, expected: before }, () => holds({ [id]: decision }));
  const after = standing(findings);
  if (!holds(before)) remember({ id, before, after });
  if (state.byId.has(id)) keepWording(state.byId.get(id), before[id]);
  return findings.filter((finding) => same(after[finding.id], decision)).length;
}

async function putMark(mark) {
  const find = () => state.results.findings.find((f) => f.marked && f.document === mark.document && f.sentence_start === mark.offset);
  const known = new Set(state.byId.keys());
  await send("POST", "/findings", mark, find);
  return find() ?? state.results.findings.find((f) => f.marked && !known.has(f.id));
}

async function removeMark(finding) {
  await send("PATCH", "/decisions", { decisions: {}, expected: standing([finding]) }, () => false);
  await send("DELETE", `/findings/${finding.id}`, undefined, () => !state.byId.has(finding.id));
}

export async function mark(where) {
  const known = new Set(state.byId.keys());
  const finding = await putMark(where);
  if (!known.has(finding.id)) remember({ id: finding.id, marked: true });
  return finding;
}

export async function unmark(finding, reason) {
  const decision = decisionOf(finding);
  await removeMark(finding);
  const unmarked = { document: finding.document, offset: finding.sentence_start, reason };
  remember({ id: finding.id, unmarked, before: { [finding.id]: decision }, after: { [finding.id]: null } });
  keepWording(finding, decision);
}

export const canUndo = () => recallSteps().length > 0;

// Takes the last step back, and calls `arrived` with its finding's id even if somebody has changed that since.
export async function undo(arrived) {
  const steps = recallSteps();
  const { id, before, after, marked, unmarked } = steps.pop();
  arrived(id);
  try {
    if (unmarked) await putMark(unmarked);
    if (marked) await (state.byId.has(id) && removeMark(state.byId.get(id)));
    else await send("PATCH", "/decisions", { decisions: before, expected: after }, () => holds(before));
  } catch (error) {
    if (error.message === REFUSALS[412]) keepSteps(steps); // Or it would bar the way to every earlier step.
    throw error;
  }
  keepSteps(steps);
  const finding = state.byId.get(id);
  if (!finding || marked) return;
  if (finding.wording === recallDraft(finding)?.wording) keepDraft(finding, null);
  keepWording(finding, after[id]);
}
