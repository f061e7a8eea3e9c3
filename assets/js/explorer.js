// The λ explorer: input changes the store, the solver answers, and each frame draws what is known.
import { challengeControls } from "./explorer/challenges.js";
import { control, lambdaControls, setupControls } from "./explorer/controls.js";
import { editingControls } from "./explorer/editing.js";
import { Editor } from "./explorer/editor.js";
import { drawErrors } from "./explorer/error-view.js";
import { drawFit } from "./explorer/fit-view.js";
import { fromQuery, LinkError, toQuery } from "./explorer/link.js";
import { drawReadout } from "./explorer/readout.js";
import { makeScene } from "./explorer/scene.js";
import { Solver } from "./explorer/solver.js";
import { opening, Store } from "./explorer/store.js";
import { View } from "./explorer/view.js";
import { drawWeights } from "./explorer/weight-view.js";

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 300;

const root = document.querySelector(".explorer");
const config = JSON.parse(root.dataset.config);
const whole = root.classList.contains("whole");
const store = new Store(whole ? linkedState() : opening(config), changed);
const solver = new Solver(redraw);
const editor = new Editor(store, config, () => solver.answer.points);
const [fit, errors, weights] = ["fit", "errors", "weights"]
  .map((name) => new View(root.querySelector(`.view.${name}`), redraw));
const updates = [lambdaControls(root, config, store, errors)];
if (whole) {
  updates.push(
    setupControls(root, config, store),
    editingControls(root, editor, fit, edited),
    challengeControls(root, config, store, redraw),
  );
}
control(root, "retry").onclick = () => solver.retry();
addEventListener("popstate", changed); // going back past an anchor restores an old address

let scene, nextFrame, addressTimer;
solver.want(store.state, false);
updateLinks();

/** @returns {import("./explorer/store.js").State} */
function linkedState() {
  try {
    return fromQuery(location.search, config);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    const textContent =
      `This link could not be opened: ${error.message}. Here is the default view.`;
    Object.assign(root.querySelector(".link-problem"), { textContent, hidden: false });
    return opening(config);
  }
}

function changed() {
  solver.want(store.state, editor.dragging);
  redraw();
  updateLinks();
  if (!whole) return;
  clearTimeout(addressTimer);
  const rewrite = () => history.replaceState(null, "", toQuery(store.state));
  addressTimer = setTimeout(rewrite, ADDRESS_DELAY_MS);
}

function updateLinks() {
  for (const link of document.querySelectorAll("a.same-experiment")) {
    link.search = toQuery(store.state);
  }
}

function edited() {
  if (editor.on) solver.warmUp();
  solver.want(store.state, editor.dragging);
  redraw();
}

function redraw() {
  nextFrame ??= requestAnimationFrame(() => {
    nextFrame = null;
    if (!fit.visible) return;
    scene = makeScene(config, store.state, solver.answer, scene);
    drawFit(fit, scene, editor.selected);
    drawErrors(errors, scene);
    drawWeights(weights, scene);
    drawReadout(root, scene);
    for (const update of updates) update(scene);
  });
}
