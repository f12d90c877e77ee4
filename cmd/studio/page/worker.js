// Runs the Go program. The first message starts it, and each later one is a call: see books/internal/studio.

/** @typedef {Record<string, Uint8Array>} Files */
/** @typedef {(what: string, done: number, total: number) => void} Progress */
/** @typedef {(call: string, request: string, files: Files, progress: Progress) => {answer: string, files: Files}} Studio */

/**
 * @param {string | Uint8Array<ArrayBuffer>} packed gzipped, and in base 64 where the page has no quick way to decode that
 * @returns {Promise<WebAssembly.Module>}
 */
function compiled(packed) {
  const zipped = typeof packed === "string" ? Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0)) : packed;
  const code = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * @param {string | Uint8Array<ArrayBuffer> | WebAssembly.Module} program
 * @returns {Promise<Studio>}
 */
async function started(program) {
  const module = program instanceof WebAssembly.Module ? program : await compiled(program);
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
