// What every page does.
import { setUpPrinting } from "./site/printing.js";
import { setUpQuestions } from "./site/questions.js";
import { setUpSearch } from "./site/search-box.js";
import { setUpThemeButton } from "./site/theme.js";

setUpThemeButton(document.querySelector("#switch-theme"));
setUpSearch(document.querySelector("#open-search"), document.querySelector("#search"));
setUpQuestions();
setUpPrinting();

/** A link to a folded aside, as from a search result, unfolds it. */
function unfoldTarget() {
  document.querySelector("details:target")?.setAttribute("open", "");
}
addEventListener("hashchange", unfoldTarget);
addEventListener("load", unfoldTarget);
