// Run by the build, not by browsers: reads [{tex, display}] and prints [{html} or {error}].
import katex from "katex";

/**
 * @param {{tex: string, display: boolean}} formula
 * @returns {{html: string} | {error: string}}
 */
function typeset({ tex, display }) {
  // Quarto escapes the point in an inline value, and TeX would read that as an accent.
  if (/\d\\\.\d/.test(tex)) return { error: `${tex}: wrap the computed value in Markdown()` };
  try {
    return { html: katex.renderToString(tex, { displayMode: display, strict: "error" }) };
  } catch (error) {
    return { error: `${tex}: ${error.message}` };
  }
}

const formulas = await new Response(Deno.stdin.readable).json();
console.log(JSON.stringify(formulas.map(typeset)));
