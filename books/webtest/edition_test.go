//go:build !js

package webtest

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/browser"
)

// TestWeb plays the web edition. Its parts share one browser, and each has storage of its own.
func TestWeb(t *testing.T) {
	chromium := browser.Start(t, "chromium")
	for _, part := range []struct {
		name string
		test func(*player)
	}{
		{"choosing", webChoosing},
		{"givens", webGivens},
		{"mouse", webMouse},
		{"touch", webTouch},
		{"real time", webRealTime},
		{"keys", webKeys},
		{"keyboard alone", webKeyboardAlone},
		{"mistakes", webMistakes},
		{"counts", webCounts},
		{"signs", webSigns},
		{"letters", webLetters},
		{"a prize", webPrize},
		{"clock", webClock},
		{"saving", webSaving},
		{"two tabs", webTwoTabs},
		{"stored forms", webStoredForms},
		{"no storage", webNoStorage},
		{"hint", webHint},
		{"hint follows the line", webHintFollowsTheLine},
		{"solving by hints", webSolvingByHints("size: 10, level: medium", "marked stretch")},
		{"solving signs by hints", webSolvingByHints("size: 6, level: easy, signs: true, needs: equal-pair", "the = makes them a pair")},
		{"solving a master by hints", webSolvingByHints("size: 7, level: master", "lead to a broken rule")},
		{"the engine's steps", webEnginesSteps},
		{"scrolling", webScrolling},
		{"dragging", webDragging},
		{"frame", webFrame},
		{"idle window", webIdleWindow},
		{"lasting progress", webLastingProgress},
		{"keys after menus", webKeysAfterMenus},
		{"other keyboards", webOtherKeyboards},
		{"addresses", webAddresses},
		{"printing", webPrinting},
		{"shared puzzles", webSharedPuzzles},
		{"phone", webPhone},
		{"themes", webThemes},
		{"screen reader", webScreenReader},
		{"markup in text", webMarkupInText},
		{"symbols and languages", webSymbolsAndLanguages},
		{"newspaper", webNewspaper},
		{"worksheet", webWorksheet},
		{"hidden levels", webHiddenLevels},
		{"thousand puzzles", webThousandPuzzles},
	} {
		t.Run(part.name, func(t *testing.T) {
			t.Parallel()
			part.test(playerIn(t, chromium.PrivateTab(t)))
		})
	}
}

// The puzzle that most parts play, and the two after it in the usual book. Its rows 1 and 5 and its column A are empty.
const (
	webPuzzle = "....../.00.../..00.0/.....0/....../....1."
	webAnswer = "011001/100101/110010/011010/001101/100110"
	webSecond = "....../..0.../0...../.1..1./....11/.0...1"
	webThird  = ".1..0./0...../....../....../0..1../1.0..1"
)

// build builds a spec, with some puzzles beside it in own.txt, and returns the output's path.
func (b *player) build(spec, output string, own ...string) string {
	b.Helper()
	dir := b.TempDir()
	for name, text := range map[string]string{"spec.yaml": "seed: web\n" + spec, "own.txt": strings.Join(own, "\n") + "\n"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	loaded, err := books.Load(b.Context(), files.Disk, nil, filepath.Join(dir, "spec.yaml"))
	if err != nil {
		b.Fatal(err)
	}
	output = filepath.Join(dir, output)
	if _, err := loaded.Build(b.Context(), source.Request{Output: output, NoLock: true}); err != nil {
		b.Fatal(err)
	}
	return output
}

const webSections = "sections: [{title: Small, from: own.txt}, {size: 8, level: easy, count: 2}]\n"

// book builds the usual book, with more keys in its spec.
func (b *player) book(more string) string {
	b.Helper()
	return b.build(webSections+more, "book.html", webPuzzle, webSecond, webThird)
}

func (b *player) read(path string) []byte {
	b.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	return text
}

func (b *player) records(path string) (records []output.Record) {
	b.Helper()
	for line := range bytes.Lines(b.read(path)) {
		var r output.Record
		if err := json.Unmarshal(line, &r); err != nil {
			b.Fatal(err)
		}
		records = append(records, r)
	}
	return records
}
