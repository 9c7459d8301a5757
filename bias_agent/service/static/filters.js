// Which findings are on show.

import { $, options } from "./dom.js";
import { ACTIONS, LEVELS, languageName, state } from "./state.js";

const NAMES = { level: (level) => LEVELS[level], rule: (rule) => rule, language: languageName };
const KEYS = [...Object.keys(NAMES), "action"];
const searchable = new WeakMap();

const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim().toLowerCase();

export const chosenFilters = () => ({ ...Object.fromEntries(KEYS.map((key) => [key, $(`filter-${key}`).value])), search: $("search").value });

// Offer the values that occur, and keep what was chosen if it still does.
export function offerFilters(chosen = chosenFilters()) {
  for (const [key, nameOf] of Object.entries(NAMES)) {
    const values = [...new Set(state.results.findings.map((finding) => finding[key]))].sort();
    options($(`filter-${key}`), [["", "All"], ...values.map((value) => [value, nameOf(value)])], chosen[key] ?? "");
  }
  options($("filter-action"), [["", "All"], ["none", "Not decided"], ...Object.entries(ACTIONS)], chosen.action ?? "");
  if ($("search").value !== (chosen.search ?? "")) $("search").value = chosen.search ?? "";
  $("filters").hidden = !state.results.findings.length;
}

function mentions(finding, words) {
  if (!searchable.has(finding)) searchable.set(finding, fold(`${finding.sentence} ${finding.rule} ${finding.heading}`));
  return searchable.get(finding).includes(words);
}

export function visible() {
  const { search, ...filters } = chosenFilters();
  const [chosen, words] = [Object.entries(filters).filter(([, value]) => value), fold(search)];
  return state.results.findings.filter((finding) => (
    chosen.every(([key, value]) => (finding[key] ?? "none") === value) && (!words || mentions(finding, words))));
}
