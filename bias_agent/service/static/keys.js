// Letter keys. They can be switched off, because speech input and some screen readers send them by accident.

import { $ } from "./dom.js";

const KEYS = { a: "accept", r: "reject", w: "edit", d: "delete", l: "all", u: "undo", n: "next", p: "previous", m: "open-mark", "/": "search" };

$("shortcuts").checked = localStorage.getItem("shortcuts") !== "off";
$("shortcuts").onchange = () => {
  localStorage.setItem("shortcuts", $("shortcuts").checked ? "on" : "off");
  document.body.classList.toggle("no-keys", !$("shortcuts").checked);
};
$("shortcuts").onchange();

// A list that has just been used still has the focus, and must not take the letter for a choice of its own.
addEventListener("keydown", (event) => {
  const id = /^[1-9]$/.test(event.key) ? `pick-${event.key}` : KEYS[event.key?.toLowerCase()];
  const typing = event.target.closest("textarea, #search") || document.querySelector("dialog[open]");
  if (!id || typing || event.ctrlKey || event.metaKey || event.altKey || $("review").hidden || !$("shortcuts").checked) return;
  event.preventDefault();
  if (id === "search") $(id).select();
  else if (!event.repeat || id === "next" || id === "previous") $(id)?.click();
});
