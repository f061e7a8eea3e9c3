// The home page: what is done, and where to continue.
import { read, watch } from "./progress/store.js";

/**
 * @param {HTMLElement} stop an item of the path
 * @returns {{done: number, total: number, missed: number, noun: string, reached?: string}}
 *   `reached` is the id of the furthest question or exercise that is done
 */
function progressAt(stop) {
  const saved = (kind, ids) =>
    ids.split(" ").filter(Boolean).map((id) => ({ ...read(kind, id), id }));
  const answers = saved("question", stop.dataset.questions);
  const exercises = saved("exercise", stop.dataset.exercises);
  const done = [...answers, ...exercises].filter(({ result, passed }) => result || passed);
  return {
    done: done.length,
    reached: done.at(-1)?.id,
    total: answers.length + exercises.length,
    missed: answers.filter(({ result }) => result === "missed").length,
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
  const next = unfinished.find(({ done }) => done) ?? unfinished[0];
  if (!stops.some(({ done }) => done)) Object.assign(start, fresh);
  else if (next) {
    const { href, text } = next.item.querySelector("a");
    Object.assign(start, { href, hash: next.reached ?? "", textContent: `Continue: ${text}` });
  } else Object.assign(start, { href: "review.html", textContent: "All done. Keep it fresh" });
}

watch(show);
show();
