// The list of findings by chapter, and the other sentences that a search finds.

import { call } from "./api.js";
import { $, count, el, fill, guarded } from "./dom.js";
import { reader } from "./reader.js";
import { ACTIONS, LEVELS, jobPath, shortName, state } from "./state.js";

const AT_ONCE = 50; // A longer chapter is listed in parts, so that drawing the list costs little.
const opened = new Set(); // The chapters that the editor has unfolded, by their first finding.
let searches = 0;

function chaptersOf(findings) {
  const chapters = [];
  for (const finding of findings) {
    const last = chapters.at(-1);
    const goesOn = last?.document === finding.document && last.heading === finding.heading;
    if (goesOn && last.findings.length < AT_ONCE) last.findings.push(finding);
    else chapters.push({ document: finding.document, heading: finding.heading, part: goesOn ? last.part + 1 : 1, findings: [finding] });
  }
  return chapters;
}

function line(finding) {
  const standing = ACTIONS[finding.action] ?? LEVELS[finding.level];
  return el("li", {}, el("a", {
    href: location.hash, "data-finding": finding.id, class: finding.action ?? finding.level, lang: finding.language,
    title: `${standing}: ${finding.sentence}`, "aria-current": finding === state.current && "true", tabindex: finding === state.current ? 0 : -1,
  }, finding.words, el("span", { class: "unseen", lang: "en" }, `, ${standing}`)));
}

function chapter({ heading, part, findings }, unfolded) {
  const [{ id }] = findings;
  const list = el("ul");
  const draw = () => fill(list, findings.map(line));
  const open = unfolded || opened.has(id) || findings.includes(state.current);
  const onclick = ({ currentTarget }) => {
    opened[currentTarget.parentNode.open ? "delete" : "add"](id);
    draw();
  };
  const decided = findings.filter((finding) => finding.action).length;
  const title = heading || "Findings";
  if (open) draw();
  return el("details", { open: open && "" },
    el("summary", { onclick, title }, el("span", {}, part > 1 ? `${title} (${part})` : title), el("small", {}, `${decided}/${findings.length}`)),
    list);
}

export function drawOutline(findings) {
  const { documents } = state.results;
  const chapters = chaptersOf(findings);
  fill($("chapters"), chapters.map((each, index) => [
    documents.length > 1 && each.document !== chapters[index - 1]?.document && el("h2", {}, shortName(documents[each.document].name)),
    chapter(each, findings.length <= AT_ONCE),
  ]), !findings.length && el("p", { class: "soft" }, "No findings to list."));
  const node = $("chapters").querySelector("[aria-current]");
  const pane = $("outline");
  if (node && (node.offsetTop < pane.scrollTop || node.offsetTop + node.offsetHeight > pane.scrollTop + pane.clientHeight)) {
    pane.scrollTop = node.offsetTop - pane.clientHeight / 3;
  }
}

// `show` is given a document's number and an offset in it.
export async function drawMatches(show) {
  const [mine, words, document] = [++searches, $("search").value.trim(), reader.document];
  if (!words || document < 0) return fill($("matches"));
  const { total, sentences } = await call("GET", jobPath(`/documents/${document}/search?${new URLSearchParams({ words })}`));
  if (mine !== searches) return;
  const link = ({ start, text }) => el("li", {}, el("a", {
    href: location.hash, title: text, onclick: guarded((event) => (event.preventDefault(), show(document, start))),
  }, text));
  fill($("matches"),
    el("h2", {}, `In this document: ${count(total, "sentence")}`),
    el("ul", {}, sentences.map(link)),
    total > sentences.length && el("p", { class: "soft" }, `The first ${sentences.length} are listed.`));
}
