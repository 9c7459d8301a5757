// Chooses the view from the address: `#` is the start, and `#ID` is a job.

import { call, sentence } from "./api.js";
import { $, count, el, fill, guarded, show, warn } from "./dom.js";
import { openReview } from "./review.js";
import { confirmDelete, openStart } from "./start.js";
import { state, titleOf } from "./state.js";

const MODES = { rules: "Checking by rules", retrieval: "Checking by rules and examples", llm: "Checking by rules and the model" };
let visit = 0; // An answer that arrives after the user has moved on is dropped.

function showMode({ mode, model, model_host: host, text_leaves_machine: leaves }) {
  const here = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname) ? "this computer" : location.hostname;
  const where = leaves ? `Sentences are sent to ${host}` : `Your text stays on ${here}`;
  fill($("mode"), `${MODES[mode]} ${model ?? ""} `, el("b", { class: leaves && "leaves" }, where));
}

async function route() {
  const mine = ++visit;
  const stale = () => mine !== visit;
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  showMode((state.status = await call("GET", "/status")));
  const id = location.hash.slice(1);
  if (!/^[0-9a-f]{16}$/.test(id)) return openStart(stale);
  try {
    await openJob(id, stale);
  } catch (error) {
    if (stale()) return;
    history.replaceState(null, "", "#");
    await openStart(stale);
    throw error.status === 404 ? new Error("That review has been deleted.") : error;
  }
}

async function openJob(id, stale) {
  let job = await call("GET", `/jobs/${id}`);
  for (let pause = 150; job.state === "working" && !stale(); pause = Math.min(pause * 1.5, 1000)) {
    showWorking(job);
    await new Promise((resolve) => setTimeout(resolve, pause));
    job = await call("GET", `/jobs/${id}`).then((answer) => (warn(""), answer), (error) => {
      if (error.status) throw error;
      warn("bias-agent is not answering. The check will go on when it is started again.");
      return job;
    });
  }
  const results = job.state === "ready" ? await call("GET", `/jobs/${id}/results`) : null;
  if (stale()) return;
  if (results?.documents.length) return openReview(job, results);
  const causes = results ? results.problems.map((problem) => problem.message) : [job.error];
  fill($("failures"), causes.map((cause) => el("li", {}, sentence(cause))));
  $("retry").hidden = Boolean(results); // A file that cannot be read stays so.
  $("retry").onclick = guarded(() => call("POST", `/jobs/${id}/check`).then(route));
  $("discard").onclick = guarded(async () => {
    await call("DELETE", `/jobs/${id}`);
    location.hash = "";
  });
  show("failed", "Nothing could be checked");
}

function showWorking(job) {
  const { done, total, file, page, pages } = job.progress;
  $("working-title").textContent = `Checking ${titleOf(job)}`;
  if (pages) Object.assign($("progress"), { max: pages, value: page });
  else if (done && total > 1) Object.assign($("progress"), { max: total, value: done });
  else $("progress").removeAttribute("value");
  let step = total > 1 ? `${done} of ${count(total, "document")} checked.` : "Reading every sentence…";
  if (!total) step = "Waiting for its turn…";
  else if (pages) step = `Reading the scanned pages of ${file}: ${page} of ${pages} done.`;
  else if (done === total) step = "Writing the report…";
  if ($("working-step").textContent !== step) $("working-step").textContent = step;
  $("stop").hidden = $("working-leave").hidden = false;
  $("stop").onclick = () => confirmDelete(job, () => { location.hash = ""; });
  show("working", "Checking");
}

$("alert-close").onclick = () => warn("");
addEventListener("hashchange", guarded(route));
guarded(route)();
