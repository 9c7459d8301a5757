// The review: which finding and which text are on show.

import { call } from "./api.js";
import { openBalance } from "./balance.js";
import { showFinding, showMessage, showSentence } from "./card.js";
import { $, announce, button, count, guarded, openDialog, options, show, warn } from "./dom.js";
import { offerComparison } from "./editions.js";
import { chosenFilters, offerFilters, visible } from "./filters.js";
import "./keys.js";
import { keepPlace, recallPlace } from "./memory.js";
import { showNotices } from "./notices.js";
import { drawMatches, drawOutline } from "./outline.js";
import { drawText, reader, refreshText, resetReader, reveal, textOf, turnTo } from "./reader.js";
import * as saving from "./saving.js";
import { showDocument, showStanding } from "./standing.js";
import { ACTIONS, jobPath, reopen, setResults, shortName, state, titleOf } from "./state.js";

let shown = null; // The id of the finding that the panel's buttons belong to, which lags behind state.current.
let last = null; // The place that Previous and Next count from while the panel shows a message.
let busy = false;
let selections = 0;

const undecided = (findings) => findings.find((finding) => !finding.action);
const focusCard = () => $("finding").querySelector("h2").focus({ preventScroll: true });
const order = (one, other) => one.document - other.document || one.sentence_start - other.sentence_start;

export async function openReview(job, results) {
  Object.assign(state, { job, current: null });
  setResults(results);
  const place = recallPlace();
  last = null;
  resetReader();
  offerFilters(place.filters ?? {});
  showNotices();
  showMessage("Opening…", []);
  $("title").textContent = titleOf(job);
  options($("document"), results.documents.map(({ name }, number) => [number, shortName(name)]), 0);
  $("document").hidden = results.documents.length < 2;
  show("review", titleOf(job));
  const known = place.document < results.documents.length;
  if (known) await turnTo(place.document, { page: place.page });
  if (state.job !== job) return;
  if (state.byId.has(place.finding)) await select(state.byId.get(place.finding), false, place.aside);
  else if (known && !place.finding && undecided(visible())) await select(nearest(visible().filter((f) => f.document === place.document)), false, true);
  else await select(undecided(visible()), false);
  if (reader.document < 0) await turnTo(0, { page: 0 });
  await drawMatches(showMatch);
  if (place.balance) await openBalance();
}

// The findings on show before and after the current one, which may itself have been filtered out.
function neighbours() {
  const { findings } = state.results;
  const listed = visible();
  const here = state.current ?? last;
  if (!state.current) {
    const before = here ? listed.filter((finding) => order(finding, here) <= 0) : [];
    return { before, after: listed.slice(before.length), listed };
  }
  const earlier = new Set(findings.slice(0, findings.indexOf(here)));
  return { before: listed.filter((f) => earlier.has(f)), after: listed.filter((f) => !earlier.has(f) && f !== here), listed };
}

// Of these findings, the first undecided one from the editor's place onwards, or else the closest.
function nearest(findings) {
  const here = last ?? { document: reader.document, sentence_start: reader.sentences[0]?.start ?? 0 };
  const onwards = findings.filter((finding) => order(finding, here) >= 0);
  return undecided(onwards) ?? undecided(findings) ?? onwards[0] ?? findings.at(-1);
}

// `aside`: the editor has paged away from the finding on show.
function rememberPlace(aside = false) {
  const { document, page } = reader;
  if (document >= 0) keepPlace({ filters: chosenFilters(), finding: state.current?.id, document, page, aside });
}

function drawCounts() {
  const { findings } = state.results;
  const decided = findings.filter((finding) => finding.action).length;
  const { before, after, listed } = neighbours();
  $("tally").textContent = findings.length ? `${decided.toLocaleString("en")} of ${count(findings.length, "finding")} decided` : "";
  Object.assign($("decided"), { max: findings.length || 1, value: decided, hidden: !findings.length });
  $("steps").hidden = !findings.length && !saving.canUndo();
  $("position").textContent = listed.includes(state.current) ? `Finding ${before.length + 1} of ${listed.length}` : count(listed.length, "finding");
  $("previous").disabled = !before.length;
  $("next").disabled = !after.length;
  $("undo").disabled = !saving.canUndo() && !state.current?.action;
  drawOutline(listed);
}

