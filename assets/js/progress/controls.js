// The Export, Import, Clear and Undo buttons.
import { download } from "../site/dom.js";
import { readAll, writeAll } from "./store.js";
import { fromFile, merge, toFile } from "./transfer.js";

/**
 * @param {HTMLElement} box
 * @param {() => void} onChange
 */
export function setUpProgressControls(box, onChange) {
  const [status, picker, undoButton] = ["[role=status]", "input", "#undo-progress"]
    .map((selector) => box.querySelector(selector));
  let before = {};

  /**
   * @param {Record<string, import("./store.js").Saved | null>} changes
   * @param {string} message
   * @returns {boolean}
   */
  function apply(changes, message) {
    const here = readAll();
    if (!writeAll(changes)) {
      status.textContent = "This browser’s storage is blocked or full. Nothing was changed.";
      return false;
    }
    before = Object.fromEntries(Object.keys(changes).map((name) => [name, here[name] ?? null]));
    undoButton.hidden = Object.keys(changes).length === 0;
    status.textContent = message;
    onChange();
    return true;
  }

  const onClick = (selector, action) =>
    box.querySelector(selector).addEventListener("click", action);
  onClick("#export-progress", () => download("regularization-progress.json", toFile(readAll())));
  onClick("#import-progress", () => picker.click());
  onClick("#clear-progress", () => {
    if (!confirm("Clear your answers and your exercise code from this browser?")) return;
    const gone = Object.fromEntries(Object.keys(readAll()).map((name) => [name, null]));
    apply(gone, "Cleared. You can undo this until you leave the page.");
  });
  onClick("#undo-progress", () => {
    if (!apply(before, "Undone.")) return;
    undoButton.hidden = true;
    box.querySelector("#export-progress").focus();
  });
  picker.addEventListener("change", async () => {
    const [file] = picker.files;
    if (!file) return;
    const incoming = await fromFile(file).catch((error) => {
      status.textContent = `${error.message} Nothing was changed.`;
    });
    picker.value = "";
    if (!incoming) return;
    const changes = merge(readAll(), incoming);
    const [taken, all] = [changes, incoming].map((records) => Object.keys(records).length);
    const rest = taken < all ? " For the others, this browser’s are as recent or more so." : "";
    apply(changes, `Imported ${taken} of ${all} records.${rest}`);
  });
}
