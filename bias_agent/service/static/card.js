// The panel beside the text: one finding and its buttons, or a message.

import { call } from "./api.js";
import { $, changedWords, el, fill, guarded } from "./dom.js";
import { ACTIONS, LEVELS, jobPath, languageName, state } from "./state.js";

const heading = (...content) => el("h2", { tabindex: -1 }, content);
const quote = (lang, content, id) => el("p", { class: "quote", lang, id }, content);
const without = (pieces, change) => pieces.filter((p) => p.change !== change).map((p) => p.text).join("");
const changes = (pieces) => pieces.some((piece) => piece.change !== "same");

export function button(label, onclick, { key, ...attributes } = {}) {
  // The second half of a double click would land on the next finding's button.
  const single = (event) => event.detail < 2 && onclick();
  return el("button", { type: "button", onclick: guarded(single), "aria-keyshortcuts": key, ...attributes },
    label, key && el("kbd", { "aria-hidden": "true" }, key));
}

export function showMessage(title, lines, buttons = []) {
  const paragraphs = lines.filter(Boolean).map((line) => (typeof line === "string" ? el("p", {}, line) : line));
  fill($("finding"), el("div", { class: "calm" }, heading(title), paragraphs, el("p", { class: "buttons" }, buttons)));
  fill($("actions"));
}

export function showSentence(sentence, text, buttons) {
  const known = sentence.language !== "und";
  showMessage(known ? "No finding is shown here" : "This sentence was not checked", [
    el("p", { class: "where" }, `${sentence.place} · ${languageName(sentence.language)}`),
    quote(sentence.language, text),
  ], buttons);
}

// A screen reader hears the two whole sentences, which is easier than a mixture of both.
function difference(pieces, lang) {
  return [
    el("p", { class: "quote", lang, "aria-hidden": "true" }, changedWords(pieces)),
    el("p", { class: "unseen" },
      "Before: ", el("span", { lang }, without(pieces, "added")), " After: ", el("span", { lang }, without(pieces, "removed"))),
  ];
}

function change({ finding, decision, proposal, outcome }) {
  const lang = finding.language;
  if (decision?.action === "edit") return [el("h3", {}, "Your wording"), difference(outcome, lang)];
  const differs = changes(outcome) && without(outcome, "removed") !== (proposal && without(proposal, "removed"));
  return [
    el("h3", {}, proposal ? "Proposed change" : "The sentence"),
    proposal ? difference(proposal, lang) : quote(lang, without(outcome, "added")),
    !proposal && finding.source !== "editor" && el("p", { class: "soft" }, "There is no safe change to propose. You can reword it yourself."),
    differs && [el("h3", {}, "With the sentence’s other findings, it will read"), quote(lang, without(outcome, "removed"))],
  ];
}

function example({ text, rewrite, biased, validated_by: reviewer }, lang) {
  return el("li", {},
    el("span", { lang }, text),
    rewrite && el("span", {}, "Reworded as: ", el("i", { lang }, rewrite)),
    el("span", { class: "soft" }, `${biased ? "Biased" : "Not biased"}, according to ${reviewer ?? "a model"}`));
}

function evidence({ finding: { id, language: lang }, glosses }) {
  const words = Object.entries(glosses).map(([word, gloss]) => el("li", {}, el("b", { lang }, word), ` ${gloss}`));
  const list = el("ul", { class: "examples" }, el("li", {}, "Looking…"));
  const load = guarded(async ({ target }) => {
    if (!target.open) return;
    const examples = await call("GET", jobPath(`/findings/${id}/examples`));
    fill(list, examples.length ? examples.map((each) => example(each, lang)) : el("li", {}, "There is no similar example."));
    target.scrollIntoView({ block: "nearest" });
  });
  return [
    words.length > 0 && [el("h3", {}, "Words in English"), el("ul", { class: "glosses" }, words)],
    el("details", { ontoggle: load }, el("summary", {}, "Similar examples"), list),
  ];
}

function standing({ finding, decision, proposal, outcome, linked }) {
  const { writable } = state.results.documents[state.current.document];
  const shared = linked.length ? " One change settles this and another finding." : "";
  if (!decision && !writable) return "This file cannot be rewritten. Your decision goes into the review sheet.";
  if (!decision) return `If you do not decide, ${finding.applied && changes(outcome) ? "this change is made" : "these words stay"}.${shared}`;
  const effects = {
    accept: proposal ? "The change will be made." : "The sentence stays until you reword it.",
    reject: "These words stay as they are.",
    edit: "Your wording will be used.",
  };
  return [el("b", {}, `${ACTIONS[decision.action]}. `), writable ? effects[decision.action] : "It is in the review sheet."];
}

// `on` has decide(decision) and unmark().
export function showFinding(detail, on) {
  const { finding, decision, proposal } = detail;
  const marked = finding.source === "editor";
  const place = [state.results.documents.length > 1 && finding.file, finding.place, languageName(finding.language)];
  fill($("finding"),
    heading(!marked && el("span", { class: `badge ${finding.level}` }, LEVELS[finding.level]), " ", finding.rule_triggered),
    el("p", { class: "where" }, [...place, finding.source === "llm" && "Found by the model"].filter(Boolean).join(" · ")),
    el("p", {}, finding.reason),
    change(detail),
    evidence(detail));
  $("finding").scrollTop = 0;
  const choice = (label, action, key, primary, onclick = () => on.decide({ action })) => button(label, onclick, {
    key, id: action, class: primary && !decision && "primary", "aria-pressed": String(decision?.action === action),
  });
  fill($("actions"),
    el("p", {}, standing(detail)),
    el("p", { class: "buttons" },
      choice(proposal ? "Accept" : "Agree", "accept", "A", Boolean(proposal)),
      marked ? button("Unmark", on.unmark, { key: "R", id: "reject" }) : choice("Reject", "reject", "R"),
      choice("Reword", "edit", "W", !proposal, () => showEditor(detail, on)),
      decision && button("Undo", () => on.decide(null), { key: "U", id: "undo" })));
}

function showEditor(detail, on) {
  const { finding, proposal, outcome } = detail;
  const draft = without(changes(outcome) ? outcome : proposal ?? outcome, "removed");
  const box = el("textarea", { id: "wording", rows: 3, lang: finding.language, required: "", spellcheck: "false" }, draft);
  const cancel = () => {
    showFinding(detail, on);
    $("edit").focus();
  };
  const save = guarded(() => {
    const wording = box.value.replace(/\s+/g, " ").trim();
    if (!wording) throw new Error("Please type the whole sentence as it should read.");
    if (wording === without(outcome, "added").trim()) throw new Error("That is the sentence as it was. Change it, or cancel.");
    return on.decide({ action: "edit", wording });
  });
  const form = el("form", { onsubmit: save },
    el("label", { for: "wording" }, "The whole sentence, as it should read"), box,
    el("p", { class: "buttons" }, el("button", { class: "primary" }, "Save wording"), button("Cancel", cancel)));
  box.onkeydown = (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") cancel();
    if (event.key === "Enter") {
      event.preventDefault();
      form.requestSubmit();
    }
  };
  fill($("actions"), form);
  box.focus();
  box.setSelectionRange(draft.length, draft.length);
}
