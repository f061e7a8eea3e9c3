// Rank the course's sections against a query. Nothing here needs a page.
import { termFinder } from "./glossary.js";
import { likeness } from "./likeness.js";
import { Shelf } from "./shelf.js";
import { speller } from "./spelling.js";
import { alike, isAsking, sentences, split, stems } from "./words.js";

/**
 * @typedef {import("./glossary.js").Term} Term
 * @typedef {import("./shelf.js").Idea} Idea
 * @typedef {{url: string, page: string, heading: string, excerpt: string}} Hit
 * @typedef {{hits: Hit[], terms: Term[], corrected?: string}} Found
 *   `terms` are those that the whole query names; `corrected` is the query with its spelling mended
 */

/**
 * @typedef {object} Section
 * @property {string} url
 * @property {string} page its page's title
 * @property {string} heading
 * @property {string} text
 * @property {string[]} asked what learners come here to ask, which count as further headings
 * @property {string} questions the review questions that it answers
 */

const MOST_HITS = 8;
const ASIDES = /^labs\/.*#|#(what-comes-next|further-reading)$/;
// A glossary term is what a query is about, even if it is on every page, as λ is. So it counts as
// no commoner than a word in about one section in twelve. This and WORTH were set on tuning.tsv.
const LEAST_RARITY_OF_TERM = 2.5;
const WORTH = {
  // A section's score adds how well the query fits each of these.
  text: 1,
  headings: 0.5,
  bestHeading: 0.7,
  sameHeading: 1, // a heading that asks the same, and no more
  bestSentence: 0.5,
  page: 0.3,
  taught: 0.3, // the terms for which the glossary sends readers here
  // The parts of a query, beside a plain word at 1.
  likeWord: 0.6, // "large" for "big"
  wordOfTerm: 0.4, // "rate" in "learning rate"
  pair: 0.3, // two words side by side
  asking: 0.15, // "why"
  // A lab's section or a summary, beside the section that teaches.
  aside: 0.75,
};

// A text is shelved under three kinds of key: stems, pairs of stems, and glossary terms.
const pairs = (words) => words.slice(1).map((word, k) => `${words[k]}+${word}`);
const keyOf = (term) => `=${term.name}`;
const isTermKey = (key) => key.startsWith("=");
const tellingOf = (words) => words.filter((word) => !isAsking(word));
const pageOf = (url) => url.split("#")[0];

/**
 * @param {{sections: Section[], terms: Term[]}} course the content of search-index.json
 * @returns {(query: string) => Found}
 */
