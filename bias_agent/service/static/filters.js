// Which findings are on show.

import { $, options } from "./dom.js";
import { ACTIONS, LEVELS, languageName, state } from "./state.js";

const NAMES = { level: (level) => LEVELS[level], rule: (rule) => rule, language: languageName };
const KEYS = [...Object.keys(NAMES), "action"];

// Offer the values that occur, and keep what was chosen if it still does.
export function offerFilters() {
  for (const [key, nameOf] of Object.entries(NAMES)) {
    const values = [...new Set(state.results.findings.map((finding) => finding[key]))].sort();
    options($(`filter-${key}`), [["", "All"], ...values.map((value) => [value, nameOf(value)])]);
  }
  options($("filter-action"), [["", "All"], ["none", "Not decided"], ...Object.entries(ACTIONS)]);
  $("filters").hidden = !state.results.findings.length;
}

export function clearFilters() {
  for (const key of KEYS) $(`filter-${key}`).value = "";
}

export function visible() {
  const chosen = KEYS.map((key) => [key, $(`filter-${key}`).value]).filter(([, value]) => value);
  return state.results.findings.filter((finding) => chosen.every(([key, value]) => (finding[key] ?? "none") === value));
}
