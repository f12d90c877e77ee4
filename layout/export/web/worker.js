// Makes the endless game's boards, away from the page. The first message is the engine, and each later one a kind of board.

/** @param {string} code gzipped, and in base 64 */
async function startEngine(code) {
  const zipped = new Blob([Uint8Array.from(atob(code), (letter) => letter.charCodeAt(0))]);
  const program = await new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  go.run(instance);
}

/** @type {Promise<void> | undefined} */
let started;

addEventListener("message", async ({ data }) => {
  if (!started) {
    started = startEngine(data);
    return;
  }
  try {
    await started;
    postMessage(Reflect.get(self, "makeBoard")(data, crypto.getRandomValues(new Uint32Array(4)).join("-")) ?? "none");
  } catch {
    postMessage("broken");
  }
});
