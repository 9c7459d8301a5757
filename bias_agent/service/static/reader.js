// The original text, one part at a time, so that a long book costs no more than a short one.
// The server cuts sentences into pieces. Offsets are code points: pass them back, but never index a string with them.

import { call } from "./api.js";
import { $, changedWords, el, fill } from "./dom.js";
import { visible } from "./filters.js";
import { ACTIONS, LEVELS, jobPath, languageName, state } from "./state.js";

export const reader = { document: -1, page: 0, pages: 1, sentences: [], chosen: null };
let latest = 0;

export const textOf = (sentence) => sentence.pieces.map((piece) => piece.text).join("");

export function resetReader() {
  latest += 1;
  Object.assign(reader, { document: -1, sentences: [], chosen: null });
}

export async function turnTo(document, query) {
  const mine = ++latest;
  if (document !== reader.document) fill($("text"), el("p", { class: "soft" }, "Opening the text…"));
  const page = await call("GET", jobPath(`/documents/${document}?${new URLSearchParams(query)}`));
  if (mine !== latest) return;
  latest += 1;
  Object.assign(reader, page, { document, chosen: null });
  $("document").value = document;
  $("pager").hidden = page.pages < 2;
  $("page").textContent = `Part ${page.page + 1} of ${page.pages}`;
  $("page-back").disabled = page.page === 0;
  $("page-on").disabled = page.page === page.pages - 1;
  $("open-mark").disabled = !page.sentences.length;
  drawText();
  $("text").scrollTop = 0;
}

// The same part, after a decision. It is drawn by whatever is shown next.
export async function refreshText() {
  const mine = latest;
  if (reader.document < 0) return;
  const { sentences } = await call("GET", jobPath(`/documents/${reader.document}?page=${reader.page}`));
  if (mine !== latest) return;
  Object.assign(reader, { sentences, chosen: sentences.find(({ start }) => start === reader.chosen?.start) ?? null });
}

// Bring a finding's sentence into view.
export async function reveal({ document, sentence_start: offset }) {
  latest += 1; // A part that is still on its way was asked for earlier.
  const find = () => document === reader.document && !(reader.page && offset < reader.sentences[0].start) && reader.sentences.find((s) => offset < s.end);
  if (!find()) await turnTo(document, { offset });
  if (!find()) return;
  reader.chosen = find();
  drawText();
  const [pane, node] = [$("text"), $("text").querySelector(".current")];
  if (node && (node.offsetTop < pane.scrollTop || node.offsetTop > pane.scrollTop + pane.clientHeight * 0.8)) {
    pane.scrollTop = node.offsetTop - pane.clientHeight / 3;
  }
}

export function drawText() {
  const shown = new Map([...visible(), state.current].filter((f) => f?.document === reader.document).map((f) => [f.id, f]));
  const paragraphs = [];
  let language = null;
  for (const [index, sentence] of reader.sentences.entries()) {
    if (sentence.new_paragraph || !index) {
      const changed = sentence.language !== language && sentence.language !== "und";
      paragraphs.push(el("p", { class: sentence.heading && "heading" }, changed && el("span", { class: "language" }, languageName(sentence.language), " ")));
      language = sentence.language;
    }
    const current = sentence === reader.chosen || sentence.findings.includes(state.current?.id);
    paragraphs.at(-1).append(
      el("span", { class: current ? "sentence current" : "sentence", lang: sentence.language, "data-index": index },
        drawOutcome(sentence, shown) ?? sentence.pieces.map((piece) => drawPiece(piece, shown)),
        sentence.language === "und" && el("span", { class: "tag", lang: "en" }, "not checked"),
        sentence.unjudged && el("span", { class: "tag", lang: "en" }, "not judged")),
      " ");
  }
  fill($("text"), paragraphs.length ? paragraphs : el("p", { class: "soft" }, "This document has no text that can be read."));
}

// Once it is decided, a sentence shows its change: a tick beside the old words would seem to approve of them.
function drawOutcome({ outcome, findings }, shown) {
  const id = outcome && findings.find((each) => shown.has(each));
  return id ? el("span", { "data-finding": id }, changedWords(outcome)) : null;
}

function drawPiece({ text, findings: ids }, shown) {
  const findings = ids.map((id) => shown.get(id)).filter(Boolean);
  const finding = findings.find((f) => f.id === state.current?.id) ?? findings.find((f) => !f.action) ?? findings[0];
  if (!finding) return text;
  const title = `${ACTIONS[finding.action] ?? LEVELS[finding.level]}: ${finding.rule} (${languageName(finding.language)})`;
  return el("mark", { class: finding.action ?? finding.level, "data-finding": finding.id, title }, text);
}
