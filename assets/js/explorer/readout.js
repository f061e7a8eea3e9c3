// The words and numbers beside the plots.
import { element } from "../site/dom.js";
import { exact, rounded } from "./format.js";
import { setText } from "./view.js";

/** For each verdict of explorer/judging.py: its name, and its reason. */
const VERDICTS = {
  overfits: [
    "Overfits",
    (e) =>
      `The error is ${e.training} on the training points but ${e.validation} on unseen ones. ` +
      `A larger λ does better on those.`,
  ],
  underfits: [
    "Underfits",
    (e) =>
      `The penalty has pushed the training error up to ${e.training}, and the validation error to ` +
      `${e.validation}. A smaller λ brings that down to ${e.best}.`,
  ],
  "too-simple": [
    "Underfits",
    (e) =>
      `No λ takes the validation error below ${e.best}, and a higher degree does. ` +
      `The model is too simple for these points.`,
  ],
  "no-pattern": [
    "No pattern",
    (e) =>
      `The validation error is ${e.validation}, and no λ does much better than a model that ` +
      `ignores the features.`,
  ],
  right: ["About right", (e) =>
    `The validation error is ${e.validation}, ` +
    (e.validation === e.best ? "the lowest" : `close to the ${e.best} that is the lowest`) +
    ` at this degree. The training error is ${e.training}.`],
};

/**
 * @param {HTMLElement} root
 * @param {import("./scene.js").Scene} scene
 */
export function drawReadout(root, scene) {
  const { state, fit, verdict, status, failed } = scene;
  const find = (selector) => root.querySelector(selector);
  const name = VERDICTS[verdict]?.[0] ?? "";
  root.dataset.verdict = verdict ?? "";
  root.dataset.settled = scene.settled;
  find(".reading b").textContent = `λ = ${exact(state.lambda)}`;
  setText(find(".badge"), name);
  find("[name=lambda]").ariaValueText = `${exact(state.lambda)}. ${name}`;
  find(".judgement").replaceChildren(element("b", {}, name && `${name}. `), reason(scene));
  setText(find(".notes"), notes(scene).join(" "));

  find(".plot-status").hidden = !status;
  setText(find(".plot-status span"), status ?? "");
  find("[name=retry]").hidden = !failed;

  const { dataTerm = 0, penalty = 0 } = fit ?? {};
  const show = (value) => fit ? rounded(value) : scene.settled ? "–" : "…";
  find(".cost p").replaceChildren(
    element("b", {}, `Cost ${show(dataTerm + penalty)}`),
    " = ",
    element("span", { className: "data-term" }, `data term ${show(dataTerm)}`),
    " + ",
    element("span", { className: "penalty" }, `penalty ${show(penalty)}`),
  );
  // The full bar is the cost at the largest λ, which no smaller λ exceeds.
  const flat = scene.curves?.fits.at(-1);
  const full = Math.max(flat ? flat.dataTerm + flat.penalty : 0, dataTerm + penalty, 1e-9);
  [dataTerm, penalty].forEach((term, k) => {
    find(".cost-bar").children[k].style.width = `${100 * term / full}%`;
  });
}

/** @returns {string} */
function reason({ solution, fit, error, verdict, settled, failed }) {
  if (!settled) return failed ? "" : solution ? "Validating…" : "Fitting…";
  const { problem, errors, best } = solution.validation ?? solution;
  if (problem) return problem;
  if (!verdict) {
    return "There is no validation error at λ = 0: with one fold held out, the classes are " +
      "separable and have no best fit. Raise λ.";
  }
  const values = { training: fit.training, validation: error, best: errors[best] };
  return VERDICTS[verdict][1](
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, rounded(value)])),
  );
}

/** @returns {string[]} */
function notes({ solution, fit, points }) {
  if (!fit) return [];
  return [
    "correct" in fit && `It gets ${fit.correct} of the ${points.length} training points right.`,
    fit.substitute &&
    "The classes are separable, or all but, so at λ = 0 the weights would grow for ever. " +
      `Everything shown is for λ = ${fit.substitute}.`,
    ...solution.notes,
  ].filter(Boolean);
}
