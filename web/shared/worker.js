// Runs a Go program: cmd/studio-wasm or cmd/play-wasm. It comes first, compiled or in parts, and each later message is a call.

/** @typedef {(what: string, done: number, total: number) => void} Progress */
/** @typedef {(call: string, request: unknown, files: unknown, progress: Progress) => object} Entry */

/** The value of each character of Ascii85, as cmd/studio/toolchain.go writes it. */
const DIGITS = Uint8Array.from({ length: 128 }, (_, code) => ('"&<>\\'.charCodeAt(code - "v".charCodeAt(0)) || code) - 33);

/**
 * @param {string} part
 * @returns {Uint8Array<ArrayBuffer>}
 */
function decoded(part) {
  const spare = (5 - (part.length % 5)) % 5;
  const text = new TextEncoder().encode(part + "u".repeat(spare));
  const words = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let from = 0, to = 0; from < text.length; to += 4) {
    let word = 0;
    for (const end = from + 5; from < end; from++) word = word * 85 + DIGITS[text[from]];
    words.setUint32(to, word);
  }
  return new Uint8Array(words.buffer, 0, words.byteLength - spare);
}

const unzipper = new DecompressionStream("gzip");
const parts = unzipper.writable.getWriter();

/**
 * @param {WebAssembly.Module} [given] left out, it is compiled from the parts while they come
 * @returns {Promise<Entry>}
 */
async function started(given) {
  const headers = { "Content-Type": "application/wasm" };
  const module = given ?? (await WebAssembly.compileStreaming(new Response(unzipper.readable, { headers })));
  if (!given) postMessage({ module });
  const go = new Go();
  go.run(await WebAssembly.instantiate(module, go.importObject));
  return Reflect.get(globalThis, "callGo");
}

/** @type {Promise<Entry> | undefined} */
let running;

onmessage = async ({ data: { module, part, id, call, request, files } }) => {
  running ??= started(module);
  if (!call) {
    const taken = module ? undefined : part ? parts.write(decoded(part)) : parts.close();
    await Promise.allSettled([running, taken]); // each call reports a failure
    return;
  }
  /** @type {Progress} */
  const report = (what, done, total) => postMessage({ id, progress: { what, done, total } });
  try {
    postMessage({ id, ...(await running)(call, request, files, report) });
  } catch (error) {
    postMessage({ id, failure: String(error) });
  }
};
