import { contours } from "d3-contour";
import { layer } from "./frame.js";

// Each class's colour deepens where the model gives it more than these probabilities.
const SURE = [0.65, 0.9].map((p) => Math.log(p / (1 - p)));

/**
 * Draw the curve where the probability is 0.5, and shade each side by how sure the model is.
 * @param {import("./frame.js").Frame} frame
 * @param {number[] | Float64Array} logits on an even n × n grid that spans both axes, ends included:
 *   row by row from the bottom, as `np.meshgrid` and `ravel` give it. Empty to draw nothing
 */
export function drawBoundary(frame, logits) {
  const n = Math.sqrt(logits.length);
  const group = layer(frame.clipped, "g", "decision");
  if (n === 0) return void group.selectChildren().remove();

  // d3 puts value i at i + 0.5, and closes each ring outside the grid, where it is clipped.
  const tenths = (share, size) => Math.round(10 * share * size) / 10;
  const pixel = ([i, j]) =>
    `${tenths((i - 0.5) / (n - 1), frame.width)},${tenths(1 - (j - 0.5) / (n - 1), frame.height)}`;
  const { contour } = contours().size([n, n]);
  const above = (values, level) =>
    contour(values, level).coordinates.flat()
      .map((ring) => `M${ring.map(pixel).join("L")}Z`).join("");

  const sides = { accepted: logits, rejected: logits.map((z) => -z) };
  for (const [name, values] of Object.entries(sides)) {
    layer(group, "g", name)
      .attr("fill", `var(--${name})`)
      .attr("fill-opacity", 0.065)
      .selectAll("path")
      .data(SURE)
      .join("path")
      .attr("d", (level) => above(values, level));
  }
  layer(group, "path", "boundary")
    .attr("d", above(logits, 0))
    .attr("fill", "none")
    .attr("stroke", "var(--green)")
    .attr("stroke-width", 2.2)
    .attr("stroke-linejoin", "round");
}
