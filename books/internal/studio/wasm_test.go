package studio

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"binarybook/testdata/desk"
	"binarybook/testdata/need"
)

const nodeScript = `
const fs = require("fs"), [runtime, program, request] = process.argv.slice(2);
require(runtime);
const go = new Go();
WebAssembly.instantiate(fs.readFileSync(program), go.importObject).then(({instance}) => {
  go.run(instance);
  const told = new Set();
  studio("files", "{}", {"art/logo.png": fs.readFileSync(__dirname + "/logo.png")});
  const {answer, files} = studio("build", request, {}, (what) => told.add(what));
  for (const name in files) fs.writeFileSync(__dirname + "/" + name, files[name]);
  console.log(answer, [...told].join(), studio("files", "{}", {a: 1}).answer);
});`

func TestWebAssemblyGivesTheSameBytes(t *testing.T) {
	need.Program(t, "node")
	const text = `{title: A, seed: a, logo: art/logo.png, page: {printer: kdp, size: 6x9in}, style: {theme: modern}, cover: {design: bold},` +
		` sections: [{size: 6, count: 24, per-page: 1}]}`
	folder, logo := desk.New(t), desk.Photograph(900, 900)
	folder.Put("logo.png", logo)
	t.Setenv("GOOS", "js")
	t.Setenv("GOARCH", "wasm")
	need.Output(t, "go", "build", "-trimpath", "-ldflags=-s -w", "-o", folder.Path("worker.wasm"), "./worker")
	runtime := filepath.Join(strings.TrimSpace(need.Output(t, "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec.js")
	said := need.Output(t, "node", folder.Put("run.cjs", nodeScript), runtime, folder.Path("worker.wasm"), `{"name":"x","text":"`+text+`"}`)
	desk.WantText(t, said, `"download":"x-pdf.zip"`, "puzzles,", "pages", `{"problems":[`)

	got := download(t, answer{Download: "x-pdf.zip", files: filesIn(t, os.DirFS(folder.Path("")))})
	want := builtOnDisk(t, Files{"x.yaml": []byte(text), "art/logo.png": []byte(logo)}, "x.pdf")
	if !maps.EqualFunc(got, want, bytes.Equal) {
		t.Errorf("the browser's %v differ from the command's %v", namesOf(got), namesOf(want))
	}
}
