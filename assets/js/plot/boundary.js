import { contours } from "d3-contour";
import { layer } from "./frame.js";

// Each class's colour deepens where the model gives it more than these probabilities.
const SURE = [0.65, 0.9].map((p) => Math.log(p / (1 - p)));

/**
 * Draw the curve where the probability is 0.5, and shade each side by how sure the model is.
 * @param {import("./frame.js").Frame} frame
 * @param {number[] | Float64Array} logits on an n × n grid, n odd, that spans both axes evenly:
 *   row by row from the bottom, as `np.meshgrid` and `ravel` give it. Empty to draw nothing
 */
export function drawBoundary(frame, logits) {
  const n = Math.sqrt(logits.length);
  const group = layer(frame.clipped, "g", "decision");
  if (n === 0) return void group.selectChildren().remove();

  // The shading is faint, so every other row and column is enough for it.
  const half = (n + 1) / 2;
  const coarse = new Float64Array(half ** 2)
    .map((_, k) => logits[2 * n * Math.floor(k / half) + 2 * (k % half)]);
  const sides = { accepted: coarse, rejected: coarse.map((z) => -z) };
  for (const [name, values] of Object.entries(sides)) {
    layer(group, "g", name)
      .attr("fill", `var(--${name})`)
      .attr("fill-opacity", 0.065)
      .selectAll("path")
      .data(SURE)
      .join("path")
      .attr("d", (level) => above(frame, values, level));
  }
  layer(group, "path", "boundary")
    .attr("d", above(frame, logits, 0))
    .attr("fill", "none")
    .attr("stroke", "var(--green)")
    .attr("stroke-width", 2.2)
    .attr("stroke-linejoin", "round");
}

/**
 * @param {import("./frame.js").Frame} frame
 * @param {number[] | Float64Array} values on a square grid
 * @param {number} level
 * @returns {string} the path round the values above this level
 */
function above({ width, height }, values, level) {
  const n = Math.sqrt(values.length);
  // d3 puts value i at i + 0.5, and closes each ring outside the grid, where it is clipped.
  const tenths = (share, size) => Math.round(10 * share * size) / 10;
  const pixel = ([i, j]) =>
    `${tenths((i - 0.5) / (n - 1), width)},${tenths(1 - (j - 0.5) / (n - 1), height)}`;
  return contours().size([n, n]).contour(values, level).coordinates.flat()
    .map((ring) => `M${ring.map(pixel).join("L")}Z`).join("");
}