// Show a finding. With none, say where the review stands. `stay` leaves the text at the part that is on show.
async function select(finding, focus = true, stay = false) {
  const [mine, { document }] = [++selections, reader];
  state.current = finding ?? null;
  last = finding ?? last;
  shown = null;
  drawCounts();
  rememberPlace(stay);
  if (finding) {
    if (finding.document !== document) showMessage("Opening…", []);
    const text = stay && finding.document === document ? drawText() : reveal(finding);
    const [detail] = await Promise.all([call("GET", jobPath(`/findings/${finding.id}`)), text]);
    if (mine !== selections || !state.byId.has(finding.id)) return;
    shown = finding.id;
    showFinding(detail, {
      decide: (...choice) => shown === finding.id && change(() => decide(...choice)),
      unmark: (reason) => shown === finding.id && change(() => unmark(reason)),
    });
  } else {
    reader.chosen = null;
    if (document >= 0) drawText();
    if (undecided(visible())) showDocument(document);
    else showStanding(showAll);
  }
  rememberPlace(stay);
  if (focus) focusCard();
  if (reader.document !== document) await drawMatches(showMatch);
}

function showAll() {
  offerFilters({});
  return Promise.all([select(nearest(visible())), drawMatches(showMatch)]);
}

// Draw everything again, after the results have changed.
async function redraw(finding, focus = true) {
  const mine = selections;
  offerFilters();
  await refreshText();
  await select(mine === selections ? state.byId.get(finding?.id) : state.current, focus);
}

// One change at a time: a second key press must not land on a finding that the editor has not seen yet.
async function change(work) {
  if (busy) return;
  busy = true;
  const { results } = state;
  try {
    await work();
  } catch (error) {
    if (results !== state.results && !$("review").hidden) await redraw(state.current);
    throw error;
  } finally {
    busy = false;
  }
}

async function decide(decision, findings, saved) {
  const mine = selections;
  const taken = await saving.decide(findings, decision);
  saved?.();
  const { before, after } = neighbours();
  await redraw(decision && mine === selections ? undecided([...after, ...before]) : state.current);
  announce(`${decision ? ACTIONS[decision.action] : "Undone"}${taken > 1 ? ` ${taken}` : ""}. ${$("tally").textContent}.`);
  if (taken < findings.length) warn(`Left undecided, because of a clash with another decision: ${count(findings.length - taken, "finding")}.`);
}

async function unmark(reason) {
  await saving.unmark(state.current, reason);
  offerFilters();
  await refreshText();
  await showPlace(last.document, last.sentence_start);
  announce("Unmarked.");
}

async function undo() {
  if (!saving.canUndo()) return decide(null, [state.current]);
  let id;
  await saving.undo((where) => {
    id = where;
    last = state.current = state.byId.get(id) ?? state.current;
  });
  await redraw(state.byId.get(id) ?? nearest(visible()));
  return announce(`Undone. ${$("tally").textContent}.`);
}

// Show a sentence as such, whatever findings it has.
async function showPlace(document, offset) {
  const mine = ++selections;
  state.current = shown = null;
  last = { document, sentence_start: offset };
  await reveal(last);
  if (mine !== selections || !reader.chosen) return;
  drawCounts();
  const back = button("Back", () => select(nearest(visible().filter((finding) => !finding.action))));
  showSentence(reader.chosen, textOf(reader.chosen), [button("Mark it as biased", openMark, { class: "primary" }), back]);
  rememberPlace();
}

function showMatch(document, offset) {
  const finding = visible().find((f) => f.document === document && f.sentence_start === offset);
  return finding ? select(finding) : showPlace(document, offset);
}

function openMark() {
  const choices = reader.sentences.map((sentence) => [sentence.start, textOf(sentence), sentence.language]);
  options($("mark-sentence"), choices, reader.chosen?.start);
  if (state.current || !reader.chosen) $("mark-sentence").selectedIndex = -1;
  $("mark-reason").value = "";
  const dialog = openDialog("mark", () => change(async () => {
    const finding = await saving.mark({ document: reader.document, offset: Number($("mark-sentence").value), reason: $("mark-reason").value });
    dialog.close();
    await redraw(finding);
  }));
}

