// An experiment as a URL's query. docs/explorer.md gives the format.
import { opening } from "./store.js";

const MAX_LENGTH = 8000;

export class LinkError extends Error {}

/**
 * @param {import("./store.js").State} state
 * @returns {string}
 */
export function toQuery({ data, degree, lambda, sample, points }) {
  return `?data=${data}&degree=${degree}&lambda=${lambda}` +
    (sample > 1 ? `&sample=${sample}` : "") +
    (points ? `&points=${points.join(";")}` : "");
}

/**
 * @param {string} query
 * @param {object} config
 * @returns {import("./store.js").State}
 * @throws {LinkError} whose message says what is wrong, and quotes nothing from the link
 */
export function fromQuery(query, config) {
  need(query.length <= MAX_LENGTH, `it is longer than ${MAX_LENGTH} characters`);
  const given = new URLSearchParams(query);
  const data = given.get("data") ?? config.data;
  need(Object.hasOwn(config.sets, data), "it names a data set that the explorer does not have");
  const set = config.sets[data];
  const state = opening(config, data);
  for (const key of ["degree", "lambda", "sample"]) {
    if (given.has(key)) state[key] = toNumber(given.get(key));
  }
  for (const [key, most] of [["degree", set.maxDegree], ["sample", set.samples]]) {
    const fits = Number.isInteger(state[key]) && state[key] >= 1 && state[key] <= most;
    need(fits, `its ${key} is not a whole number from 1 to ${most}`);
  }
  need(config.lambdas.includes(state.lambda), "its λ is not one of the slider's values");
  if (given.has("points")) state.points = toPoints(given.get("points"), set, config.maxPoints);
  return state;
}

/** @returns {number[][]} */
function toPoints(text, set, most) {
  const points = text ? text.split(";").map((point) => point.split(",").map(toNumber)) : [];
  need(points.length <= most, `it has more than ${most} points`);
  const within = (value, { domain }) => value >= domain[0] && value <= domain[1];
  for (const [x, y, ...label] of points) {
    const labelled = set.classes ? ["0", "1"].includes(label.join()) : label.length === 0;
    need(labelled && within(x, set.x) && within(y, set.y), "a point is damaged or off the plot");
  }
  return points;
}

/** Only plain decimals, and few enough that no power of them underflows. */
function toNumber(text) {
  return /^-?\d+(\.\d{1,6})?$/.test(text) ? Number(text) : NaN;
}

function need(holds, problem) {
  if (!holds) throw new LinkError(problem);
}
