// The practice page: the exercises, the tally of those passed, and training with them.
import { CHECK, setUpExercise, solutionIn } from "./practice/exercise.js";
import { Runner } from "./practice/runner.js";
import { setUpTraining } from "./practice/training.js";
import { watch } from "./progress/store.js";
import { download } from "./site/dom.js";

const sections = [...document.querySelectorAll("[data-exercise]")];
const solutions = sections.map(solutionIn);
const runner = new Runner(document.querySelector("#python-status"), [CHECK, {
  name: sections[0].id,
  code: solutions[0],
  given: [],
}]);
const exercises = sections.map((section, k) =>
  setUpExercise(section, { runner, given: solutions.slice(0, k), onChange: showProgress })
);
const works = exercises.map(({ work }) => work);
const showTraining = setUpTraining(document.querySelector("#training"), runner, works);

function showProgress() {
  for (const { name, passed } of works) {
    document.querySelector(`#overview [href="#${name}"]`).parentElement
      .classList.toggle("passed", passed);
  }
  const count = works.filter(({ passed }) => passed).length;
  document.querySelector("#tally").textContent = `${count} of ${works.length} passed`;
  showTraining();
}

function downloadCode() {
  const parts = works.map(({ name, code, passed }) =>
    `# ${name}: ${passed ? "passed" : "not passed yet"}\n${code.trimEnd()}\n`
  );
  download("my_exercises.py", ["import numpy as np\n", ...parts].join("\n\n"));
}

for (const button of document.querySelectorAll(".download")) button.onclick = downloadCode;
for (const button of document.querySelectorAll(".stop")) button.onclick = () => runner.stop();
watch(() => exercises.forEach(({ refresh }) => refresh()));
addEventListener("beforeunload", (event) => {
  if (works.some(({ saved }) => !saved)) event.preventDefault();
});
showProgress();
document.querySelector("main").classList.add("ready");
