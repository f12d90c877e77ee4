//go:build !js

package webtest

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"binarybook/testdata/browser"
)

func webChoosing(b *player) {
	printed := b.records(b.build(webSections, "book.json", webPuzzle, webSecond, webThird))
	b.play(b.book(""))
	b.shows("#section option", "1–3 · Small|4–5 · Easy 8×8")
	b.shows("#puzzle option", "1|2|3")
	for _, r := range printed {
		b.boardIs(r.Puzzle)
		b.shows("#puzzle :checked", strconv.Itoa(r.Number))
		b.Click("#next")
	}
	b.shows("#name", "1 · Hard 6×6")
	b.elapse(75 * time.Second)
	b.fill(webAnswer)
	b.shows("#puzzle option", "1 ✓ 1:15|2|3")

	b.choose("#puzzle", browser.Down+browser.Down)
	b.boardIs(webThird)
	b.choose("#section", browser.Down)
	b.shows("#puzzle option", "4|5")
	b.shows("#name", "5 · Easy 8×8")
	b.Reload()
	b.boardIs(printed[4].Puzzle)
	b.choose("#section", browser.Up)
	b.boardIs(webThird)
	b.shows("#puzzle option", "1 ✓ 1:15|2|3")
}

// red checks that a colour, as the browser writes it, is red.
func (b *player) red(colour string) {
	b.Helper()
	var red, green, blue int
	if _, err := fmt.Sscanf(colour[strings.LastIndex(colour, "(")+1:], "%d, %d, %d", &red, &green, &blue); err != nil ||
		red < 2*max(green, blue) {
		b.Errorf("%s is not red", colour)
	}
}

func webMistakes(b *player) {
	b.systemTheme("light")
	b.play(b.book(""))
	b.place('1', "A1 B1")
	b.marked(".three")
	b.place('1', "C1")
	b.place('0', "C4")
	b.marked(".three", "A1 B1 C1 C2 C3 C4")
	b.marked(".faulty")
	b.shows("#mistakes",
		"A1, B1 and C1 are too many discs next to each other. C2, C3 and C4 are too many rings next to each other.")
	for _, cell := range []string{"A1", "C2"} {
		b.red(b.style(webCell(cell), "::before", "border-top-color"))
		b.same("the cue", b.style(webCell(cell), "::after", "content"), `"!"`)
	}

	b.Click("#restart")
	b.place('0', "A3")
	b.place('1', "E1 E2 E4")
	b.marked(".faulty", "A3 B3 C3 D3 E3 F3 E1 E2 E4 E5 E6")
	b.marked(".three")
	b.shows("#mistakes", "Row 3 has too many rings. Column E has too many discs.")
	tint := b.style(webCell("B3"), "", "background-image")
	b.red(tint)
	if !strings.Contains(tint, "repeating-linear-gradient") {
		b.Errorf("the line is not hatched: %s", tint)
	}

	b.Click("#restart")
	b.fill("01100./....../....../....../01100.")
	b.marked(".faulty")
	b.place('1', "F1 F5")
	b.marked(".faulty", "A1 B1 C1 D1 E1 F1 A5 B5 C5 D5 E5 F5")
	b.shows("#mistakes", "Row 1 is the same as row 5.")
	if b.style(webCell("B1"), "", "background-image") == tint {
		b.Error("equal lines are marked as too many of one kind are")
	}
	b.Keys("z")
	b.marked(".faulty")

	// Without rule 3, equal lines are no mistake.
	b.Open(b.build("distinct: false\nsections: [{from: own.txt}]", "book.html", "010./010./1010/1010"))
	b.fill("0101/0101")
	b.marked(".faulty")
	b.shows("#status", "Solved in 0:00.")
}

