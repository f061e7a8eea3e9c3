import { line } from "d3-shape";
import { drawBoundary } from "../plot/boundary.js";
import { layer } from "../plot/frame.js";
import { drawPoints } from "../plot/points.js";
import { exact } from "./format.js";

const CURVE_STEPS = 400;
const GRID_STEPS = 80;

/**
 * @param {import("./view.js").View} view
 * @param {import("./scene.js").Scene} scene
 * @param {number[]} [selected] the point being edited
 */
export function drawFit(view, { state, set, points, fit, model }, selected) {
  const frame = view.drawAxes({ x: set.x, y: set.y });
  const output = model && predictor(model);
  // A wild curve can leave the plot by more pixels than SVG can draw.
  const path = line(([x]) => frame.x(x), ([, y]) => Math.max(-1e5, Math.min(frame.y(y), 1e5)));
  const curve = output && !set.classes ? across(set.x, CURVE_STEPS).map((x) => [x, output(x)]) : [];
  const columns = across(set.x, GRID_STEPS);
  const rows = output && set.classes ? across(set.y, GRID_STEPS) : [];

  layer(frame.clipped, "path", "truth").attr("d", path(set.truth));
  layer(frame.clipped, "path", "curve").attr("d", path(curve));
  drawBoundary(frame, rows.flatMap((x2) => columns.map((x1) => output(x1, x2))));
  drawPoints(frame, points);
  frame.over.selectAll(".selected").data(selected ? [selected] : []).join("circle")
    .attr("class", "selected").attr("r", 10)
    .attr("cx", ([x]) => frame.x(x)).attr("cy", ([, y]) => frame.y(y));

  const shown = `degree ${state.degree}, λ = ${exact(fit?.substitute ?? state.lambda)}`;
  const sample = state.sample > 1 ? `sample ${state.sample} of ${set.samples}` : "";
  const which = state.points ? "edited" : sample;
  const count = `${points.length} point${points.length === 1 ? "" : "s"}`;
  view.describe({
    title: set.classes ? "Boundary" : "Fit",
    detail: [count, which].filter(Boolean).join(", "),
    legend: set.classes
      ? [["cross", set.classes[1]], ["ring", set.classes[0]], ["green", shown]]
      : [["solid", shown], ...(set.truth.length ? [["dashed", "true curve"]] : [])],
    alt: `${set.title}: ${count}` + (fit ? `, and the fit at ${shown}.` : "."),
    stale: !fit,
  });
}

/** @returns {number[]} */
function across({ domain: [low, high] }, steps) {
  return Array.from({ length: steps + 1 }, (_, i) => low + (high - low) * i / steps);
}

/** @returns {(...features: number[]) => number} w·x + b, on the standardized powers */
function predictor({ solution: { terms, mean, deviation }, fit: { w, b } }) {
  return (...features) => {
    let sum = b;
    for (let j = 0; j < terms.length; j++) {
      let power = 1;
      for (const feature of terms[j]) power *= features[feature];
      if (deviation[j] > 0) sum += w[j] * (power - mean[j]) / deviation[j];
    }
    return sum;
  };
}
