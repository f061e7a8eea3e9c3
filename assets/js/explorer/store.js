/**
 * @typedef {object} State an experiment: all that a link holds
 * @property {string} data
 * @property {number} degree
 * @property {number} lambda
 * @property {number} sample
 * @property {number[][] | null} points the edited points, or null for the sample's own
 */

/**
 * @param {object} config the page's data sets and limits, from explorer/markup.py
 * @param {string} data
 * @returns {State}
 */
export function opening(config, data = config.data) {
  return { data, degree: config.sets[data].degree, lambda: 0, sample: 1, points: null };
}

/** The current experiment, and the way back. A state is replaced, never altered. */
export class Store {
  #undoing = [];
  #onChange;

  /**
   * @param {State} state
   * @param {() => void} onChange
   */
  constructor(state, onChange) {
    this.state = state;
    this.#onChange = onChange;
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    this.state = { ...this.state, ...changes };
    this.#onChange();
  }

  /**
   * Set, as a step that `undo` takes back. Undo restores only these fields, so it leaves λ alone
   * after an edit.
   * @param {Partial<State>} changes
   */
  step(changes) {
    const before = Object.keys(changes).map((key) => [key, this.state[key]]);
    if (before.every(([key, value]) => value === changes[key])) return;
    this.#undoing.push(Object.fromEntries(before));
    this.set(changes);
  }

  get canUndo() {
    return this.#undoing.length > 0;
  }

  undo() {
    if (this.canUndo) this.set(this.#undoing.pop());
  }
}
