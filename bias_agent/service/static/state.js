// What the page knows. The server holds the truth.

export const state = {
  status: null, // GET /v1/status
  job: null,
  results: null,
  byId: new Map(), // The findings of the results.
  current: null, // The finding on show.
};

export function setResults(results) {
  state.results = results;
  state.byId = new Map(results.findings.map((finding) => [finding.id, finding]));
  state.current = state.byId.get(state.current?.id) ?? null;
}

export const jobPath = (rest = "") => `/jobs/${state.job.id}${rest}`;

// Opens the review again, as after its documents are sent to be checked anew.
export const reopen = () => dispatchEvent(new Event("hashchange"));

export function titleOf({ files, folder }) {
  if (folder) return folder;
  if (files.length < 2) return files[0] ?? "Unreadable review";
  return `${files[0]} and ${files.length - 1} more`;
}

export const whenOf = ({ created }) => new Date(created).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

// The title already names the folder that was dropped.
export const shortName = (name) => (state.job.folder && name.startsWith(`${state.job.folder}/`) ? name.slice(state.job.folder.length + 1) : name);

export const languageName = (code) => state.status.languages[code] ?? "Unknown language";

export const REBALANCING = "Rebalancing"; // The name of that rule.
export const LEVELS = { bias: "Bias", review: "Please check" };
export const ACTIONS = { accept: "Accepted", reject: "Rejected", edit: "Reworded", delete: "Deleted" };
