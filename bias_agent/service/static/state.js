// What the page knows. The server holds the truth; nothing here has to outlive a reload.

export const state = {
  status: null, // GET /v1/status
  job: null,
  results: null,
  current: null, // The finding on show, from results.findings.
};

export const jobPath = (rest = "") => `/jobs/${state.job.id}${rest}`;

export function titleOf({ files }) {
  if (files.length < 2) return files[0] ?? "Unreadable review";
  return `${files[0]} and ${files.length - 1} more`;
}

export const languageName = (code) => state.status.languages[code] ?? "Unknown language";

export const LEVELS = { bias: "Bias", review: "Please check" };
export const ACTIONS = { accept: "Accepted", reject: "Rejected", edit: "Reworded" };
