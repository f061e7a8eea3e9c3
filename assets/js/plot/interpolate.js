// assets/bundle.js gives d3-scale this in place of d3-interpolate, whose colour spaces would add
// 6 KB to each page with a plot. The site's scales only ever turn numbers into pixels.

/**
 * @param {number} start
 * @param {number} end
 * @returns {(share: number) => number} the number that lies this share of the way between them
 */
export function interpolate(start, end) {
  if (typeof start !== "number" || typeof end !== "number") unsupported();
  return (share) => start * (1 - share) + end * share;
}

/** @returns {never} */
function unsupported() {
  throw new Error("This kind of scale needs d3-interpolate, which assets/bundle.js leaves out.");
}

export {
  interpolate as interpolateNumber,
  unsupported as interpolateRound,
  unsupported as piecewise,
};
