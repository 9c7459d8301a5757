// The panel beside the text: one finding and its buttons, or a message.

import { $, button, changedWords, el, fill, without } from "./dom.js";
import { closeEditor, openEditor } from "./editor.js";
import { evidence } from "./evidence.js";
import { visible } from "./filters.js";
import { keepDraft, recallDraft } from "./memory.js";
import { same } from "./saving.js";
import { ACTIONS, LEVELS, languageName, shortName, state } from "./state.js";

const STRATEGIES = { both: "Name both", share: "Share it", equal: "Make them equal", discuss: "Ask the class", model: "From the model" };
const heading = (...content) => el("h2", { tabindex: -1 }, content);
const quote = (lang, content) => el("p", { class: "quote", lang }, content);
const changes = (pieces) => pieces.some((piece) => piece.change !== "same");

export function showMessage(title, lines, buttons = []) {
  const paragraphs = lines.filter(Boolean).map((line) => (typeof line === "string" ? el("p", {}, line) : line));
  fill($("finding"), el("div", { class: "calm" }, heading(title), paragraphs, el("p", { class: "buttons" }, buttons)));
  fill($("actions"));
  closeEditor();
}

export function showSentence(sentence, text, buttons) {
  let title = sentence.unjudged ? "The model did not judge this sentence" : "No finding is shown here";
  if (sentence.language === "und") title = "This sentence was not checked";
  showMessage(title, [el("p", { class: "where" }, `${sentence.place} · ${languageName(sentence.language)}`), quote(sentence.language, text)], buttons);
}

// A screen reader hears the two whole sentences, which is easier than a mixture of both.
function difference(pieces, lang) {
  return [
    el("p", { class: "quote", lang, "aria-hidden": "true" }, changedWords(pieces)),
    el("p", { class: "unseen" },
      "Before: ", el("span", { lang }, without(pieces, "added")), " After: ", el("span", { lang }, without(pieces, "removed") || "nothing")),
  ];
}

function change({ finding, decision, proposal, outcome }, offered) {
  const lang = finding.language;
  if (decision?.action === "edit") return [el("h3", {}, "Your wording"), difference(outcome, lang)];
  if (decision?.action === "delete") return [el("h3", {}, "To be deleted"), difference(outcome, lang)];
  const differs = changes(outcome) && without(outcome, "removed") !== (proposal && without(proposal, "removed"));
  const helpless = !proposal && !offered.length && finding.source !== "editor";
  return [
    el("h3", {}, proposal ? "Proposed change" : "The sentence"),
    proposal ? difference(proposal, lang) : quote(lang, without(outcome, "added")),
    helpless && el("p", { class: "soft" }, "There is no safe change to propose. You can reword it, or delete it."),
    differs && [el("h3", {}, "With the sentence’s other findings, it will read"), difference(outcome, lang)],
  ];
}

function suggestions({ finding, decision }, offered, decide) {
  const pick = (remedy, index) => el("li", {}, button([
    el("small", {}, STRATEGIES[remedy.strategy]), " ", el("span", { lang: finding.language }, without(remedy.change, "removed")),
  ], () => decide(remedy.decision), { key: String(index + 1), id: `pick-${index + 1}`, "aria-pressed": String(same(remedy.decision, decision)) }));
  return offered.length > 0 && [el("h3", {}, "Suggestions: choose one to use it"), el("ul", { class: "remedies" }, offered.map(pick))];
}

function standing({ finding, decision, proposal, outcome, linked }, { writable, markable }) {
  const shared = linked.length ? " One change settles this and another finding." : "";
  if (!writable) {
    const upheld = markable && decision?.action !== "reject";
    if (decision) return [el("b", {}, `${ACTIONS[decision.action]}. `), upheld ? "It will be marked in the PDF, with a note." : "It is in the review sheet."];
    return markable ? "A PDF is not rewritten. What you uphold is marked in a copy." : "This file cannot be rewritten. Your decision goes into the review sheet.";
  }
  if (!decision) return `If you do not decide, ${finding.applied && changes(outcome) ? "this change is made" : "these words stay"}.${shared}`;
  const effects = {
    accept: proposal ? "The change will be made." : "The sentence stays until you reword it.",
    reject: "These words stay as they are.",
    edit: "Your wording will be used.",
    delete: "The sentence will be removed.",
  };
  return [el("b", {}, `${ACTIONS[decision.action]}. `), effects[decision.action]];
}

