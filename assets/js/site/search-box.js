// The search dialog. The index and its library download when it first opens.
import { element, siteUrl } from "./dom.js";

/** @typedef {import("../search.js").Hit} Hit */

/**
 * @param {HTMLButtonElement} button
 * @param {HTMLDialogElement} dialog
 */
export function setUpSearch(button, dialog) {
  const input = dialog.querySelector("input");
  const status = dialog.querySelector("[role=status]");
  const list = dialog.querySelector("ol");
  /** @type {Promise<(query: string) => Hit[]> | undefined} */
  let engine;

  async function update() {
    engine ??= import(siteUrl("static/js/search.js")).then((module) => module.loadSearch());
    try {
      const search = await engine;
      const hits = search(input.value);
      list.replaceChildren(...hits.map(item));
      const count = ["No results. Try another word for it.", "1 result"][hits.length] ??
        `${hits.length} results`;
      status.textContent = input.value.trim() ? count : "";
    } catch {
      engine = undefined;
      status.textContent = "Search could not load. Check your connection, then reload the page.";
    }
  }

  function open() {
    dialog.showModal();
    input.select();
    update();
  }

  button.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    const typing = event.target.closest?.("input, textarea, select, [contenteditable]");
    if (event.key !== "/" || typing || dialog.open) return;
    event.preventDefault();
    open();
  });
  input.addEventListener("input", update);
  dialog.addEventListener("keydown", (event) => {
    const stops = [input, ...list.querySelectorAll("a")];
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move) stops[stops.indexOf(event.target) + move]?.focus();
    else if (event.key === "Enter" && event.target === input) stops[1]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog || event.target.closest("a")) dialog.close();
  });
}

/**
 * @param {Hit} hit
 * @returns {HTMLElement}
 */
function item({ url, page, heading, excerpt }) {
  const parts = [element("small", {}, page), element("strong", {}, heading), excerpt];
  return element("li", {}, element("a", { href: siteUrl(url) }, ...parts));
}
