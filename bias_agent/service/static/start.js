// The first view: send documents or text, or go back to earlier work.

import { call } from "./api.js";
import { $, announce, el, fill, guarded, openDialog, options, show } from "./dom.js";
import { forgetAllBut } from "./memory.js";
import { languageName, state, titleOf, whenOf } from "./state.js";

const STATES = { ready: "", working: "Being checked · ", failed: "Could not be checked · " };

export async function openStart(stale = () => false) {
  const jobs = await call("GET", "/jobs");
  if (stale()) return;
  const { languages, language, formats } = state.status;
  const choices = Object.keys(languages).map((code) => [code, languageName(code)]);
  options($("language"), [["auto", "Detect it for each sentence"], ...choices], $("language").value || language);
  $("files").accept = formats.join(",");
  $("ocr-choice").hidden = !state.status.ocr;
  forgetAllBut(jobs);
  $("earlier").hidden = !jobs.length;
  fill($("jobs"), jobs.map(row));
  show("start");
}

function row(job) {
  const remove = () => confirmDelete(job, async () => {
    await openStart();
    $("start").querySelector("h1").focus();
  });
  return el("li", {},
    el("a", { href: `#${job.id}` }, titleOf(job)),
    el("span", { class: "soft" }, STATES[job.state] + whenOf(job)),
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

// What will not be read goes as its name alone, so that it is listed and yet a video does not fill the upload.
async function contentOf({ path, file }) {
  if (path.endsWith("/")) return [path, null];
  const hidden = path.match(/^(.*?\/)??\.[^/]*/)?.[0];
  if (hidden || !state.status.formats.some((suffix) => path.toLowerCase().endsWith(suffix))) return [hidden ?? path, new Blob()];
  return [path, await file?.slice(0, 1).arrayBuffer().then(() => file, () => null)];
}

// Each of `chosen` has a `path` and, unless the browser could not open it, a `file`.
async function upload(chosen) {
  if (!chosen.length) throw new Error("That folder is empty.");
  const all = await Promise.all(chosen.map(contentOf));
  const files = all.filter(([path, file], index) => file && (file.size || all.findIndex(([other]) => other === path) === index));
  const { upload_bytes: bytes, files: most } = state.status.limits;
  if (files.length > most || files.reduce((sum, [, file]) => sum + file.size, 0) > bytes) {
    const limit = `${Math.round(bytes / 2 ** 20)} MB and ${most.toLocaleString("en")} files`;
    throw new Error(`That is too much at once. One review can hold ${limit}; please send them in parts.`);
  }
  if (!files.length) throw new Error(`${all[0][0]} could not be opened. Close any program that holds it, and try again.`);
  const form = new FormData();
  for (const [path, file] of files) form.append("files", file, path);
  for (const [path] of all.filter(([, file]) => !file)) form.append("unreadable", path);
  form.append("language", $("language").value);
  form.append("ocr", $("ocr").checked);
  $("working-title").textContent = `Checking ${files[0][0].split("/")[0]}`;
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

// The files in a dropped folder, with their paths. A hidden folder is only named.
async function unfold(entry) {
  const path = entry.fullPath.slice(1);
  const promised = (ask) => new Promise((resolve) => ask(resolve, () => resolve(null)));
  if (entry.isFile || entry.name.startsWith(".")) return { path, file: entry.isFile && await promised(entry.file.bind(entry)) };
  const reader = entry.createReader();
  const found = [];
  for (;;) {
    const batch = await promised(reader.readEntries.bind(reader));
    if (!batch?.length) return [...found.flat(), ...(batch ? [] : [{ path: `${path}/`, file: null }])];
    found.push(...await Promise.all(batch.map(unfold)));
  }
}

$("choose").onclick = () => $("files").click();
$("choose-folder").onclick = () => $("folder").click();
$("files").onchange = $("folder").onchange = guarded(({ target }) => {
  const files = [...target.files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  target.value = "";
  return files.length && upload(files);
});
$("paste").onsubmit = guarded(async () => {
  const text = $("pasted").value;
  if (!text.trim()) throw new Error("Please paste some text first.");
  const opening = (text.slice(0, 200).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).slice(0, 5).join(" ");
  await upload([{ path: `Pasted text (${[...opening].slice(0, 40).join("")}).txt`, file: new Blob([text]) }]);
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
    return entry?.isDirectory ? unfold(entry) : { path: item.getAsFile().name, file: item.getAsFile() };
  });
  await upload((await Promise.all(dropped)).flat());
}));
