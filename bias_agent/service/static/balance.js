// The dialog that shows the cast, takes corrections to it, and asks for a better balance.

import { call, download } from "./api.js";
import { $, button, count, el, fill, guarded, openDialog, options } from "./dom.js";
import { keepCorrections, keepPlace, recallCorrections, recallPlace } from "./memory.js";
import { REBALANCING, jobPath, reopen, shortName, state } from "./state.js";

const GENDERS = [["female", "Female"], ["male", "Male"], ["unknown", "Unknown"], ["none", "Not a person"]];
const AT_ONCE = 200;

function row({ name, gender, book, also, mentions, evidence, place, corrected }) {
  const key = JSON.stringify([name, book]);
  const select = el("select", { "aria-label": `Gender of ${name}` });
  options(select, GENDERS, recallCorrections()[key]?.gender ?? gender);
  select.onchange = () => {
    keepCorrections({ ...recallCorrections(), [key]: select.value === gender ? undefined : { name, book, gender: select.value } });
    offerRecount();
  };
  const where = [state.results.documents.length > 1 && shortName(book), place].filter(Boolean).join(" · ");
  return el("tr", {},
    el("th", { scope: "row" }, name, also && el("small", {}, also)),
    el("td", {}, select),
    el("td", {}, String(mentions)),
    el("td", {}, corrected ? "Corrected by you." : evidence || "The text does not say.", el("small", {}, where)));
}

function drawCast(people, most = AT_ONCE) {
  const head = ["Name", "Gender", "Mentions", "Evidence"].map((title) => el("th", { scope: "col" }, title));
  fill($("cast"), people.length
    ? [el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, people.slice(0, most).map(row))),
      people.length > most && button(`Show all ${count(people.length, "character")}`, () => drawCast(people, Infinity), { class: "link" })]
    : el("p", {}, state.results.outdated ? "The characters are found when this review is checked again." : "No character was found."));
}

function offerRecount() {
  $("recount").disabled = !Object.keys(recallCorrections()).length;
}

// Corrections are saved first, or the proposals would rest on genders that the editor has just called wrong.
async function checkAgain(rebalance) {
  const people = Object.values(recallCorrections());
  if (people.length) await call("PATCH", jobPath("/cast"), { people, rebalance });
  else await call("POST", jobPath("/check"), { rebalance });
  keepCorrections(null);
  keepPlace(rebalance ? { filters: { rule: REBALANCING } } : { ...recallPlace(), balance: rebalance === undefined });
  reopen();
}

export async function openBalance() {
  const { answers, people } = await call("GET", jobPath("/cast"));
  fill($("answers"), answers.map((answer) => el("li", {}, answer)));
  drawCast(people);
  offerRecount();
  const tables = ["cast.csv", "counts.csv", "mentions.csv"];
  fill($("tables"), "For a spreadsheet: ", tables.map((name) => [button(name, () => download(jobPath(`/tables/${name}`)), { class: "link" }), " "]));
  $("rebalance").textContent = state.job.rebalance ? "Withdraw the proposals for balance" : "Propose a better balance";
  openDialog("balance", () => checkAgain());
}

$("open-balance").onclick = guarded(openBalance);
$("rebalance").onclick = guarded(() => checkAgain(!state.job.rebalance));