// This finding, and the undecided ones on show that are like it.
const alike = (summary) => [summary, ...visible().filter((other) => other.like === summary.like && other !== summary && !other.action)];

function offerAll(summary) {
  const { length } = alike(summary);
  return length > 1 && el("label", { id: "all-choice" },
    el("input", { id: "all", type: "checkbox", "aria-keyshortcuts": "L" }),
    el("span", {}, ` Accept or reject all ${length.toLocaleString("en")} of `, el("i", { lang: summary.language }, summary.words)),
    el("kbd", { "aria-hidden": "true" }, "L"));
}

// `on` has decide(decision, findings) and unmark(reason).
export function showFinding(detail, on) {
  const { finding, decision, proposal, outcome, remedies } = detail;
  const summary = state.byId.get(finding.id);
  const [marked, document, draft] = [summary.marked, state.results.documents[summary.document], recallDraft(summary)];
  const offered = remedies.filter((remedy) => remedy.decision.action === "edit").slice(0, 9); // Delete has its own button.
  const again = () => {
    showFinding(detail, on);
    $("edit").focus();
  };
  const reword = (focus) => {
    const opening = without(changes(outcome) && decision?.action !== "delete" ? outcome : proposal ?? [], "removed") || summary.sentence;
    const save = (wording) => on.decide({ action: "edit", wording }, [summary], () => keepDraft(summary, null));
    openEditor(summary, detail, opening, { save, closed: again }, focus);
  };
  const discard = () => {
    keepDraft(summary, null);
    again();
  };
  const origin = { llm: "Found by the model", retrieval: "Found by an example" }[finding.source];
  const place = [state.results.documents.length > 1 && shortName(finding.file), finding.place, languageName(finding.language), origin];
  fill($("finding"),
    heading(!marked && el("span", { class: `badge ${finding.level}` }, LEVELS[finding.level]), " ", finding.rule_triggered),
    el("p", { class: "where" }, place.filter(Boolean).join(" · ")),
    el("p", {}, finding.reason),
    change(detail, offered),
    draft && !draft.open && el("div", { id: "draft" },
      el("h3", {}, "Your draft, not in use. Reword opens it. ", button("Discard", discard, { class: "link" })),
      el("p", { lang: finding.language }, draft.wording)),
    suggestions(detail, offered, (picked) => on.decide(picked, [summary])),
    evidence(detail));
  $("finding").scrollTop = 0;
  const pressed = (action, primary) => ({ id: action, class: primary && !decision && "primary", "aria-pressed": String(decision?.action === action) });
  const verdict = (action) => () => on.decide({ action }, $("all")?.checked ? alike(summary) : [summary]);
  fill($("actions"),
    el("p", {}, standing(detail, document), decision && [" ", button("Take back", () => on.decide(null, [summary]), { class: "link" })]),
    offerAll(summary),
    el("p", { class: "buttons" },
      button(proposal ? "Accept" : "Agree", verdict("accept"), { key: "A", ...pressed("accept", Boolean(proposal)) }),
      button(marked ? "Unmark" : "Reject", marked ? () => on.unmark(finding.reason) : verdict("reject"), { key: "R", ...pressed("reject") }),
      button("Reword", () => reword(true), { key: "W", ...pressed("edit", !proposal && !offered.length) }),
      button("Delete", () => on.decide({ action: "delete" }, [summary]), { key: "D", title: "Delete the sentence", ...pressed("delete") })));
  if (draft?.open) reword(false);
  else closeEditor();
}
