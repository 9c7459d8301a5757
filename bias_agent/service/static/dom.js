// Building the page. Strings only ever become text nodes, never HTML.

export const $ = (id) => document.getElementById(id);

// Attributes that are false or null are left out, and so are such children. `onclick` and the like take functions.
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

export function options(select, pairs, chosen = select.value) {
  fill(select, pairs.map(([value, label, lang]) => el("option", { value, lang }, label)));
  select.selectedIndex = Math.max(0, pairs.findIndex(([value]) => String(value) === String(chosen)));
}

const TAGS = { same: "span", removed: "del", added: "ins" };
export const changedWords = (pieces) => pieces.map(({ text, change }) => el(TAGS[change], {}, text));

export const without = (pieces, change) => pieces.filter((piece) => piece.change !== change).map((piece) => piece.text).join("");

export function button(label, onclick, { key, ...attributes } = {}) {
  // The second half of a double click would land on the next finding's button.
  const single = (event) => event.detail < 2 && onclick();
  return el("button", { type: "button", onclick: guarded(single), "aria-keyshortcuts": key, ...attributes },
    label, key && el("kbd", { "aria-hidden": "true" }, key));
}

export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export function show(view, title) {
  const changed = $(view).hidden;
  for (const section of document.querySelectorAll("main > section")) section.hidden = section.id !== view;
  $("home").hidden = view === "start";
  document.title = title ? `${title} – bias-agent` : "bias-agent";
  if (changed) $(view).querySelector("h1").focus();
}

export function announce(message) {
  $("spoken").textContent = message;
}

export function warn(message) {
  $("alert").hidden = !message;
  $("alert-text").textContent = message;
}

// A handler whose failure is shown in the open dialog, or else at the top of the page.
export function guarded(work) {
  return async (event) => {
    if (event?.type === "submit") event.preventDefault();
    const fault = () => document.querySelector("dialog[open] .fault");
    fault()?.replaceChildren();
    warn("");
    try {
      await work(event);
    } catch (error) {
      if (fault()) fault().textContent = error.message;
      else warn(error.message);
    }
  };
}

export function openDialog(id, onSubmit) {
  const dialog = $(id);
  dialog.querySelector(".fault").replaceChildren();
  dialog.querySelector("form").onsubmit = guarded(onSubmit);
  for (const button of dialog.querySelectorAll("[data-close]")) button.onclick = () => dialog.close();
  dialog.showModal();
  return dialog;
}
