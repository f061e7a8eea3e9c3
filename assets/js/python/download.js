// Fetch the files that site/prepare/python.py lists, and say how far along that is.
import { siteUrl } from "../site/dom.js";

/** @typedef {{info: object, files: Record<string, Blob>}} Runtime */

/**
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<Response>}
 */
async function get(path, options) {
  const response = await fetch(siteUrl(`static/python/${path}`), options);
  if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
  return response;
}

/**
 * @param {{path: string, bytes: number}} file
 * @param {RequestInit} options
 * @param {(bytes: number) => void} onBytes told how many have come so far
 * @returns {Promise<Blob>}
 */
async function getWhole({ path, bytes }, options, onBytes) {
  const reader = (await get(path, options)).body.getReader();
  const chunks = [];
  let count = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    onBytes(count += part.value.length);
  }
  if (count !== bytes) throw new Error(`${path} arrived damaged`);
  return new Blob(chunks);
}

/**
 * Progress is counted against the manifest's sizes: Content-Length is the gzipped size.
 * @param {AbortSignal} signal
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Runtime>}
 */
export async function downloadRuntime(signal, onProgress) {
  const { info, files } = await (await get("manifest.json", { signal, cache: "no-cache" })).json();
  const sum = (numbers) => numbers.reduce((a, b) => a + b);
  const total = sum(files.map(({ bytes }) => bytes));
  const received = files.map(() => 0);
  const entries = files.map(async (file, k) => {
    const attempt = (cache) =>
      getWhole(file, { signal, cache }, (count) => {
        received[k] = Math.min(Math.max(count, received[k]), file.bytes);
        onProgress(sum(received) / total);
      });
    // A cached copy is never out of date, but it may be a cached failure.
    return [file.name, await attempt("force-cache").catch(() => attempt("reload"))];
  });
  return { info, files: Object.fromEntries(await Promise.all(entries)) };
}
