// Progress as a file, to keep or to carry to another browser.
import { isValid, VERSION } from "./store.js";

/** @typedef {Record<string, import("./store.js").Saved>} Records */

const FORMAT = "regularization-progress";
const MOST_MEGABYTES = 5;

/**
 * @param {Records} records
 * @returns {string}
 */
export function toFile(records) {
  return JSON.stringify({ format: FORMAT, version: VERSION, records }, null, 2);
}

/**
 * @param {File} file
 * @returns {Promise<Records>} rejects, with the reason, unless the whole file is sound
 */
export async function fromFile(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(`That file is over ${MOST_MEGABYTES} MB, too large to be saved progress.`);
  }
  const content = await new Response(file).json().catch(() => null);
  if (content?.format !== FORMAT || content.records?.constructor !== Object) {
    throw new Error("That is not a progress file exported from this course.");
  }
  if (content.version !== VERSION) {
    throw new Error(`That file is not in format version ${VERSION}, which this site reads.`);
  }
  for (const [name, record] of Object.entries(content.records)) {
    if (!isValid(name, record)) throw new Error(`The record “${name.slice(0, 60)}” is damaged.`);
  }
  return content.records;
}

/**
 * The records to store so that the later of each pair wins, and the losing code is kept.
 * @param {Records} here
 * @param {Records} incoming
 * @returns {Records}
 */
export function merge(here, incoming) {
  return Object.fromEntries(
    Object.entries(incoming).filter(([name, record]) => !(here[name]?.at >= record.at))
      .map(([name, record]) => {
        const replacesCode = here[name] && here[name].code !== record.code;
        return [name, replacesCode ? { ...record, previous: here[name].code } : record];
      }),
  );
}