// The finding on show stays if it still fits the filters.
function filtered(focus = false) {
  const listed = visible();
  announce(`${count(listed.length, "finding")} shown.`);
  const stays = listed.includes(state.current);
  if (!stays || !shown) return Promise.all([select(stays ? state.current : nearest(listed), focus), drawMatches(showMatch)]);
  // Its card is not fetched again, so that a key which is pressed at once still decides it.
  drawCounts();
  rememberPlace();
  if (focus) focusCard();
  return Promise.all([reveal(state.current), drawMatches(showMatch)]);
}

// Follow what another tab or another editor does, and learn the fate of a decision whose answer was lost.
async function catchUp() {
  if (busy || $("review").hidden || document.hidden) return;
  const { job, results, current } = state;
  const { revision, status } = await call("GET", jobPath("/revision")).catch((error) => error);
  if (busy || job !== state.job || $("review").hidden || !(revision || status)) return;
  if (status || revision.split("-")[0] !== results.revision.split("-")[0]) return reopen(); // It was checked again, or deleted.
  if ($("alert-text").textContent.includes("is not answering")) warn("");
  if (revision === state.results.revision) return;
  const seen = () => JSON.stringify(state.results.findings.filter((f) => f.group === current?.group).map((f) => [f.id, f.action, f.wording]));
  const before = seen();
  await saving.sync();
  if (job !== state.job) return;
  offerFilters();
  await refreshText();
  const cardHolds = current ? seen() === before || (state.current && state.current.id !== current.id) : reader.chosen;
  if (cardHolds) return drawCounts(), drawText();
  const typing = document.activeElement.id === "wording";
  await select(state.current ?? nearest(visible().filter((f) => !f.action)), false);
  if (typing) $("wording")?.focus();
  if (current && state.current?.id === current.id && !typing) announce("This sentence was changed elsewhere.");
  else if (current) warn("The sentence that you were looking at was changed in another tab, or by someone else.");
}

$("text").onclick = guarded(({ target }) => {
  const node = target.closest(".sentence");
  if (!node || !getSelection().isCollapsed) return;
  const id = (target.closest("[data-finding]") ?? node.querySelector("[data-finding]"))?.dataset.finding;
  return id ? select(state.byId.get(id)) : showPlace(reader.document, reader.sentences[node.dataset.index].start);
});
$("chapters").onclick = guarded((event) => {
  const id = event.target.closest("[data-finding]")?.dataset.finding;
  if (id) event.preventDefault();
  return id && select(state.byId.get(id));
});
$("filters").onchange = guarded(() => filtered());
let pause;
$("search").oninput = () => {
  clearTimeout(pause);
  pause = setTimeout(guarded(() => filtered()), 200);
};
$("search").onkeydown = ({ key }) => {
  if (key !== "Enter") return;
  clearTimeout(pause);
  guarded(() => filtered(true))();
};
$("previous").onclick = guarded(() => select(neighbours().before.at(-1)));
$("next").onclick = guarded(() => select(neighbours().after[0]));
$("undo").onclick = guarded(() => change(undo));
$("document").onchange = guarded(async () => {
  const [mine, number] = [++selections, Number($("document").value)];
  const listed = visible().filter((finding) => finding.document === number);
  if (listed.length) return select(undecided(listed) ?? listed[0], false);
  state.current = shown = null;
  last = { document: number, sentence_start: 0 };
  showDocument(number);
  drawCounts();
  await turnTo(number, { page: 0 });
  if (mine === selections) rememberPlace();
  return drawMatches(showMatch);
});
for (const [id, step] of [["page-back", -1], ["page-on", 1]]) {
  $(id).onclick = guarded(() => turnTo(reader.document, { page: reader.page + step }).then(() => rememberPlace(true)));
}
$("open-mark").onclick = openMark;
$("open-compare").onclick = offerComparison(select);
const quietly = () => catchUp().catch((error) => warn(error.message));
setInterval(quietly, 2000);
addEventListener("focus", quietly);
document.addEventListener("visibilitychange", quietly);