export function searcher({ sections, terms }) {
  const findTerms = termFinder(terms);
  const keys = (text) => {
    const words = stems(text);
    return [...words, ...pairs(words), ...findTerms(words).map(({ term }) => keyOf(term))];
  };
  const taught = sections.map(({ url }) => terms.filter((term) => term.url === url));
  const headings = sections.map(({ heading, asked }) => [heading, ...asked.flatMap(sentences)]);
  const lines = sections.map(({ text, questions }, k) => [
    ...headings[k],
    ...sentences(text),
    ...sentences(questions),
    ...taught[k].map(({ name, also, meaning }) => [name, ...also, meaning].join(", ")),
  ]);
  const spell = speller(lines.flat().join(" "));

  const keyed = lines.map((texts) => texts.map(keys));
  const keyedHeadings = keyed.map((texts, k) => texts.slice(0, headings[k].length));
  const pages = [...new Set(sections.map(({ url }) => pageOf(url)))];
  const onPage = (page) => keyed.filter((_, k) => pageOf(sections[k].url) === page).flat(2);
  const whole = (groups) => new Shelf(groups.map((texts) => [texts.flat()]));
  const shelves = {
    text: whole(keyed),
    headings: whole(keyedHeadings),
    bestHeading: new Shelf(keyedHeadings),
    bestSentence: new Shelf(keyed),
    taught: new Shelf(taught.map((here) => [here.map(keyOf)])),
  };
  const pageShelf = new Shelf(pages.map((page) => [onPage(page)]));
  const wholeHeadings = headings.map((texts) =>
    texts.map((text) => ({ words: tellingOf(stems(text)), keys: keys(text) }))
  );

  /**
   * @param {Idea} idea
   * @returns {Idea} worth more the rarer it is
   */
  function weigh(idea) {
    const least = [...idea.keys.keys()].some(isTermKey) ? LEAST_RARITY_OF_TERM : 0;
    return { ...idea, worth: idea.worth * Math.max(least, shelves.text.rarity(idea)) };
  }

  /** @param {{telling: Idea[], others: Idea[]}} ideas */
  function scores(ideas) {
    const telling = ideas.telling.map(weigh);
    const weighed = [...telling, ...ideas.others.map(weigh)];
    const fits = Object.entries(shelves).map(([name, shelf]) => [WORTH[name], shelf.fit(weighed)]);
    const closest = (here) => Math.max(...here.map((heading) => likeness(heading, telling)));
    fits.push([WORTH.sameHeading, wholeHeadings.map(closest)]);
    const pageFit = pageShelf.fit(weighed);
    return sections.map(({ url }, k) => {
      const own = fits.reduce((sum, [worth, fit]) => sum + worth * fit[k], 0);
      const total = own && own + WORTH.page * pageFit[pages.indexOf(pageOf(url))];
      return ASIDES.test(url) ? WORTH.aside * total : total;
    });
  }

  return (query) => {
    const typed = split(query);
    const spelled = typed.map((word, k) => spell(word, k === typed.length - 1));
    const words = stems(spelled.join(" "));
    const mentions = findTerms(words);
    const telling = tellingOf(words);
    const named = mentions.filter(({ length }) => length >= telling.length).map(({ term }) => term);
    const defines = ({ url }) => Number(named.some((term) => term.url === url));
    const hits = scores(ideasIn(words, mentions)).map((score, k) => ({ ...sections[k], score }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => defines(b) - defines(a) || b.score - a.score)
      .slice(0, MOST_HITS)
      .map(({ url, page, heading, text }) => (
        { url, page, heading, excerpt: excerpt(text, telling) }
      ));
    const mended = spelled.some((word, k) => !word.startsWith(typed[k]));
    return { hits, terms: named, corrected: mended ? spelled.join(" ") : undefined };
  };
}

/**
 * @param {string[]} words the query's stems
 * @param {import("./glossary.js").Mention[]} mentions
 * @returns {{telling: Idea[], others: Idea[]}} each thing that the query speaks of, with the keys
 *   that would express it: its telling words, and then its asking words, longer terms and pairs
 */
function ideasIn(words, mentions) {
  const ofWord = (word, k) => {
    const here = mentions.filter(({ start, length }) => start <= k && k < start + length);
    const names = here.filter(({ length }) => length === 1).map(({ term }) => [keyOf(term), 1]);
    const keys = new Map([
      ...alike(word).map((like) => [like, WORTH.likeWord]),
      [word, 1],
      ...names,
    ]);
    const isPart = here.length > names.length;
    return { keys, worth: isAsking(word) ? WORTH.asking : isPart ? WORTH.wordOfTerm : 1 };
  };
  const only = (key, worth) => ({ keys: new Map([[key, 1]]), worth });
  const ofWords = words.map(ofWord);
  return {
    telling: ofWords.filter((_, k) => !isAsking(words[k])),
    others: [
      ...ofWords.filter((_, k) => isAsking(words[k])),
      ...mentions.filter(({ length }) => length > 1).map(({ term }) => only(keyOf(term), 1)),
      ...pairs(words).map((pair) => only(pair, WORTH.pair)),
    ],
  };
}

/**
 * @param {string} text
 * @param {string[]} words stems
 * @returns {string} a line or two, from the sentence that has the most of the words
 */
function excerpt(text, words) {
  const all = sentences(text);
  const counts = all.map(stems).map((has) => words.filter((word) => has.includes(word)).length);
  const rest = all.slice(counts.indexOf(Math.max(...counts))).join(" ");
  return rest.length > 160 ? `${rest.slice(0, rest.lastIndexOf(" ", 150))}…` : rest;
}
