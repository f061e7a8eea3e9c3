// The review page: one question at a time, missed ones first, then unseen, then the longest ago.
import { setUpProgressControls } from "./progress/controls.js";
import { read, watch } from "./progress/store.js";
import { element } from "./site/dom.js";
import { askAgain } from "./site/questions.js";

const box = document.querySelector("#review-questions");
const questions = [...box.querySelectorAll(".question")];
const lesson = document.querySelector("#review-lesson");
const showAll = document.querySelector("#review-all");
const next = document.querySelector("#review-next");
const STANDINGS = { missed: "Missed last time", unseen: "New to you", right: "Right last time" };

let queue = [];
let place = 0;

/**
 * @param {HTMLElement} question
 * @returns {"missed" | "unseen" | "right"}
 */
function standing(question) {
  return read("question", question.id)?.result ?? "unseen";
}

function startRound() {
  const rank = (question) => Object.keys(STANDINGS).indexOf(standing(question));
  const time = (question) => read("question", question.id)?.at ?? 0;
  queue = questions
    .filter((question) => !lesson.value || question.dataset.lesson === lesson.value)
    .sort((a, b) => rank(a) - rank(b) || time(a) - time(b));
  place = 0;
  queue.forEach(askAgain);
  box.append(...queue);
  show();
  tally();
}

function show() {
  for (const question of questions) {
    const due = showAll.checked ? queue.includes(question) : question === queue[place];
    question.classList.toggle("due", due);
  }
  document.querySelector("#review-place").textContent = showAll.checked
    ? `${queue.length} questions`
    : `${place + 1} of ${queue.length} · ${STANDINGS[standing(queue[place])]}`;
  next.hidden = showAll.checked;
  next.textContent = place + 1 < queue.length ? "Next question" : "Start another round";
}

function tally() {
  for (const name of Object.keys(STANDINGS)) {
    const count = queue.filter((question) => standing(question) === name).length;
    document.querySelector(`#count-${name}`).textContent = count;
  }
}

for (const title of new Set(questions.map((question) => question.dataset.lesson))) {
  lesson.append(element("option", {}, title));
}
lesson.addEventListener("change", startRound);
showAll.addEventListener("change", show);
box.addEventListener("answered", tally);
next.addEventListener("click", () => {
  place += 1;
  if (place < queue.length) show();
  else startRound();
  queue[place].tabIndex = -1;
  queue[place].focus({ preventScroll: true });
  document.querySelector("#review-place").scrollIntoView({ block: "nearest" });
});
watch(tally);
setUpProgressControls(document.querySelector("#progress-controls"), startRound);
// A one-page render can come before any lesson has been built.
if (questions.length) startRound();
document.body.classList.add("review-ready");
