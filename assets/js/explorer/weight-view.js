import { scaleSymlog } from "d3-scale";
import { layer } from "../plot/frame.js";
import { rounded, short, termName } from "./format.js";

/**
 * @param {import("./view.js").View} view
 * @param {import("./scene.js").Scene} scene
 */
export function drawWeights(view, { set, fit, model }) {
  const w = model?.fit.w ?? [];
  const terms = model?.solution.terms ?? [];
  const names = terms.map((term) => termName(term, Boolean(set.classes)));
  const labels = w.map((weight, j) => `${names[j]}: ${rounded(weight)}`);
  // The scale holds still as λ moves, so that shrinking shows. It only grows to fit an outlier.
  const largest = Math.max(1e4 * set.smallWeight, ...w.map(Math.abs));
  const decades = Math.ceil(Math.log10(largest / set.smallWeight) - 1e-9);
  const [middle, top] = [Math.floor(decades / 2), decades].map((d) => set.smallWeight * 10 ** d);
  // With too many terms to name, mark where each degree begins.
  const crowded = w.length > 12;
  const frame = view.drawAxes({
    x: {
      domain: [-0.6, Math.max(w.length, 1) - 0.4],
      ticks: [...terms.keys()].filter((j) => !crowded || !terms[j].includes(1)),
      format: (j) => names[j],
    },
    y: {
      domain: [-top, top],
      scale: scaleSymlog().constant(set.smallWeight),
      ticks: [-top, -middle, 0, middle, top],
      format: short,
    },
  });
  const zero = frame.y(0);
  const width = Math.min(0.72 * (frame.x(1) - frame.x(0)), 40);
  layer(frame.clipped, "path", "zero").attr("d", `M0,${zero}H${frame.width}`);
  layer(frame.over, "g", "bars").selectAll("rect").data(w)
    .join((enter) => enter.append("rect").call((bar) => bar.append("title")))
    .attr("x", (_, j) => frame.x(j) - width / 2)
    .attr("width", width)
    .attr("y", (weight) => Math.min(frame.y(weight), zero))
    .attr("height", (weight) => Math.abs(frame.y(weight) - zero))
    .select("title").text((_, j) => labels[j]);
  layer(frame.over, "g", "values").selectAll("text")
    .data(fit && frame.width / w.length > 44 ? w : [])
    .join("text")
    .attr("x", (_, j) => frame.x(j))
    .attr("y", (weight) => zero + (weight < 0 ? -5 : 14))
    .text(rounded);

  view.describe({
    title: "Weights",
    detail: "log scale" +
      (fit ? `; largest size ${rounded(Math.max(...w.map(Math.abs)))}, b = ${rounded(fit.b)}` : ""),
    legend: [],
    alt: fit ? `The weights. ${labels.join("; ")}.` : "No weights yet.",
    stale: !fit,
  });
}
