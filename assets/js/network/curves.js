// The two plots against the step: training and validation, and the size of the weights.
import { least, max } from "d3-array";
import { layer } from "../plot/frame.js";
import { lineThrough } from "../plot/line.js";
import { count, setting } from "./words.js";

/** A longer run is thinned to about this many frames. */
const MOST_VERTICES = 500;
const LABEL_PIXELS = 6.5; // for each letter

const CURVES = {
  moons: {
    title: "Log-loss",
    names: ["Training", "Validation"],
    format: (loss) => loss.toFixed(2),
    y: (frames) => ({ domain: [0, roundUp(1.2 * max(frames, (f) => f.validation), 1)] }),
  },
  addition: {
    title: "Sums right",
    names: ["Seen", "Hidden"],
    format: percent,
    y: () => ({ domain: [-0.03, 1.25], ticks: [0, 0.5, 1], format: percent }),
  },
};

/**
 * @param {import("../plot/view.js").View} view
 * @param {import("./showing.js").Showing} showing
 */
export function drawCurves(view, showing) {
  const { run, frames, frame } = showing;
  const { title, names, format, y } = CURVES[run.data];
  const axes = plot(view, showing, ["training", "validation"], { y: y(run.frames) });
  drawLabels(axes, showing);
  const best = run.data === "moons" ? [least(frames, (each) => each.validation)] : [];
  layer(axes.over, "g", "best").selectAll("path").data(best).join("path")
    .attr("d", "M0,-6L6,0L0,6L-6,0Z")
    .attr(
      "transform",
      ({ step, validation }) => `translate(${axes.x(step)},${axes.y(validation)})`,
    );
  const readings = [frame.training, frame.validation].map((v, k) => `${names[k]} ${format(v)}`);
  view.describe({
    title,
    detail: "",
    legend: [
      ["dashed training", readings[0]],
      ["solid validation", readings[1]],
      ...best.map(({ validation }) => ["diamond", `Best ${format(validation)}`]),
    ],
    alt: `${title} against the step. At step ${count(frame.step)}: ${readings.join(", ")}.`,
    stale: false,
  });
}

/**
 * @param {import("../plot/view.js").View} view
 * @param {import("./showing.js").Showing} showing
 */
export function drawSize(view, showing) {
  const top = roundUp(max(showing.run.frames, ({ size }) => size), 20);
  plot(view, showing, ["size"], {
    y: { domain: [0, top], ticks: [0, top / 2, top] },
    label: "Step",
  });
  const size = showing.frame.size.toFixed(1);
  view.describe({
    title: "Size of the weights",
    detail: `√Σw² = ${size}`,
    legend: [],
    alt: `The size of the weights against the step. It is ${size}.`,
    stale: false,
  });
}

/** @returns {import("../plot/frame.js").Frame} */
function plot(view, { run, frames, frame, marks }, keys, { y, label }) {
  const reach = Math.max(run.frames.at(-1).step, 1.25 * (marks.at(-1)?.step ?? 0));
  const domain = [0, roundUp(reach, 300 * run.experiment.stride)];
  const axes = view.drawAxes({ x: { domain, label }, y, left: 40 });
  const skip = 2 ** Math.max(Math.ceil(Math.log2(frames.length / MOST_VERTICES)), 0);
  const kept = frames.filter((_, k) => k % skip === 0 || k === frames.length - 1);
  layer(axes.clipped, "g", "marks").selectAll("path").data(marks).join("path")
    .attr("d", ({ step }) => `M${axes.x(step)},0V${axes.height}`);
  for (const key of keys) {
    const points = kept.map((each) => [axes.x(each.step), axes.y(each[key])]);
    layer(axes.clipped, "path", key).attr("d", lineThrough(points, 1));
  }
  layer(axes.over, "g", "current").selectAll("circle").data(keys).join("circle")
    .attr("class", (key) => key)
    .attr("r", 4.5)
    .attr("cx", axes.x(frame.step))
    .attr("cy", (key) => axes.y(frame[key]));
  return axes;
}

/** Name the marks, on three rows. Where there is no room, the older one goes unnamed. */
function drawLabels(axes, { run, marks }) {
  const freeUpTo = Array(3).fill(axes.width);
  const labels = marks.toReversed().flatMap((mark) => {
    const text = setting(run.experiment, mark);
    const width = LABEL_PIXELS * text.length;
    const x = Math.min(axes.x(mark.step) + 4, axes.width - width);
    const row = freeUpTo.findIndex((edge) => x + width <= edge);
    if (row < 0) return [];
    freeUpTo[row] = x - 4;
    return [{ text, x, row }];
  });
  layer(axes.over, "g", "mark-labels").selectAll("text").data(labels).join("text")
    .attr("x", ({ x }) => x)
    .attr("y", ({ row }) => 9 + 14 * row)
    .text(({ text }) => text);
}

/** An axis grows in jumps, so that it stands still between them. */
function roundUp(value, smallest) {
  let top = smallest;
  for (let k = 0; top < value; k++) top *= k % 2 ? 4 / 3 : 3 / 2;
  return top;
}

/** @type {(share: number) => string} */
function percent(share) {
  return `${Math.round(100 * share)}%`;
}
