// Call the package's functions in a worker. docs/browser-python.md describes it.
import { siteUrl } from "../site/dom.js";
import { downloadRuntime } from "./download.js";

/** The part of the progress that is the download. The rest is Python starting. */
const DOWNLOAD_SHARE = 0.85;

/** `message` is a sentence for the learner. */
export class PythonError extends Error {
  /**
   * @param {"start" | "stopped" | "limit" | "exception" | "crash"} reason
   * @param {string} message
   */
  constructor(reason, message) {
    super(message);
    this.reason = reason;
  }
}

/** One worker, from its download until it is ended. It answers one request at a time. */
class Run {
  #controller = new AbortController();
  #worker = null;
  signal = this.#controller.signal;
  queue = Promise.resolve();

  /** @param {PythonError} error what each request, now or later, is rejected with */
  end(error) {
    this.#controller.abort(error);
    this.#worker?.terminate();
  }

  /**
   * @param {object} request
   * @param {(text: string) => void} [onOutput]
   * @returns {Promise<unknown>}
   */
  async ask(request, onOutput) {
    this.signal.throwIfAborted();
    this.#worker ??= new Worker(siteUrl("static/js/worker.js"), { type: "module" });
    const crash = (detail) => {
      const message = `Python stopped unexpectedly (${detail || "its script did not load"}).`;
      this.end(new PythonError(request.runtime ? "start" : "crash", message));
    };
    return await new Promise((resolve, reject) => {
      this.signal.onabort = () => reject(this.signal.reason);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        crash(event.message);
      };
      this.#worker.onmessage = ({ data }) => {
        if ("output" in data) onOutput?.(data.output);
        else if ("crash" in data) crash(data.crash);
        else if ("exception" in data) reject(new PythonError("exception", data.exception));
        else resolve(data.result);
      };
      this.#worker.postMessage(request);
    });
  }
}

export class Python {
  /** Kept, so that Python starts again after a stop without another download. */
  #runtime = null;
  #run = null;
  #started = null;
  #onProgress = null;

  /**
   * Download and start Python, unless it is running. After a failure, this tries afresh.
   * @param {(fraction: number, label: string) => void} [onProgress] also told of later starts
   * @returns {Promise<void>}
   */
  start(onProgress) {
    this.#onProgress = onProgress ?? this.#onProgress;
    if (!this.#run || this.#run.signal.aborted) {
      this.#run = new Run();
      this.#started = this.#launch(this.#run);
    }
    return this.#started;
  }

  /** @param {Run} run */
  async #launch(run) {
    const report = (fraction, label) => run.signal.aborted || this.#onProgress?.(fraction, label);
    const downloading = (fraction) => report(fraction * DOWNLOAD_SHARE, "Downloading Python");
    try {
      if (!this.#runtime) downloading(0);
      this.#runtime ??= await downloadRuntime(run.signal, downloading);
    } catch {
      const message = "Python could not be downloaded. Check your connection and try again.";
      run.end(new PythonError("start", message));
    }
    report(DOWNLOAD_SHARE, "Starting Python");
    await run.ask({ runtime: this.#runtime });
    report(1, "Python is ready");
  }

  /**
   * Calls are answered in order. The time limit counts from when this one begins to run.
   * @param {string} name such as "regularization.module.function"
   * @param {Record<string, unknown>} args its keyword arguments
   * @param {{onOutput?: (text: string) => void, limitSeconds?: number}} options
   * @returns {Promise<unknown>} rejects with a PythonError
   */
  async call(name, args = {}, { onOutput, limitSeconds = 60 } = {}) {
    const started = this.start();
    const run = this.#run;
    await started;
    const answer = run.queue.then(async () => {
      const message = `Stopped at the limit of ${limitSeconds} seconds.`;
      const timer = setTimeout(
        () => run.end(new PythonError("limit", message)),
        limitSeconds * 1e3,
      );
      try {
        return JSON.parse(await run.ask({ name, args: JSON.stringify(args) }, onOutput));
      } finally {
        clearTimeout(timer);
      }
    });
    run.queue = answer.catch(() => {});
    return await answer;
  }

  /** End the download or the worker, and reject each call that is waiting. */
  stop() {
    this.#run?.end(new PythonError("stopped", "Stopped."));
  }
}
