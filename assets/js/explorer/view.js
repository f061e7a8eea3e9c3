import { drawFrame } from "../plot/frame.js";
import { element } from "../site/dom.js";

/** One of the three linked plots, with its title and legend. */
export class View {
  #size = { width: 0, height: 0 };

  /**
   * @param {HTMLElement} root
   * @param {() => void} onResize
   */
  constructor(root, onResize) {
    this.root = root;
    this.svg = root.querySelector("svg");
    new ResizeObserver(([{ contentRect: { width, height } }]) => {
      this.#size = { width, height };
      onResize();
    }).observe(this.svg.parentElement);
  }

  get visible() {
    return this.#size.width > 0;
  }

  /**
   * @param {{x: import("../plot/frame.js").Axis, y: import("../plot/frame.js").Axis}} axes
   * @returns {import("../plot/frame.js").Frame}
   */
  drawAxes(axes) {
    return this.frame = drawFrame(this.svg, { ...this.#size, ...axes });
  }

  /**
   * @param {{title: string, detail: string, legend: string[][], alt: string, stale: boolean}} text
   *   each entry of `legend` is the class of its swatch, and its words
   */
  describe({ title, detail, legend, alt, stale }) {
    const [name, more] = this.root.querySelector(".view-title").children;
    name.textContent = title;
    more.textContent = detail;
    this.root.querySelector(".legend").replaceChildren(
      ...legend.map(([swatch, words]) => element("span", { className: swatch }, words)),
    );
    this.svg.ariaLabel = alt;
    this.root.classList.toggle("stale", stale);
  }
}
