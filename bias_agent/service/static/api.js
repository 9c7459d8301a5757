// Calls to the server. An error's message is fit to show.

import { $, el, openDialog } from "./dom.js";

const UNREACHABLE = "bias-agent is not answering. Start it again, then try once more. Your earlier decisions are saved.";

async function send(method, path, body) {
  const token = sessionStorage.getItem("token");
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const isJson = body !== undefined && !(body instanceof FormData);
  if (isJson) headers["Content-Type"] = "application/json";
  const response = await fetch(`/v1${path}`, { method, headers, body: isJson ? JSON.stringify(body) : body })
    .catch(() => { throw new Error(UNREACHABLE); });
  if (response.status === 401) {
    await askForToken(Boolean(token));
    return send(method, path, body);
  }
  if (!response.ok) {
    const cause = await response.json().then((answer) => answer.error, () => `the server answered ${response.status}`);
    throw Object.assign(new Error(`That did not work. ${sentence(cause)}`), { status: response.status });
  }
  return response;
}

// A message that starts with a file's name keeps its case.
export function sentence(message) {
  const text = /^[^:]*\.\w+[:,]/.test(message) ? message : message.replace(/^./, (first) => first.toUpperCase());
  return text.endsWith(".") ? text : `${text}.`;
}

function askForToken(wasWrong) {
  return new Promise((resolve) => {
    const dialog = openDialog("sign-in", () => {
      sessionStorage.setItem("token", $("token").value.trim());
      $("token").value = "";
      dialog.close();
    });
    dialog.addEventListener("close", resolve, { once: true });
    if (wasWrong) dialog.querySelector(".fault").textContent = "That token is not right.";
  });
}

export async function call(method, path, body) {
  const response = await send(method, path, body);
  return response.status === 204 ? null : response.json().catch(() => { throw new Error(UNREACHABLE); });
}

export async function download(path) {
  const response = await send("GET", path);
  const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  const href = URL.createObjectURL(await response.blob());
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}
