import { drawBoundary } from "../plot/boundary.js";
import { layer } from "../plot/frame.js";
import { lineThrough } from "../plot/line.js";
import { drawPoints } from "../plot/points.js";
import { evaluate, places } from "./evaluate.js";
import { exact } from "../plot/format.js";

const pointsOn = new WeakMap(); // for each frame, the points that it already shows

/**
 * @param {import("../plot/view.js").View} view
 * @param {import("./scene.js").Scene} scene
 * @param {number[]} [selected] the point being edited
 */
export function drawFit(view, { state, set, points, fit, model }, selected) {
  const frame = view.drawAxes({ x: set.x, y: set.y });
  const outputs = model ? evaluate(set, model) : [];
  // A wild curve can leave the plot by more pixels than SVG can draw.
  const pixels = ([x, y]) => [frame.x(x), Math.max(-1e5, Math.min(frame.y(y), 1e5))];
  const curve = model && !set.classes ? places(set).map(([x], i) => [x, outputs[i]]) : [];

  layer(frame.clipped, "path", "truth").attr("d", lineThrough(set.truth.map(pixels)));
  layer(frame.clipped, "path", "curve").attr("d", lineThrough(curve.map(pixels)));
  drawBoundary(frame, set.classes ? outputs : []);
  if (pointsOn.get(frame) !== points) drawPoints(frame, points);
  pointsOn.set(frame, points);
  frame.over.selectAll(".selected").data(selected ? [selected] : []).join("circle")
    .attr("class", "selected").attr("r", 10)
    .attr("cx", ([x]) => frame.x(x)).attr("cy", ([, y]) => frame.y(y));

  const shown = `degree ${state.degree}, ${state.penalty === "l1" ? "L1, " : ""}` +
    `λ = ${exact(fit?.substitute ?? state.lambda)}`;
  const sample = state.sample > 1 ? `sample ${state.sample} of ${set.samples}` : "";
  const which = state.points ? "edited" : sample;
  const count = `${points.length} point${points.length === 1 ? "" : "s"}`;
  view.describe({
    title: set.classes ? "Boundary" : "Fit",
    detail: [fit?.substitute && "no best fit at λ = 0", count, which].filter(Boolean).join(", "),
    legend: set.classes
      ? [["cross", set.classes[1]], ["ring", set.classes[0]], ["green", shown]]
      : [["solid", shown], ...(set.truth.length ? [["dashed", "true curve"]] : [])],
    alt: `${set.title}: ${count}` + (fit ? `, and the fit at ${shown}.` : "."),
    stale: !fit,
  });
}
