// The box in which a sentence is reworded. What is typed is kept at once, and stays until it is saved or discarded.

import { $, button, el, fill, guarded, without } from "./dom.js";
import { keepDraft, recallDraft } from "./memory.js";

export const closeEditor = () => fill($("editor"));

// `save` is given the wording; `closed` is called when the box is left without saving.
export function openEditor(finding, { outcome }, opening, { save, closed }, focus) {
  const wording = recallDraft(finding)?.wording ?? opening;
  const box = el("textarea", { id: "wording", rows: 3, lang: finding.language, spellcheck: "false" }, wording);
  const keep = (open) => keepDraft(finding, box.value === opening && !open ? null : { wording: box.value, open });
  const cancel = () => {
    keep(false);
    closed();
  };
  const onsubmit = guarded(() => {
    const typed = box.value.replace(/\s+/g, " ").trim();
    if (!typed) throw new Error("Please type the whole sentence as it should read, or choose Delete to remove it.");
    if (typed === without(outcome, "added").trim()) throw new Error("That is the sentence as it was. Change it, or cancel.");
    return save(typed);
  });
  const form = el("form", { onsubmit },
    el("label", { for: "wording" }, "The whole sentence, as it should read"), box,
    el("p", { class: "buttons" }, el("button", { class: "primary" }, "Save wording"), button("Cancel", cancel)));
  box.oninput = () => keep(true);
  box.onkeydown = (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape") cancel();
    if (event.key === "Enter") {
      event.preventDefault();
      form.requestSubmit();
    }
  };
  fill($("editor"), form);
  if (!focus) return;
  box.focus();
  box.setSelectionRange(wording.length, wording.length);
}
