// What the learner has written for one exercise, kept in step with storage and with other tabs.
import { read, write } from "../progress/store.js";

export class Work {
  /** Whether storage took the last change. */
  saved = true;
  /** The code that has passed, so that undoing an edit brings the pass back. */
  #passing = new Set();

  /**
   * @param {string} name
   * @param {string} stub
   */
  constructor(name, stub) {
    this.name = name;
    this.stub = stub;
    this.load();
  }

  /** @returns {boolean} */
  get passed() {
    return this.#passing.has(this.code);
  }

  /** Take up what storage holds. */
  load() {
    const record = read("exercise", this.name);
    this.code = record?.code ?? this.stub;
    this.previous = record?.previous ?? null;
    this.#note(this.code, record?.passed);
  }

  /** @param {string} code */
  edit(code) {
    const known = this.code;
    this.load();
    // Another tab wrote something that this one has not shown yet.
    const unseen = ![known, code, this.stub].includes(this.code);
    this.#store(code, unseen ? this.code : this.previous);
  }

  reset() {
    this.load();
    if (this.code !== this.stub) this.#store(this.stub, this.code);
  }

  /** Swap the code with the previous code, so that neither is lost. */
  restore() {
    this.load();
    if (this.previous === null) return;
    this.#store(this.previous, this.code === this.stub ? null : this.code);
  }

  /**
   * @param {string} code what was checked, which may have been edited since
   * @param {boolean} passed
   */
  judge(code, passed) {
    this.load();
    const before = this.passed;
    this.#note(code, passed);
    if (this.passed !== before) this.#store(this.code, this.previous);
  }

  #note(code, passed) {
    if (passed) this.#passing.add(code);
    else this.#passing.delete(code);
  }

  #store(code, previous) {
    this.code = code;
    this.previous = previous;
    this.saved = write("exercise", this.name, { code, passed: this.passed, previous });
  }
}
