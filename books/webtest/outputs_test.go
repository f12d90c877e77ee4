//go:build !js

package webtest

import (
	"path/filepath"
	"strconv"
	"strings"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/testdata/naive"

	"binarybook/testdata/browser"
)

func webNewspaper(b *player) {
	dir := b.build(`
kind: newspaper
from: 2027-01-04
to: 2027-01-06
first-number: 41
week: {mon: {size: 6}, tue: {size: 6}, wed: {size: 6}}
formats: [html]`, "daily")
	days := b.records(filepath.Join(dir, "puzzles.json"))
	if len(days) != 3 {
		b.Fatalf("there are %d days", len(days))
	}
	b.Before(webStillTime)
	for i, day := range days {
		path := filepath.Join(dir, day.Date+".html")
		b.Open(path)
		b.boardIs(day.Puzzle)
		b.shows("#name", strconv.Itoa(41+i)+" · Easy 6×6")
		b.shows("#chooser", "")
		source := string(b.read(path))
		for _, other := range days {
			if held := strings.Contains(source, strings.ReplaceAll(other.Puzzle, "/", "")); held != (other.Date == day.Date) {
				b.Errorf("the file of %s holds the puzzle of %s: %t", day.Date, other.Date, held)
			}
		}
	}
	b.shows("header p", "Wednesday 6 January 2027")
}

func webPrize(b *player) {
	dir := b.build(`
kind: newspaper
from: 2027-01-09
to: 2027-01-09
text: {prize: Write to us.}
week: {sat: {width: 200mm, puzzles: [{size: 6, prize: true}, {size: 6, title: Warm up}]}}
formats: [html]`, "weekend")
	parts := b.records(filepath.Join(dir, "puzzles.json"))
	b.Before(webStillTime)
	b.Open(filepath.Join(dir, "2027-01-09.html"))
	b.shows("#name", "A · Easy 6×6")
	b.shows("#prize", "Add the numbers in the marked cells that hold a disc. Write to us.")
	b.shows("#hint", "")
	b.Click("#board .cell:not(.given):not(.marked)")
	b.Keys("h")
	b.Holds(`!$("#status").textContent.includes(":") && !$("#status").textContent.includes("wrong") && $$("#board .mark").length === 8`)
	b.Click("#next")
	b.boardIs(parts[1].Puzzle)
	b.shows("#hint", "Hint")
	b.shows("#prize", "")
}

func (b *player) enterCode(code string) {
	b.Helper()
	b.Run(`$("#code").select()`)
	b.Keys(code + browser.Enter)
}

func webWorksheet(b *player) {
	const spec = "kind: worksheet\nsubtitle: Room 4\npupils: [Annabel, Bartholomew]\nsections: [{size: 6, count: 2}]"
	puzzles := b.records(b.build(spec, "class.json"))
	path := b.build(spec, "class.html")
	b.play(path)
	b.shows("header p, #ask label, #name", "Room 4|Type the code that is printed on your sheet.")
	b.enterCode("zz9z")
	b.shows("#no-code", "No sheet here has that code. Look at your sheet again.")
	b.enterCode(" " + strings.ToLower(puzzles[2].Code))
	b.boardIs(puzzles[2].Puzzle)
	b.shows("#ask, #section, #section-title", "Sheet "+puzzles[2].Code)

	b.Click("#other-sheet")
	b.enterCode(puzzles[0].Code)
	b.Click("#next")
	b.Click("#next")
	b.boardIs(puzzles[1].Puzzle)
	b.shows("#status", "This is the last puzzle on your sheet.")
	b.Reload()
	b.boardIs(puzzles[1].Puzzle)

	// The next pupil to open the page is asked again.
	b.Open(path)
	b.shows("#ask label, #name", "Type the code that is printed on your sheet.")
	if text := string(b.read(path)); strings.Contains(text, "Annabel") || strings.Contains(text, "Bartholomew") {
		b.Error("the page names a pupil")
	}
}

func webSharedPuzzles(b *player) {
	const spec = "kind: worksheet\npupils: [Ana, Ben]\nsections: [{from: own.txt}, {size: 6, count: 1}]"
	puzzles := b.records(b.build(spec, "class.json", webPuzzle))
	b.play(b.build(spec, "class.html", webPuzzle))
	b.store(map[string]string{webBoardKey: webSavedBoard}) // from before sheets had boards of their own
	b.enterCode(puzzles[0].Code)
	b.place('1', "F1")
	b.rowIs(1, "011..1")
	b.Click("#next")
	b.Click("#other-sheet")
	b.enterCode(puzzles[2].Code)
	b.shows("#name", "1 · Hard 6×6")
	b.rowIs(1, "011...")
}

// webThousandPuzzles makes its page as the generate command does.
func webThousandPuzzles(b *player) {
	path := filepath.Join(b.TempDir(), "play.html")
	if _, err := (books.Batch{Size: "14", Level: "hard", Distinct: true, Count: 1000, Seed: "web"}).Save(b.Context(),
		files.Disk, path); err != nil {
		b.Fatal(err)
	}
	if size := len(b.read(path)); size >= 3_000_000 {
		b.Errorf("the page has %d bytes", size)
	}
	b.play(path)
	b.choose("#puzzle", browser.End)
	b.shows("#name", "1000 · Hard 14×14")
	givens := b.board()
	grid := naive.Parse(givens, true)
	grid.Close(naive.Below("expert")...)
	last := strings.LastIndex(givens, ".")
	b.resume(givens, grid.String()[:last]+givens[last:])
	b.choose("#puzzle", browser.End)
	b.fill(grid.String())
	b.shows("#puzzle :checked, #status", "1000 ✓ 0:00|Solved in 0:00.")
}
