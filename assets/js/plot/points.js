import { layer } from "./frame.js";

const DOT = "M-4.5,0a4.5,4.5 0 1 0 9,0a4.5,4.5 0 1 0-9,0";
const CLASSES = [
  { d: "M-3.5,0a3.5,3.5 0 1 0 7,0a3.5,3.5 0 1 0-7,0", stroke: "var(--rejected)" },
  { d: "M-3.3,-3.3l6.6,6.6m0,-6.6l-6.6,6.6", stroke: "var(--accepted)" },
];

/**
 * Draw each [x, y] as a dot, and each [x1, x2, class] as a cross (1) or an open circle (0).
 * @param {import("./frame.js").Frame} frame
 * @param {number[][]} points
 */
export function drawPoints(frame, points) {
  layer(frame.over, "g", "points")
    .attr("stroke-width", 1.6)
    .selectAll("path")
    .data(points)
    .join("path")
    .attr("transform", ([x, y]) => `translate(${frame.x(x)},${frame.y(y)})`)
    .attr("d", (point) => CLASSES[point[2]]?.d ?? DOT)
    .attr("stroke", (point) => CLASSES[point[2]]?.stroke ?? "var(--paper)")
    .attr("fill", (point) => point.length > 2 ? "none" : "var(--ink)");
}