func webCounts(b *player) {
	b.play(b.book(""))
	b.shows("#row-counts div, #column-counts div", "")
	b.Keys("c")
	b.shows("#row-counts div", "33|31|30|32|33|23")
	b.shows("#column-counts div", "33|32|31|32|23|31")
	b.place('1', "A1")
	b.place('0', "A3")
	b.shows("#row-counts div", "23|31|3−1|32|33|23")
	b.shows("#counts-key", "The numbers show how many discs (bold) and rings each line still needs. A minus means too many.")
	b.shows("#column-counts div", "22|32|31|32|23|31")

	cell, row, column := b.Middle(webCell("F6")), b.Middle("#row-counts > :last-child"), b.Middle("#column-counts > :last-child")
	if row.X <= cell.X || column.Y <= cell.Y || max(row.Y-cell.Y, cell.Y-row.Y, column.X-cell.X, cell.X-column.X) > 2 {
		b.Errorf("the counts of the cell at %v are at %v and %v", cell, row, column)
	}
	before := b.board()
	b.Click("#row-counts div")
	b.Click("#column-counts div")
	b.boardIs(before)

	// In a line of five, two of each leave room for one more of either.
	b.Open(b.build("distinct: false\nstyle: {counts: true}\nsections: [{from: own.txt}]", "book.html", "0110./10011/01100/10011"))
	b.shows("#row-counts div", "11|00|00|00")
	b.Holds(`$("#counts-key").textContent.includes("at most")`)

	b.Open(b.book("style: {counts: true}"))
	b.Click("#counts")
	b.Reload()
	b.shows("#row-counts div", "")
	b.store(nil)
	b.shows("#row-counts > :last-child", "23")
}

func (b *player) clockReaches(want string) {
	b.Helper()
	b.Await(`$("#clock").textContent === %s`, want)
}

func webClock(b *player) {
	b.play(b.book(""))
	b.elapse(5 * time.Second)
	b.clockReaches("0:05")

	b.Click("#pause")
	b.elapse(time.Minute)
	b.Click("#cover")
	b.elapse(2 * time.Second)
	b.clockReaches("0:07")

	b.hide(true)
	b.elapse(time.Minute)
	b.hide(false)
	b.elapse(3 * time.Second)
	b.clockReaches("0:10")

	// A full board that is wrong does not stop it.
	b.fill("1" + webAnswer[1:])
	b.shows("#status", "")
	b.elapse(time.Hour)
	b.Click(webCell("A1"))
	b.elapse(time.Minute)
	b.Click(webCell("A1"))
	b.Keys("zc")
	b.boardIs(webAnswer)
	b.shows("#clock, #status", "1:00:10|Solved in 1:00:10.")

	b.Click("#restart")
	b.boardIs(webPuzzle)
	b.shows("#clock, #puzzle :checked", "1 ✓ 1:00:10|0:00")
}

func webAddresses(b *player) {
	const title = "A section with a title that is far too long for the menu of a small phone"
	b.phone()
	b.Before(webStillTime)
	path := b.build("sections: [{size: 4, count: 2}, {size: 6, count: 1}, {size: 8, count: 1}, {size: 10, count: 1}, "+
		"{size: 14, count: 3, title: "+title+"}]", "book.html")
	b.Open(browser.FileURL(path) + "#7")
	b.shows("#section-title, #name", title+"|7 · Hard 14×14")
	b.shows("#section option", "1–2 · Easy 4×4|3 · Easy 6×6|4 · Easy 8×8|5 · Medium 10×10|6–8 · "+title)
	b.Holds(`$("aside li:nth-child(2)").textContent.includes("7 of each in a line of\u00a014")`)
	b.Click("#next")
	b.Holds(`location.hash === "#8"`)
	b.Run(`location.hash = "#3"`)
	b.Await(`$("#name").textContent === "3 · Easy 6×6"`)
	b.Run(`history.back()`)
	b.Await(`$("#name").textContent === "8 · Hard 14×14"`)
	b.Run(`location.hash = "#99"`)
	b.Await(`location.hash === "#8"`)

	// Coming back from another page, the menus show the puzzle that is open, and not what they showed on leaving.
	b.Open(b.book(""))
	b.choose("#puzzle", browser.End)
	b.Run(`localStorage.setItem(%s, '{"index":1,"version":1}')`, webSectionKey)
	b.Open(path)
	b.Run(`history.back()`)
	b.Await(`document.readyState === "complete" && $("#section")?.length === 2`)
	b.Holds(`$("#name").textContent.startsWith($("#puzzle").value + " ")`)
}
