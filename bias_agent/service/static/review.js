// The review: moving through the findings and deciding them.

import { call } from "./api.js";
import { button, showFinding, showMessage, showSentence } from "./card.js";
import { $, announce, count, guarded, openDialog, options, show } from "./dom.js";
import { openDownloads } from "./downloads.js";
import { clearFilters, offerFilters, visible } from "./filters.js";
import { isComplete, showNotices } from "./notices.js";
import { drawText, reader, refreshText, resetReader, reveal, textOf, turnTo } from "./reader.js";
import { ACTIONS, jobPath, state, titleOf } from "./state.js";

const KEYS = { a: "accept", r: "reject", w: "edit", u: "undo", n: "next", p: "previous", m: "open-mark" };
const CONFLICT = "That clashes with another decision on the same sentence. Undo the other one, or reword the sentence.";
let shown = null; // The finding that the panel's buttons belong to, which lags behind state.current.
let last = null; // Where Previous and Next count from while the panel shows a message.
let saving = false;

const focusPanel = () => $("finding").querySelector("h2").focus({ preventScroll: true });

export async function openReview(job, results) {
  Object.assign(state, { job, results, current: null });
  last = null;
  resetReader();
  offerFilters();
  clearFilters();
  showNotices();
  showMessage("Opening…", []);
  $("title").textContent = titleOf(job);
  options($("document"), results.documents.map(({ name }, number) => [number, name]), 0);
  $("document").hidden = results.documents.length < 2;
  show("review", titleOf(job));
  await select(results.findings.find((finding) => !finding.action), false);
  if (reader.document < 0) await turnTo(0, { page: 0 });
}

// The findings on show before and after the current one, which may itself have just been filtered out.
function neighbours() {
  const { findings } = state.results;
  const listed = new Set(visible());
  const at = findings.indexOf(state.current ?? last);
  const keep = (some) => some.filter((finding) => listed.has(finding));
  return { before: keep(findings.slice(0, state.current ? at : at + 1)), after: keep(findings.slice(at + 1)), listed };
}

function drawCounts() {
  const { findings } = state.results;
  const decided = findings.filter((finding) => finding.action).length;
  const { before, after, listed } = neighbours();
  $("tally").textContent = findings.length ? `${decided.toLocaleString("en")} of ${count(findings.length, "finding")} decided` : "";
  Object.assign($("decided"), { max: findings.length || 1, value: decided, hidden: !findings.length });
  $("steps").hidden = !listed.size;
  $("position").textContent = listed.has(state.current) ? `Finding ${before.length + 1} of ${listed.size}` : count(listed.size, "finding");
  $("previous").disabled = !before.length;
  $("next").disabled = !after.length;
}

// Show a finding. With none, say where the review stands.
async function select(finding, focus = true) {
  state.current = finding ?? null;
  last = finding ?? last;
  drawCounts();
  if (finding) {
    const [detail] = await Promise.all([call("GET", jobPath(`/findings/${finding.id}`)), reveal(finding)]);
    if (state.current !== finding) return;
    shown = finding;
    showFinding(detail, { decide: (decision) => once(finding, () => decide(detail, decision)), unmark: () => once(finding, unmark) });
  } else {
    reader.chosen = null;
    if (reader.document >= 0) drawText();
    showStanding();
  }
  if (focus) focusPanel();
}

function showStanding() {
  const { findings, documents, rejected_earlier: rejected } = state.results;
  const open = findings.filter((finding) => !finding.action);
  const download = button("Download…", openDownloads, { class: "primary" });
  const caution = "A program can miss bias. If you see some, click the sentence and mark it.";
  const showAll = button("Show all findings", () => {
    clearFilters();
    return select(open[0] ?? findings[0]);
  }, { class: "primary" });
  if (!findings.length) {
    const read = documents.flatMap((d) => Object.entries(d.languages)).filter(([code]) => code !== "und");
    const checked = read.reduce((sum, [, number]) => sum + number, 0);
    let title = isComplete() ? `No ${rejected ? "new " : ""}bias was found` : "No bias was found in the part that was checked";
    if (!checked) title = "Nothing was checked";
    showMessage(title, [checked && `Checked: ${count(checked, "sentence")}.`, checked ? caution : "The note above says why.",
      checked && "The audit report shows how often women and men appear, and in which roles."], checked ? [download] : []);
  } else if (!visible().length && ($("filter-action").value !== "none" || open.length)) {
    showMessage("Nothing is left under these filters", [], [showAll]);
  } else if (open.length) {
    showMessage("These are all decided", [`The filters hide ${count(open.length, "finding")} that you have not decided.`], [showAll]);
  } else {
    showMessage("Every finding is decided", ["Your decisions are saved. The next step is to download the result.", caution], [download]);
  }
}

