// A line through points. d3-shape would draw the same, but adds 4 KB to each bundle that has it.

/**
 * The `d` of a path that joins the points in order.
 * @param {([number, number] | null)[]} points in pixels; null leaves a gap
 * @param {number} decimals
 * @returns {string | null} null if there is nothing to draw
 */
export function lineThrough(points, decimals = 3) {
  const scale = 10 ** decimals;
  const moves = points.map((point, k) => {
    if (!point) return "";
    const place = point.map((pixels) => Math.round(pixels * scale) / scale).join();
    if (points[k - 1]) return `L${place}`;
    // A point on its own is closed, so that a round cap shows it as a dot.
    return points[k + 1] ? `M${place}` : `M${place}Z`;
  });
  return moves.join("") || null;
}
