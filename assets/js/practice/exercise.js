// One exercise on the page: its editor, its buttons and its verdict.
import { Editor } from "./editor.js";
import { Report } from "./report.js";
import { Work } from "./work.js";

export const CHECK = "regularization.exercises.session.check_code";

/**
 * @param {HTMLElement} section
 * @returns {string}
 */
export function solutionIn(section) {
  return section.querySelector(".solution code").textContent;
}

/**
 * @param {HTMLElement} section
 * @param {object} options
 * @param {import("./runner.js").Runner} options.runner
 * @param {string[]} options.given the solutions of the exercises before this one
 * @param {() => void} options.onChange
 * @returns {{work: Work, refresh: () => void}} `refresh` takes up what another tab has stored
 */
export function setUpExercise(section, { runner, given, onChange }) {
  const name = section.dataset.exercise;
  const find = (selector) => section.querySelector(selector);
  const work = new Work(name, `${find(".stub code").textContent}\n`);
  find(".stub").after(document.querySelector("#exercise-controls").content.cloneNode(true));
  const report = new Report(find(".buttons"));
  const editor = new Editor(find(".stub"), {
    code: work.code,
    label: `Your code for ${name}`,
    onSubmit: check,
    onEdit() {
      work.edit(editor.code);
      report.outdate();
      runner.wake();
      changed();
    },
  });

  function show() {
    section.classList.toggle("passed", work.passed);
    find(".reset").ariaDisabled = work.code === work.stub;
    find(".restore").hidden = work.previous === null;
    find(".restore").textContent = work.code === work.stub
      ? "Undo reset"
      : "Swap with earlier code";
    find(".unsaved").hidden = work.saved;
  }

  function changed() {
    show();
    onChange();
  }

  /** Put the stored code in the editor. What was said of other code no longer applies. */
  function adopt(message) {
    if (editor.code !== work.code) {
      editor.code = work.code;
      report.begin(message);
    }
    changed();
  }

  async function check() {
    const { code } = work;
    const call = [CHECK, { name, code, given }];
    const verdict = await runner.run(report, "Checking…", call, Number(find(".run").dataset.limit));
    if (!verdict) return;
    work.judge(code, verdict.passed);
    report.say(verdict.passed ? "passed" : "failed", verdict.message);
    if (work.code !== code) report.outdate();
    adopt("This code was changed in another tab.");
  }

  find(".run").onclick = check;
  find(".reset").onclick = () => {
    work.reset();
    adopt("Reset. Your code is kept: Undo reset brings it back.");
  };
  find(".restore").onclick = () => {
    work.restore();
    if (work.previous === null) find(".reset").focus();
    adopt("Your earlier code is back.");
  };
  show();
  return {
    work,
    refresh() {
      work.load();
      adopt("This code was changed in another tab.");
    },
  };
}
