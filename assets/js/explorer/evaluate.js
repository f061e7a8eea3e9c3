// A fitted model's output across the plot.

const CURVE_STEPS = 400;
const GRID_STEPS = 80;

/** The features depend on the points and the degree, so a move of λ can use them again. */
const featuresOf = new WeakMap();

/**
 * @param {object} set
 * @returns {number[][]} each [x] along a curve, or each [x1, x2] of a grid, row by row
 */
export function places(set) {
  const across = ({ domain: [low, high] }, steps) =>
    Array.from({ length: steps + 1 }, (_, i) => low + (high - low) * i / steps);
  if (!set.classes) return across(set.x, CURVE_STEPS).map((x) => [x]);
  const columns = across(set.x, GRID_STEPS);
  return across(set.y, GRID_STEPS).flatMap((x2) => columns.map((x1) => [x1, x2]));
}

/**
 * @param {object} set
 * @param {{solution: object, fit: object}} model
 * @returns {Float64Array} w·x + b at each of the set's places
 */
export function evaluate(set, { solution, fit: { w, b } }) {
  if (!featuresOf.has(solution)) {
    featuresOf.set(solution, standardizedPowers(places(set), solution));
  }
  const columns = featuresOf.get(solution);
  const outputs = new Float64Array(columns[0].length).fill(b);
  columns.forEach((column, j) => {
    for (let i = 0; i < outputs.length; i++) outputs[i] += w[j] * column[i];
  });
  return outputs;
}

/** @returns {Float64Array[]} a column for each term, of zeros if it never varied in training */
function standardizedPowers(rows, { terms, mean, deviation }) {
  return terms.map((term, j) => {
    const column = new Float64Array(rows.length);
    for (let i = 0; deviation[j] > 0 && i < rows.length; i++) {
      let power = 1;
      for (const feature of term) power *= rows[i][feature];
      column[i] = (power - mean[j]) / deviation[j];
    }
    return column;
  });
}
