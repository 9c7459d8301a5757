// The first view: send documents or text, or go back to earlier work.

import { call } from "./api.js";
import { $, announce, el, fill, guarded, openDialog, options, show } from "./dom.js";
import { languageName, state, titleOf } from "./state.js";

const STATES = { ready: "", working: "Being checked · ", failed: "Could not be checked · " };

export async function openStart(stale = () => false) {
  const jobs = await call("GET", "/jobs");
  if (stale()) return;
  const { languages, language, formats } = state.status;
  const choices = Object.keys(languages).map((code) => [code, languageName(code)]);
  options($("language"), [["auto", "Detect it for each sentence"], ...choices], $("language").value || language);
  $("files").accept = formats.join(",");
  $("earlier").hidden = !jobs.length;
  fill($("jobs"), jobs.map(row));
  show("start");
}

function row(job) {
  const when = new Date(job.created).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const remove = () => confirmDelete(job, async () => {
    await openStart();
    $("start").querySelector("h1").focus();
  });
  return el("li", {},
    el("a", { href: `#${job.id}` }, titleOf(job)),
    el("span", { class: "soft" }, STATES[job.state] + when),
    el("button", { type: "button", "aria-label": `Delete ${titleOf(job)}`, onclick: remove }, "Delete"));
}

export function confirmDelete(job, afterwards) {
  $("confirm-name").textContent = titleOf(job);
  const dialog = openDialog("confirm", async () => {
    await call("DELETE", `/jobs/${job.id}`);
    dialog.close();
    announce("Deleted.");
    await afterwards();
  });
}

async function upload(files) {
  if (!files.length) return;
  const { upload_bytes: bytes, files: most } = state.status.limits;
  if (files.length > most || files.reduce((sum, file) => sum + file.size, 0) > bytes) {
    const limit = `${Math.round(bytes / 2 ** 20)} MB and ${most.toLocaleString("en")} documents`;
    throw new Error(`That is too much at once. One review can hold ${limit}; please send them in parts.`);
  }
  const form = new FormData();
  for (const file of files) form.append("files", file, file.name);
  form.append("language", $("language").value);
  $("working-title").textContent = `Checking ${titleOf({ files: files.map((file) => file.name) })}`;
  $("working-step").textContent = "Copying…";
  $("progress").removeAttribute("value");
  $("stop").hidden = $("working-leave").hidden = true;
  show("working", "Checking");
  try {
    location.hash = (await call("POST", "/jobs", form)).id;
  } catch (error) {
    show("start");
    throw error;
  }
}

// The files that were dropped, and those inside any folders among them.
async function unfold(entry) {
  if (entry.isFile) return new Promise((resolve, reject) => entry.file(resolve, reject));
  const reader = entry.createReader();
  const found = [];
  for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length;) {
    found.push(...await Promise.all(batch.filter(({ name }) => !name.startsWith(".")).map(unfold)));
  }
  return found.flat();
}

$("choose").onclick = () => $("files").click();
$("files").onchange = guarded(() => {
  const files = [...$("files").files];
  $("files").value = "";
  return upload(files);
});
$("paste").onsubmit = guarded(async () => {
  const text = $("pasted").value;
  if (!text.trim()) throw new Error("Please paste some text first.");
  const opening = (text.slice(0, 200).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).slice(0, 5).join(" ");
  await upload([new File([text], `Pasted text (${[...opening].slice(0, 40).join("")}).txt`)]);
  $("pasted").value = "";
});

// A file dropped anywhere is caught, or the browser would leave the page to open it.
const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  $("drop").classList.add("over");
});
addEventListener("dragleave", () => $("drop").classList.remove("over"));
addEventListener("drop", guarded(async (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  $("drop").classList.remove("over");
  if ($("start").hidden) throw new Error("To check other documents, go to “All reviews” and drop them there.");
  const dropped = [...event.dataTransfer.items].filter((item) => item.kind === "file").map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? unfold(entry) : item.getAsFile();
  });
  await upload((await Promise.all(dropped)).flat());
}));
