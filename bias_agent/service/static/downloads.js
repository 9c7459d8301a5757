// The dialog that hands over the finished documents, the sheet and the report.

import { call, download, sentence } from "./api.js";
import { $, count, el, fill, guarded, openDialog } from "./dom.js";
import { recallDraft } from "./memory.js";
import { unjudged } from "./notices.js";
import { jobPath, state } from "./state.js";

const tell = (...lines) => fill($("finished"), lines.filter(Boolean).map((line) => el("p", {}, line)));

function cautions(findings, documents, writable) {
  if (!writable.length) return ["This kind of file cannot be rewritten. Use the review sheet to make the changes in its original."];
  const open = findings.filter((finding) => !finding.action);
  const made = open.filter((finding) => finding.applied && documents[finding.document].writable).length;
  const drafts = new Set(findings.filter((finding) => recallDraft(finding)?.open).map((finding) => finding.group)).size;
  return [
    open.length > 0 && [el("b", {}, `${count(open.length, "finding")} not decided yet. `),
      made > 0 && `The proposed change will be made for ${made === open.length && made === 1 ? "it" : made}. `,
      made < open.length && `${made ? "For the rest, the" : "The"} text stays as it is. `],
    drafts > 0 && `Wording that you typed but did not save is left out: ${count(drafts, "sentence")}. `,
    unjudged() > 0 && `The check is incomplete: the model did not judge ${count(unjudged(), "sentence")}. `,
    documents.some((document) => document.markable) && "A PDF is not changed: its copy marks only the findings that you upheld.",
  ].filter(Boolean);
}

export function openDownloads() {
  const { findings, documents } = state.results;
  const writable = documents.filter((document) => document.writable || document.markable);
  const rejected = findings.filter((finding) => finding.action === "reject").length;
  $("undecided").hidden = !fill($("undecided"), cautions(findings, documents, writable)).textContent;
  $("remembered").textContent = `Your rejections${rejected ? ` (${rejected})` : ""} are remembered when you download the finished documents: `
    + "later checks leave those findings out, and offer to show them again.";
  $("final").hidden = $("remembered").hidden = !writable.length;
  $("marked-choice").hidden = !documents.some((document) => document.markable) || state.results.outdated;
  $("track-choice").hidden = !documents.some(({ name }) => /\.(docx?|rtf|odt)$/i.test(name));
  $("get-final").textContent = `Download finished document${writable.length > 1 ? "s" : ""}`;
  $("reviewer").value = localStorage.getItem("reviewer") ?? "";
  tell();
  openDialog("download", () => preparing(finish));
}

async function preparing(work) {
  if ($("download").ariaBusy) return;
  $("download").ariaBusy = "true";
  tell("Preparing…");
  try {
    tell(...await work());
  } catch (error) {
    tell();
    throw error;
  } finally {
    $("download").ariaBusy = null;
  }
}

const saved = (name) => el("b", {}, `Downloaded ${name}.`);

async function finish() {
  const reviewer = $("reviewer").value.trim() || null;
  const done = await call("POST", jobPath("/apply"), { reviewer, track_changes: $("track").checked });
  return [
    done.written.length && saved(await download(jobPath("/final"))),
    ...done.refused.map(({ message }) => el("span", { class: "fault" }, `Not written: ${sentence(message)}`)),
    done.unresolved.length && `Still in the text${state.results.documents.some((d) => d.markable) ? "" : ", neither changed nor rejected"}: ${count(done.unresolved.length, "finding")}.`,
    reviewer && `Kept as examples under the name ${reviewer}: ${count(done.learned, "sentence")}.`,
  ];
}

$("open-download").onclick = openDownloads;
$("reviewer").oninput = () => localStorage.setItem("reviewer", $("reviewer").value);
for (const kind of ["sheet", "report", "marked"]) {
  $(`get-${kind}`).onclick = guarded(() => preparing(async () => [
    saved(await download(jobPath(`/${kind}`))),
    kind === "report" && state.results.outdated && "It does not show your decisions until this review is checked again.",
  ]));
}
