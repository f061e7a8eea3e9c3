// Questions already answer by unfolding. This remembers how each went, and tells a screen reader.
import { read, write } from "../progress/store.js";
import { element } from "./dom.js";

export function setUpQuestions() {
  for (const question of document.querySelectorAll(".question")) {
    const saved = read("question", question.id);
    if (saved) question.dataset.lastTime = saved.result;
    if (question.querySelector(".option")) setUpChoice(question);
    else setUpOpen(question);
  }
}

/**
 * @param {HTMLElement} question
 * @param {boolean} right
 */
function record(question, right) {
  write("question", question.id, { result: right ? "right" : "missed" });
  question.dataset.answered = "";
  question.dispatchEvent(new Event("answered", { bubbles: true }));
}

/**
 * Put a question back as it was before it was answered.
 * @param {HTMLElement} question
 */
export function askAgain(question) {
  delete question.dataset.answered;
  delete question.dataset.lastTime;
  for (const details of question.querySelectorAll("details")) details.open = false;
  for (const button of question.querySelectorAll(".self-check button")) {
    button.ariaPressed = "false";
  }
}

/** @param {HTMLElement} question */
function setUpChoice(question) {
  const options = [...question.querySelectorAll(".option")];
  const status = element("p", { className: "visually-hidden", role: "status" });
  question.append(status);
  for (const option of options) {
    option.querySelector("summary").addEventListener("click", () => {
      if (option.open) return;
      for (const other of options) other.open = false;
      status.textContent = option.querySelector(".verdict").textContent;
      // Only the first pick counts: finding the answer by elimination is not knowing it.
      if (!("answered" in question.dataset)) record(question, option.dataset.correct === "true");
    });
  }
}

/** @param {HTMLElement} question */
function setUpOpen(question) {
  const buttons = [["I had it", true], ["Ask me again", false]].map(([label, right]) => {
    const button = element("button", { className: "button", ariaPressed: "false" }, label);
    button.addEventListener("click", () => {
      for (const other of buttons) other.ariaPressed = String(other === button);
      record(question, right);
    });
    return button;
  });
  question.querySelector(".feedback").append(element("p", { className: "self-check" }, ...buttons));
}
