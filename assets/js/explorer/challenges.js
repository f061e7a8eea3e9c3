// The page holds each challenge's words and its starting link. This says when a step is done.
import { element } from "../site/dom.js";
import { control } from "./controls.js";
import { rounded } from "./format.js";
import { fromQuery } from "./link.js";
import { setText } from "./view.js";

const seeSamples = (holds) => (scene, seen) =>
  holds(scene) && seen.add(scene.state.sample).size > 3;
const target = () => Number(document.querySelector(".challenge .target").textContent);
const neededPenalty = ({ verdict, solution }) =>
  verdict === "right" && solution.validation.verdicts[0] === "overfits";

/** @type {Record<string, ((scene: import("./scene.js").Scene, seen: Set) => boolean)[]>} */
const GOALS = {
  "overfit-then-fix": [({ verdict }) => verdict === "overfits", neededPenalty],
  "chase-the-training-score": [
    ({ fit, points }) => fit.correct >= points.length - 2,
    ({ error, solution: { validation } }) => error === validation.errors[validation.best],
  ],
  "what-lambda-cannot-do": [
    ({ state }) => state.degree === 1 && state.lambda === 0,
    ({ state, verdict }) => state.degree === 3 && verdict === "right",
  ],
  "steady-the-curve": [
    seeSamples(({ state }) => state.lambda === 0),
    seeSamples(({ state, set }) => state.lambda >= set.moderate),
  ],
  "cure-it-with-data": [
    ({ state, error }) => state.degree === 4 && state.lambda === 0 && error < target(),
  ],
};

/**
 * The numbers to aim at, since on a phone the banner covers them.
 * @param {import("./scene.js").Scene} scene
 * @returns {string}
 */
function score({ fit, error, points }) {
  const right = fit && "correct" in fit ? `${fit.correct} of ${points.length} right, ` : "";
  return `Now: ${right}validation error ${Number.isFinite(error) ? rounded(error) : "…"}`;
}

/**
 * @param {HTMLElement} root
 * @param {object} config
 * @param {import("./store.js").Store} store
 * @param {() => void} onChange
 * @returns {(scene: import("./scene.js").Scene) => void} what checks and shows the progress
 */
export function challengeControls(root, config, store, onChange) {
  const banner = root.querySelector(".goal");
  let active = null;

  const showStep = () => {
    const { section, step } = active;
    const steps = section.querySelectorAll("ol > li");
    const solved = step === steps.length;
    const why = section.querySelector("details");
    banner.querySelector("[role=status]").replaceChildren(
      element("b", {}, solved ? "✓ Solved. " : step ? `✓ Step ${step} is done. ` : "Challenge. "),
      solved
        ? element("a", { href: `#${section.id}`, onclick: () => why.open = true }, "What it shows")
        : steps[step].textContent,
    );
    if (solved) section.classList.add("solved");
  };

  for (const section of document.querySelectorAll("section.challenge")) {
    const link = section.querySelector("a.button");
    link.onclick = (event) => {
      event.preventDefault();
      const start = fromQuery(link.search, config);
      active = { section, data: start.data, step: 0, seen: new Set() };
      store.step(start);
      banner.hidden = false;
      showStep();
      onChange();
      root.scrollIntoView();
      control(root, "lambda").focus({ preventScroll: true });
    };
  }
  control(root, "leave").onclick = () => {
    active = null;
    onChange();
    control(root, "lambda").focus();
  };

  return (scene) => {
    if (active?.data !== scene.state.data) active = null;
    banner.hidden = !active;
    if (active) setText(banner.querySelector(".score"), score(scene));
    if (active && scene.verdict && GOALS[active.section.id][active.step]?.(scene, active.seen)) {
      Object.assign(active, { step: active.step + 1, seen: new Set() });
      showStep();
    }
  };
}
