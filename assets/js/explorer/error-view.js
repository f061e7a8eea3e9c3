import { line } from "d3-shape";
import { layer } from "../plot/frame.js";
import { exact, rounded } from "./format.js";

const ZERO = -5; // where λ = 0 stands on the axis of log₁₀ λ

/** @type {(lambda: number) => number} */
export const position = (lambda) => lambda ? Math.log10(lambda) : ZERO;

/**
 * @param {import("./view.js").View} view
 * @param {import("./scene.js").Scene} scene
 */
export function drawErrors(view, { state, set, curves, fit, error, settled }) {
  const { fits = [], validation: { errors = [], best, method, problem } = {} } = curves ?? {};
  // The scale is set by the flat fit at the largest λ. An overfit's error may be far off the top.
  const top = Math.max(1.7 * (fits.at(-1)?.training ?? 0), 1.35 * (errors.at(-1) ?? 0)) || 1;
  const frame = view.drawAxes({
    x: {
      domain: [ZERO - 0.3, 4.2],
      ticks: [ZERO, -2, 0, 2, 4],
      format: (power) => power === ZERO ? "λ = 0" : exact(10 ** power),
    },
    y: { domain: [0, top], label: set.classes ? "Log-loss" : "RMSE" },
  });
  const x = (lambda) => frame.x(position(lambda));
  const path = line((_, k) => x(fits[k].lambda), (value) => frame.y(Math.min(value, 100 * top)))
    .defined((value, k) => value !== null && !fits[k].substitute);
  layer(frame.clipped, "path", "training").attr("d", path(fits.map((each) => each.training)));
  layer(frame.clipped, "path", "validation").attr("d", path(errors));

  const now = x(fit?.substitute ?? state.lambda);
  layer(frame.over, "path", "now").attr("d", `M${now},0V${frame.height}`);
  const lowest = settled && best !== undefined ? [fits[best].lambda] : [];
  layer(frame.over, "g", "best").selectAll("path").data(lowest).join("path")
    .attr("transform", (lambda) => `translate(${x(lambda)},${frame.y(errors[best])})`)
    .attr("d", "M0,-7.5 7.5,0 0,7.5 -7.5,0Z");
  const values = [["training", fit?.training], ["validation", error]];
  layer(frame.over, "g", "current").selectAll("path")
    .data(settled ? values.filter(([, value]) => Number.isFinite(value)) : [])
    .join("path")
    .attr("class", ([name]) => name)
    .attr("transform", ([, value]) => `translate(${now},${frame.y(Math.min(value, top))})`)
    .attr("d", ([, value]) => value > top ? "M0,-7 6,4H-6Z" : "M-4,0a4,4 0 1 0 8,0a4,4 0 1 0-8,0");

  const show = (value) => Number.isFinite(value) ? rounded(value) : settled ? "none" : "…";
  const legend = [
    ["dashed training", `training ${show(fit?.training)}`],
    ["solid validation", `validation ${show(error)}`],
    ...lowest.map((lambda) => ["diamond", `best λ ${exact(lambda)}`]),
  ];
  const validated = method ? `validated ${method}` : problem ? "too few points to validate" : "";
  view.describe({
    title: "Error",
    detail: settled ? validated : "working…",
    legend,
    alt: `Error against λ. Now: ${legend.map(([, words]) => words).join(", ")}.`,
    stale: !settled,
  });
}
