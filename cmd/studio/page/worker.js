// Runs the Go program. The first message starts it, and each later one is a call: see books/internal/studio.

/** @typedef {Record<string, Uint8Array>} Files */
/** @typedef {(what: string, done: number, total: number) => void} Progress */
/** @typedef {(call: string, request: string, files: Files, progress: Progress) => {answer: string, files: Files}} Studio */

/**
 * @param {string} packed gzipped, in base 64
 * @returns {Promise<WebAssembly.Module>}
 */
async function compiled(packed) {
  const zipped = await (await fetch(`data:;base64,${packed}`)).blob();
  const code = zipped.stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * @param {string | WebAssembly.Module} program
 * @returns {Promise<Studio>}
 */
async function started(program) {
  const module = typeof program === "string" ? await compiled(program) : program;
  if (module !== program) postMessage({ module });
  const go = new Go();
  go.run(await WebAssembly.instantiate(module, go.importObject));
  return Reflect.get(globalThis, "studio");
}

/** @type {Promise<Studio> | undefined} */
let running;

onmessage = async ({ data: { program, id, call, request, files } }) => {
  if (!running) {
    running = started(program);
    running.catch(() => {}); // each call reports it
    return;
  }
  let reported = 0;
  /** @type {Progress} */
  const report = (what, done, total) => {
    if (done < total && performance.now() - reported < 50) return;
    reported = performance.now();
    postMessage({ id, progress: { what, done, total } });
  };
  try {
    postMessage({ id, ...(await running)(call, request, files, report) });
  } catch (error) {
    postMessage({ id, failure: String(error) });
  }
};