// A second key press must not land on a finding that the editor has not seen yet.
async function once(finding, work) {
  if (saving || finding !== state.current || finding !== shown) return;
  saving = true;
  try {
    await work();
  } finally {
    saving = false;
  }
}

// Wording covers the whole sentence, so it settles, or reopens, the sentence's other findings too.
function together(finding, linked, decision) {
  const decisions = new Map([[finding, decision]]);
  for (const other of state.results.findings) {
    if (other === finding || other.document !== finding.document || other.sentence_start !== finding.sentence_start) continue;
    if (linked.includes(other.id) || (decision?.action === "edit" && other.action !== "reject")) decisions.set(other, decision);
    else if (other.action === "edit" && (finding.action === "edit" || decision?.action === "accept")) decisions.set(other, null);
  }
  return decisions;
}

async function decide(detail, decision) {
  const finding = state.current;
  const decisions = together(finding, detail.linked, decision);
  const body = { decisions: Object.fromEntries([...decisions].map(([{ id }, value]) => [id, value])) };
  await call("PATCH", jobPath("/decisions"), body).catch((error) => {
    throw error.status === 409 ? new Error(CONFLICT) : error;
  });
  for (const [each, value] of decisions) each.action = value?.action ?? null;
  await refreshText();
  if (state.current !== finding) return drawCounts();
  const { before, after } = neighbours();
  await select(decision ? [...after, ...before].find((other) => !other.action) : finding);
  announce(`${decision ? ACTIONS[decision.action] : "Undone"}. ${$("tally").textContent}.`);
}

async function reload() {
  const { document, page } = reader;
  state.results = await call("GET", jobPath("/results"));
  offerFilters();
  clearFilters();
  await turnTo(document, { page });
}

async function unmark() {
  await call("DELETE", jobPath(`/findings/${state.current.id}`));
  await reload();
  await select(state.results.findings.find((finding) => !finding.action));
}

function openMark() {
  const choices = reader.sentences.map((sentence) => [sentence.start, textOf(sentence), sentence.language]);
  options($("mark-sentence"), choices, reader.chosen?.start);
  if (state.current || !reader.chosen) $("mark-sentence").selectedIndex = -1;
  $("mark-reason").value = "";
  const dialog = openDialog("mark", async () => {
    const body = { document: reader.document, offset: Number($("mark-sentence").value), reason: $("mark-reason").value };
    const { id } = await call("POST", jobPath("/findings"), body);
    await reload();
    dialog.close();
    await select(state.results.findings.find((finding) => finding.id === id));
  });
}

$("text").onclick = guarded(({ target }) => {
  const node = target.closest(".sentence");
  if (!node || !getSelection().isCollapsed) return;
  const id = (target.closest("[data-finding]") ?? node.querySelector("[data-finding]"))?.dataset.finding;
  if (id) return select(state.results.findings.find((finding) => finding.id === id));
  state.current = null;
  reader.chosen = reader.sentences[node.dataset.index];
  drawText();
  drawCounts();
  const back = () => select(visible().includes(last) && !last.action ? last : visible().find((f) => !f.action));
  showSentence(reader.chosen, textOf(reader.chosen), [button("Mark it as biased", openMark, { class: "primary" }), button("Back", back)]);
});
$("filters").onchange = guarded(() => {
  const listed = visible();
  announce(`${count(listed.length, "finding")} shown.`);
  return select(listed.find((finding) => !finding.action) ?? listed[0], false);
});
$("previous").onclick = guarded(() => select(neighbours().before.at(-1)));
$("next").onclick = guarded(() => select(neighbours().after[0]));
$("document").onchange = guarded(() => {
  const number = Number($("document").value);
  const listed = visible().filter((finding) => finding.document === number);
  if (listed.length) return select(listed.find((finding) => !finding.action) ?? listed[0], false);
  return turnTo(number, { page: 0 });
});
$("page-back").onclick = guarded(() => turnTo(reader.document, { page: reader.page - 1 }));
$("page-on").onclick = guarded(() => turnTo(reader.document, { page: reader.page + 1 }));
$("open-mark").onclick = openMark;
$("open-download").onclick = openDownloads;

// Letter keys can be switched off, because speech input and some screen readers send them by accident.
$("shortcuts").checked = localStorage.getItem("shortcuts") !== "off";
$("shortcuts").onchange = () => {
  localStorage.setItem("shortcuts", $("shortcuts").checked ? "on" : "off");
  document.body.classList.toggle("no-keys", !$("shortcuts").checked);
};
$("shortcuts").onchange();
addEventListener("keydown", (event) => {
  const id = KEYS[event.key?.toLowerCase()];
  const typing = event.target.closest("textarea, select, dialog") || $("wording");
  if (!id || typing || event.ctrlKey || event.metaKey || event.altKey || $("review").hidden || !$("shortcuts").checked) return;
  event.preventDefault();
  if (!event.repeat || id === "next" || id === "previous") $(id)?.click();
});
