const english = (options) => {
  const { format } = new Intl.NumberFormat("en", { signDisplay: "negative", ...options });
  return (value) => format(value).replace("-", "−");
};
const threeDigits = english({ minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
const whole = english({ maximumFractionDigits: 0 });
const decimals = english({ maximumFractionDigits: 4 });
const scientific = english({ notation: "scientific", maximumSignificantDigits: 2 });

/** A value that was chosen, such as λ or a tick. @type {(value: number) => string} */
export const exact = english({ maximumFractionDigits: 6 });

/** A tick with little room. @type {(value: number) => string} */
export const short = english({ notation: "compact" });

/**
 * A value that was computed.
 * @param {number} value
 * @returns {string}
 */
export function rounded(value) {
  const size = Math.abs(value);
  if (size >= 1e7) return scientific(value);
  return size >= 100 ? whole(value) : size >= 0.01 ? threeDigits(value) : decimals(value);
}

/**
 * @param {number[]} term the features that it multiplies, such as [0, 0, 1]
 * @param {boolean} two whether there are two features
 * @returns {string} such as x₁²x₂
 */
export function termName(term, two) {
  const raised = (power) => power === 1 ? "" : `${power}`.replace(/\d/g, (d) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[d]);
  return (two ? ["x₁", "x₂"] : ["x"])
    .map((name, j) => [name, term.filter((feature) => feature === j).length])
    .map(([name, power]) => power ? name + raised(power) : "").join("");
}
