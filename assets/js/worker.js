// The worker that holds Python. python/client.js sends it the runtime, and then one call at a time.

/** Printing past this is dropped here, so that a flood of messages never reaches the page. */
const MOST_CHARACTERS = 10_000;

const BRIDGE = `
import json, pkgutil, sys
import regularization

def call(name, args):
    try:
        function = pkgutil.resolve_name(name)
        return json.dumps(function(**json.loads(args)), allow_nan=False)
    finally:
        sys.__stdout__.flush()
        sys.__stderr__.flush()

call`;

let call;
let printed = 0;

/** @returns {{write: (bytes: Uint8Array) => number, isatty: boolean}} */
function outputStream() {
  const decoder = new TextDecoder();
  const write = (bytes) => {
    if (printed <= MOST_CHARACTERS) {
      const text = decoder.decode(bytes, { stream: true });
      postMessage({ output: text.slice(0, MOST_CHARACTERS - printed) });
      printed += text.length;
      if (printed > MOST_CHARACTERS) {
        const limit = MOST_CHARACTERS.toLocaleString("en");
        postMessage({ output: `\n… Only the first ${limit} characters are shown.` });
      }
    }
    return bytes.length;
  };
  return { write, isatty: true }; // A terminal is sent each line as soon as it is printed.
}

/** @param {import("./python/download.js").Runtime} runtime */
async function start({ info, files }) {
  const load = (name) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  // Pyodide takes its WebAssembly only from an address, so that request is answered here.
  globalThis.fetch = (url) =>
    Promise.resolve(
      new Response(files[String(url).split("/").pop()], {
        headers: { "Content-Type": "application/wasm" },
      }),
    );
  // It also waits for ever on WebAssembly that this browser cannot run.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...args) => {
    const instance = instantiate(...args);
    instance.catch((error) => postMessage({ crash: `this browser cannot run it: ${error.name}` }));
    return instance;
  };
  const pyodide = await (await load("pyodide.mjs")).loadPyodide({
    indexURL: new URL(".", location).href,
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    lockFileContents: { info, packages: {} },
  });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const name of ["numpy.zip", "regularization.zip"]) {
    pyodide.unpackArchive(await files[name].arrayBuffer(), "zip", { extractDir });
  }
  pyodide.setStdin({ error: true });
  pyodide.setStdout(outputStream());
  pyodide.setStderr(outputStream());
  call = pyodide.runPython(BRIDGE);
}

onmessage = async ({ data: { runtime, name, args } }) => {
  printed = 0;
  try {
    postMessage({ result: runtime ? await start(runtime) : call(name, args) });
  } catch (error) {
    const summary = String(error.message).trim().split("\n").pop();
    const survived = !runtime && error.name === "PythonError" && !error.pyodide_fatal_error;
    postMessage(survived ? { exception: summary } : { crash: summary });
  }
};
