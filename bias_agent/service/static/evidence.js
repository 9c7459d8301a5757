// What helps to judge a finding: English meanings, and similar examples.

import { call } from "./api.js";
import { el, fill, guarded } from "./dom.js";
import { jobPath } from "./state.js";

function example({ id, text, rewrite, biased, validated_by: reviewer }) {
  const lang = id.split("-")[0]; // A search by meaning crosses languages.
  return el("li", {},
    el("span", { lang }, text),
    rewrite && el("span", {}, "Reworded as: ", el("i", { lang }, rewrite)),
    el("span", { class: "soft" }, `${biased ? "Biased" : "Not biased"}, according to ${reviewer ?? "a model"}`));
}

export function evidence({ finding: { id, language: lang }, glosses }) {
  const words = Object.entries(glosses).map(([word, gloss]) => el("li", {}, el("b", { lang }, word), ` ${gloss}`));
  const list = el("ul", { class: "examples" }, el("li", {}, "Looking…"));
  const load = guarded(async ({ target }) => {
    if (!target.open) return;
    const examples = await call("GET", jobPath(`/findings/${id}/examples`));
    fill(list, examples.length ? examples.map(example) : el("li", {}, "There is no similar example."));
    target.scrollIntoView({ block: "nearest" });
  });
  return [
    words.length > 0 && [el("h3", {}, "Words in English"), el("ul", { class: "glosses" }, words)],
    el("details", { ontoggle: load }, el("summary", {}, "Similar examples"), list),
  ];
}
