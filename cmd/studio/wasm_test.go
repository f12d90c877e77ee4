//go:build !js

package main

import (
	"path/filepath"
	"testing"

	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/need"
)

const nodeScript = `
const fs = require("fs"), [page, request, worker] = process.argv.slice(2);
const parts = [...fs.readFileSync(page, "latin1").matchAll(/<script class="program"[^>]*>"([^"]*)"/g)];
const decoded = new Function(fs.readFileSync(worker, "utf8") + "; return decoded")();
const program = require("zlib").gunzipSync(Buffer.concat(parts.map((part) => decoded(part[1]))));
const go = new Go();
WebAssembly.instantiate(program, go.importObject).then(({instance}) => {
  go.run(instance);
  const told = new Set();
  callGo("files", "{}", {"logo.png": fs.readFileSync(__dirname + "/logo.png")});
  const {answer, files} = callGo("build", request, {}, (what) => told.add(what));
  for (const name in files) fs.writeFileSync(__dirname + "/" + name, files[name]);
  console.log(answer, [...told].join(), callGo("files", "{}", {a: 1}).answer);
});`

// The program is taken from the page itself, and makes a cover, a picture of it and a book with a photograph.
func TestWebAssemblyGivesTheSameBytes(t *testing.T) {
	need.Program(t, "node")
	const text = `{title: A, seed: a, logo: logo.png, page: {printer: kdp, size: 6x9in}, style: {theme: modern}, cover: {design: bold},` +
		` introduction: '~~A~~ -- ____ <!-- b -->', sections: [{size: 6, count: 24, per-page: 1}]}`
	folder, logo := desk.New(t), desk.Photograph(900, 900)
	folder.Put("logo.png", logo)
	runtime, err := goRuntime(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	said := need.Output(t, "node", folder.Put("run.cjs", runtime+nodeScript), studioFile(t), `{"name":"spec","text":"`+text+`"}`,
		"../../web/shared/worker.js")
	desk.WantText(t, said, `"download":"spec-pdf.zip"`, "puzzles,", "pages", `{"problems":[`)

	got := unzipped(t, []byte(folder.Get("spec-pdf.zip")))
	built := folder.BuildWith(text, "spec.pdf", source.Request{NoLock: true})
	for _, path := range built.Files {
		if name := filepath.Base(path); string(got[name]) != folder.Get(name) {
			t.Errorf("the browser's %s differs from the command's", name)
		}
	}
	if len(got) != 3 || len(built.Files) != 3 {
		t.Errorf("the browser has made %d files, and the command %d", len(got), len(built.Files))
	}
}
