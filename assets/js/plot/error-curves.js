// Training and validation error against λ, or against any other setting. Styled by css/plot.css.
import { layer } from "./frame.js";
import { lineThrough } from "./line.js";

const DIAMOND = "M0,-7.5 7.5,0 0,7.5 -7.5,0Z";
const DOT = "M-4,0a4,4 0 1 0 8,0a4,4 0 1 0-8,0";
const OFF_THE_TOP = "M0,-7 6,4H-6Z";

/**
 * @param {import("./frame.js").Frame} frame
 * @param {object} curves
 * @param {number[]} curves.at where on the horizontal axis each error stands
 * @param {(number | null)[]} [curves.training] null leaves a gap
 * @param {(number | null)[]} [curves.validation]
 * @param {number} [curves.best] the index of the validation error to mark with a diamond
 * @param {{at: number, training?: number, validation?: number | null}} [curves.now] a line at the
 *   current setting, with a dot at each error, or a triangle if that is off the top
 */
export function drawErrorCurves(frame, { at, training = [], validation = [], best, now }) {
  const top = frame.y.domain()[1];
  const pixels = (error, k) =>
    Number.isFinite(error) ? [frame.x(at[k]), frame.y(Math.min(error, 100 * top))] : null;
  const place = (x, error) => `translate(${frame.x(x)},${frame.y(Math.min(error, top))})`;
  layer(frame.clipped, "path", "training").attr("d", lineThrough(training.map(pixels)));
  layer(frame.clipped, "path", "validation").attr("d", lineThrough(validation.map(pixels)));
  layer(frame.over, "path", "now").attr("d", now ? `M${frame.x(now.at)},0V${frame.height}` : null);
  layer(frame.over, "g", "best").selectAll("path").data(best === undefined ? [] : [best])
    .join("path")
    .attr("transform", (k) => place(at[k], validation[k]))
    .attr("d", DIAMOND);
  layer(frame.over, "g", "current").selectAll("path")
    .data(["training", "validation"].filter((name) => Number.isFinite(now?.[name])))
    .join("path")
    .attr("class", (name) => name)
    .attr("transform", (name) => place(now.at, now[name]))
    .attr("d", (name) => now[name] > top ? OFF_THE_TOP : DOT);
}
