//go:build !js

package main

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/browser"
)

var builtStudio = sync.OnceValues(func() ([]byte, error) { return studioPage(context.Background()) })

func studioFile(t testing.TB) string {
	t.Helper()
	page, err := builtStudio()
	if err != nil {
		t.Fatal(err)
	}
	return fileWith(t, "studio.html", page)
}

func fileWith(t testing.TB, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// studioTab is the studio in a browser, and what a user does there.
type studioTab struct {
	*browser.Tab
	t testing.TB
}

// at selects the form's field for a place in the spec, such as "sections.0.size".
func at(path string) string {
	steps, _ := json.Marshal(strings.Split(path, "."))
	return `[data-path='` + string(steps) + `']`
}

const isSettled = `$("#pages").ariaBusy === "false" && $("#preview").dataset.state !== "waiting" && !$("dialog.job") &&
	$("#saved").dataset.state !== "saving"`

func (s studioTab) settle() {
	s.t.Helper()
	s.Await(isSettled)
}

func (s studioTab) start(example string) {
	s.t.Helper()
	if browser.Eval[bool](s.Tab, `$("#gallery").hidden && !$("#editor").hidden`) {
		s.Click("#home")
	}
	s.Await(`!$("#gallery").hidden`)
	s.Click(`[data-example="` + example + `"]`)
	s.Await(`!$("#editor").hidden && $("#name").value.startsWith(%s) && $("#form .field") !== null`, example)
	s.settle()
}

// unfold opens the folds round an element.
func (s studioTab) unfold(selector string) string {
	s.t.Helper()
	s.Await(`$(%s) !== null`, selector)
	s.Run(`for (let e = $(%s); e; e = e.parentElement) if (e.matches("details")) e.open = true`, selector)
	return selector
}

// changing does something, and waits until the text has changed and the preview has followed.
func (s studioTab) changing(act func()) {
	s.t.Helper()
	before := s.text()
	act()
	s.Await(`$("#text").value !== %s`, before)
	s.settle()
}

func (s studioTab) fill(path, text, becomes string) {
	s.t.Helper()
	s.Type(s.unfold(at(path)+" :is(input[type=text], textarea)"), text)
	s.Await(`$("#text").value.includes(%s)`, becomes)
	s.settle()
}

func (s studioTab) press(selector string) {
	s.t.Helper()
	s.changing(func() { s.Click(s.unfold(selector)) })
}

// pick chooses from a menu, whose pop-up takes no simulated mouse.
func (s studioTab) pick(path, value string) {
	s.t.Helper()
	s.changing(func() {
		s.Run(`const menu = $(%s); menu.value = %s; menu.dispatchEvent(new Event("change", {bubbles: true}))`, at(path)+" select", value)
	})
}

func (s studioTab) name() string { return browser.Eval[string](s.Tab, `$("#name").value`) }

func (s studioTab) text() string { return browser.Eval[string](s.Tab, `$("#text").value`) }

// paste puts a whole spec in place of the text.
func (s studioTab) paste(text string) {
	s.t.Helper()
	s.Run(`$("#text").value = %s; $("#text").dispatchEvent(new Event("input"))`, text)
}

func (s studioTab) drop(name string, content []byte) {
	s.t.Helper()
	s.Run(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([Uint8Array.from(atob(%s), (c) => c.charCodeAt(0))], %s));
		document.body.dispatchEvent(Object.assign(new Event("drop", {bubbles: true, cancelable: true}), {dataTransfer}))`, content, name)
}

// answer presses the open dialog's button that starts with some words.
func (s studioTab) answer(words string) {
	s.t.Helper()
	s.Await(`$$("dialog[open] button").some((b) => b.textContent.startsWith(%s) && (b.id = "answer"))`, words)
	s.Click("#answer")
}

func (s studioTab) fact(label string) string {
	s.t.Helper()
	return browser.Eval[string](s.Tab, `$$("#facts dt").find((e) => e.textContent === %s).nextSibling.textContent`, label)
}

func (s studioTab) download(selector string) (name string, content []byte) {
	s.t.Helper()
	name, content = s.Download(func() { s.Click(selector) })
	s.settle()
	return name, content
}

func (s studioTab) puzzles() (all []string) {
	s.t.Helper()
	s.Click("#more")
	_, lines := s.Download(func() { s.answer("Download the puzzles as JSON") })
	s.settle()
	for line := range bytes.Lines(lines) {
		var record output.Record
		if err := json.Unmarshal(line, &record); err != nil {
			s.t.Fatal(err)
		}
		all = append(all, record.Puzzle)
	}
	return all
}

func unzipped(t testing.TB, archive []byte) map[string][]byte {
	t.Helper()
	reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]byte{}
	for _, entry := range reader.File {
		file, err := entry.Open()
		if err == nil {
			all[entry.Name], err = io.ReadAll(file)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return all
}

// builtByCommand unpacks a saved project and builds it as the command does. It returns the files by their names.
func builtByCommand(t testing.TB, project []byte, name, output string) map[string][]byte {
	t.Helper()
	folder := t.TempDir()
	for file, content := range unzipped(t, project) {
		if err := os.WriteFile(filepath.Join(folder, file), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	spec, err := books.Load(t.Context(), files.Disk, nil, filepath.Join(folder, name+".yaml"))
	if err != nil {
		t.Fatal(err)
	}
	result, err := spec.Build(t.Context(), source.Request{Output: filepath.Join(folder, output)})
	if err != nil {
		t.Fatal(err)
	}
	built := map[string][]byte{}
	for _, path := range result.Files {
		if built[filepath.Base(path)], err = os.ReadFile(path); err != nil {
			t.Fatal(err)
		}
	}
	return built
}
