// The home page: what is done, and where to continue.
import { read, watch } from "./progress/store.js";

/**
 * @param {HTMLElement} stop an item of the path
 * @returns {{done: number, total: number, missed: number, noun: string}}
 */
function progressAt(stop) {
  const saved = (kind, ids) => ids.split(" ").filter(Boolean).map((id) => read(kind, id));
  const answers = saved("question", stop.dataset.questions);
  const exercises = saved("exercise", stop.dataset.exercises);
  return {
    done: answers.filter(Boolean).length + exercises.filter((record) => record?.passed).length,
    total: answers.length + exercises.length,
    missed: answers.filter((record) => record?.result === "missed").length,
    noun: exercises.length ? "passed" : "answered",
  };
}

const start = document.querySelector("#continue");
const fresh = { href: start.href, textContent: start.textContent };

function show() {
  const stops = [...document.querySelectorAll(".path > li")]
    .map((item) => ({ item, ...progressAt(item) }))
    .filter(({ total }) => total > 0);
  for (const { item, done, total, missed, noun } of stops) {
    const count = done === total ? `Done: all ${total} ${noun}` : `${done} of ${total} ${noun}`;
    item.querySelector(".done").textContent = done
      ? count + (missed ? `, ${missed} to review` : "")
      : "";
    item.classList.toggle("complete", done === total);
  }
  const unfinished = stops.filter(({ done, total }) => done < total);
  const link = (unfinished.find(({ done }) => done) ?? unfinished[0])?.item.querySelector("a");
  if (!stops.some(({ done }) => done)) Object.assign(start, fresh);
  else if (link) Object.assign(start, { href: link.href, textContent: `Continue: ${link.text}` });
  else Object.assign(start, { href: "review.html", textContent: "All done. Keep it fresh" });
}

watch(show);
show();
