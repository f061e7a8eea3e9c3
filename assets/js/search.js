// The search engine, which the search box downloads when it first opens.
import { searcher } from "./search/ranking.js";
import { siteUrl } from "./site/dom.js";

/** @returns {Promise<(query: string) => import("./search/ranking.js").Found>} */
export async function loadSearch() {
  return searcher(await (await fetch(siteUrl("search-index.json"))).json());
}
