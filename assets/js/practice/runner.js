// The page's one Python: its progress display, and the buttons that run and stop it.
import { Python } from "../python/client.js";

export class Runner {
  #python = new Python();
  #box;
  #warmUp;
  #ready = null;
  #busy = false;
  /** After a failed or cancelled start, typing does not begin another. */
  #held = false;

  /**
   * @param {HTMLElement} box the progress display
   * @param {[string, object]} warmUp a call that does the slow imports, outside any time limit
   */
  constructor(box, warmUp) {
    this.#box = box;
    this.#warmUp = warmUp;
    box.querySelector("button").onclick = () => this.#start().catch(() => {});
  }

  /** Have Python ready by the time that it is needed. */
  wake() {
    if (!this.#held) this.#start().catch(() => {});
  }

  /** @returns {Promise<void>} */
  #start() {
    return this.#ready ??= (async () => {
      try {
        await this.#python.start((fraction, label) => fraction < 1 && this.#show(label, fraction));
        await this.#python.call(...this.#warmUp);
        this.#held = false;
        this.#show("");
      } catch (error) {
        this.#held = true;
        this.#ready = null;
        this.#show(error.reason === "stopped" ? "" : error.message);
        throw error;
      }
    })();
  }

  /**
   * @param {string} label empty to put the display away
   * @param {number} [fraction] absent after a failure
   */
  #show(label, fraction) {
    const [text, bar, retry] = this.#box.children;
    if (text.textContent !== label) text.textContent = label; // or a screen reader repeats it
    bar.value = fraction ?? 0;
    bar.hidden = fraction === undefined;
    retry.hidden = !label || !bar.hidden;
    this.#box.classList.toggle("visually-hidden", !label);
  }

  #setBusy(busy) {
    this.#busy = busy;
    // Not `disabled`, which would drop the keyboard's focus.
    for (const button of document.querySelectorAll(".run")) button.ariaDisabled = busy;
    for (const button of document.querySelectorAll(".stop")) button.ariaDisabled = !busy;
  }

  stop() {
    if (this.#busy) this.#python.stop();
  }

  /**
   * Run the learner's code, unless some is running. What it prints, or why it stopped, is shown.
   * @param {import("./report.js").Report} report
   * @param {string} doing such as "Checking…"
   * @param {[string, object]} call a function's name and arguments
   * @param {number} limitSeconds
   * @returns {Promise<object | null>} null if it did not finish
   */
  async run(report, doing, call, limitSeconds) {
    if (this.#busy) return null;
    this.#setBusy(true);
    report.begin("Waiting for Python…");
    try {
      await this.#start();
      report.say("note", doing);
      const onOutput = (text) => report.print(text);
      return await this.#python.call(...call, { onOutput, limitSeconds });
    } catch (error) {
      if (error.reason !== "exception") this.#ready = null;
      const advice = error.reason === "limit" ? " Look for a loop that never ends." : "";
      report.say(error.reason === "stopped" ? "note" : "failed", error.message + advice);
      return null;
    } finally {
      this.#setBusy(false);
    }
  }
}
