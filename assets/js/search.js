// Rank the sections in search.json against a query.
import MiniSearch from "minisearch";
import { siteUrl } from "./site/dom.js";

/** @typedef {{url: string, page: string, heading: string, excerpt: string}} Hit */

const MOST_HITS = 8;
const FILLER = new Set("a an and between do does i in is it my of or the to vs".split(" "));
// Many headings are questions, so these match often and say little.
const ASKING = new Set("how what when which why mean should".split(" "));
const SPELLED = { "λ": "lambda", "α": "alpha", "σ": "sigma", "τ": "tau", "sklearn": "scikit" };

/**
 * @param {string} term
 * @returns {string | null} the form that is indexed, so that "weights" finds "weight"
 */
function processTerm(term) {
  const word = term.toLowerCase();
  if (FILLER.has(word)) return null;
  if (Object.hasOwn(SPELLED, word)) return SPELLED[word];
  return word.replace(/is(e|ed|ing|ation)$/, "iz$1").replace(/(?<=\w{3})(ing|ed|es|s|e)$/, "");
}

/**
 * @param {string} text
 * @param {string[]} terms
 * @returns {string} a line or two from around the longest term
 */
function excerpt(text, terms) {
  const longest = terms.reduce((a, b) => (b.length > a.length ? b : a));
  const start = text.lastIndexOf(" ", text.toLowerCase().indexOf(longest) - 40) + 1;
  return `${start ? "…" : ""}${text.slice(start, start + 150)}…`;
}

/** @returns {Promise<(query: string) => Hit[]>} */
export async function loadSearch() {
  const sections = await (await fetch(siteUrl("search.json"))).json();
  const index = new MiniSearch({
    idField: "url",
    fields: ["heading", "text"],
    storeFields: ["url", "page", "heading", "text"],
    processTerm,
    searchOptions: {
      boost: { heading: 5 },
      boostTerm: (term) => ASKING.has(term) ? 0.1 : 1,
      prefix: (term) => term.length > 2,
      fuzzy: (term) => term.length > 5 && 1,
    },
  });
  index.addAll(sections);
  return (query) =>
    index.search(query).slice(0, MOST_HITS).map(({ url, page, heading, text, terms }) => (
      { url, page, heading, excerpt: excerpt(text, terms) }
    ));
}
