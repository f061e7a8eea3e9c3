// Run by the build, not by browsers: bundles the files that are named after the output folder.
import { build, stop } from "esbuild";
import { OLDEST } from "./js/site/browsers.js";

const [outdir, ...entryPoints] = Deno.args;
try {
  await build({
    entryPoints,
    outdir,
    bundle: true,
    minify: true,
    format: "esm",
    alias: { "d3-interpolate": "./assets/js/plot/interpolate.js" },
    target: [...Object.entries(OLDEST), ["ios", OLDEST.safari]].map((browser) => browser.join("")),
    banner: { js: "/*! Third-party licences: licences.txt, beside this file. */" },
  });
} catch {
  Deno.exitCode = 1; // esbuild has printed the file, the line and the cause
} finally {
  await stop();
}
