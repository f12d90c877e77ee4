//go:build !js

package webtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"binarybook/testdata/browser"
)

// TestBrowsers does a reader's main jobs in each browser. TestWeb has the details, in Chromium alone.
func TestBrowsers(t *testing.T) {
	puzzles := puzzlesOfEveryKind(t)
	browser.Each(t, func(t *testing.T, each *browser.Browser) {
		// The jobs share a tab, since Firefox is slow to open a window.
		b := &player{t, each.Tab(t)}
		book := b.book("")
		b.Open(book)
		b.chooses(book)
		b.places()
		b.followsAHint()
		b.sharesWith(&player{t, each.Tab(t)}, book)
		b.solves()
		b.playsInAFrame(book)
		b.typesACode()
		b.findsTheAnswers(puzzles)
	})
}

// withFirstRow returns the usual puzzle with its empty first row played.
func withFirstRow(row string) string { return row + webPuzzle[len(row):] }

// answers clicks the right piece into each cell of the usual puzzle that matches.
func (b *player) answers(selector string) {
	b.Helper()
	answer := strings.ReplaceAll(webAnswer, "/", "")
	for _, index := range browser.Eval[[]int](b.Tab, `$$("#board .cell").flatMap((c, i) => c.matches(%s) ? [i] : [])`, selector) {
		if cell := webCell(webCellName(index/6, index%6)); answer[index] == '1' {
			b.Click(cell)
		} else {
			b.RightClick(cell)
		}
	}
}

func (b *player) chooses(book string) {
	b.boardIs(webPuzzle)
	b.Click("#next")
	b.boardIs(webSecond)
	b.Run(`$("#puzzle").focus()`)
	b.Keys(browser.Down)
	b.boardIs(webThird)
	b.Open(browser.FileURL(book) + "#5")
	b.Await(`$("#name").textContent.startsWith("5 ") && $("#section").selectedIndex === 1 && $$("#board .cell").length === 64`)
	b.Back()
	b.Await(`$("#section").selectedIndex === 0 && $("#puzzle").selectedIndex === 2`)
	b.boardIs(webThird)
	b.Open("about:blank")
	b.Open(browser.FileURL(book) + "#1")
	b.boardIs(webPuzzle)
}

func (b *player) places() {
	b.Click(webCell("A1"))
	b.RightClick(webCell("B1"))
	b.boardIs(withFirstRow("10...."))
	b.Keys(browser.Right + "1" + browser.Right + "0" + browser.Right + " ")
	b.boardIs(withFirstRow("10101."))
	b.Keys("zzzz")
	b.Keys("z", browser.Ctrl)
	b.boardIs(webPuzzle)
	b.Holds(`$$("#board .three").length === 0 && $("#mistakes").textContent === ""`)

	b.Drag(webCell("D1"), webCell("E1"), webCell("F1"))
	b.boardIs(withFirstRow("...111"))
	b.Holds(`$$("#board .three").length === 3 && $("#mistakes").textContent.includes("D1")`)
	b.Click("#undo")
	b.boardIs(webPuzzle)
}

func (b *player) followsAHint() {
	b.Click("#hint")
	b.Holds(`const targets = $$("#board .target");
		targets.length > 0 && targets.every((c) => $("#status").textContent.includes(c.ariaLabel.split(":")[0]))`)
	b.answers(".target")
	b.Holds(`$$("#board .target").length === 0 && $("#status").textContent === ""`)
	b.Click("#restart")
	b.boardIs(webPuzzle)
}

func (b *player) sharesWith(other *player, book string) {
	b.Click(webCell("B1"))
	other.Open(book)
	other.boardIs(withFirstRow(".1...."))
	other.Click(webCell("C1"))
	if b.Is(browser.WebKit) {
		b.Run(`dispatchEvent(new Event("focus"))`) // its driver moves no focus between windows
	}
	b.Await(readBoard+` === %s`, withFirstRow(".11..."))
	other.Close()
}

func (b *player) solves() {
	b.answers(".empty")
	b.Holds(`$("#status").textContent.startsWith("Solved in")`)
	b.Reload()
	b.boardIs(webAnswer)
	b.Holds(`$("#status").textContent.startsWith("Solved in") && $("#puzzle").value.includes("✓")`)
}

func (b *player) playsInAFrame(book string) {
	article := filepath.Join(b.TempDir(), "article.html")
	page := `<!doctype html><p style="height: 100vh">News</p>
		<iframe src="` + browser.FileURL(book) + `#2" style="width: 100%; height: 42rem; border: 0"></iframe>`
	if err := os.WriteFile(article, []byte(page), 0o600); err != nil {
		b.Fatal(err)
	}
	b.Open(article)
	framed := &player{b.T, b.Frame("iframe")}
	framed.Holds(`$("#cover").textContent === "Play" && document.documentElement.scrollHeight <= innerHeight`)
	framed.Click("#cover")
	framed.Keys("1")
	framed.RightClick(webCell("B1"))
	framed.boardIs("10" + webSecond[2:])
}

func (b *player) typesACode() {
	const spec = "kind: worksheet\npupils: [Annabel, Bartholomew]\nsections: [{size: 6, count: 1}]"
	second := b.records(b.build(spec, "class.json"))[1]
	b.Open(b.build(spec, "class.html"))
	b.Holds(`$("#no-code").textContent === ""`)
	b.Run(`location.hash = "ZZZZ"`)
	b.Await(`$("#no-code").textContent !== ""`)
	b.Reload()
	b.Type("#code", "?\n")
	b.Holds(`$("#no-code").textContent !== "" && !$("#board").checkVisibility()`)
	b.Type("#code", "Sheet "+strings.ToLower(second.Code)+"\n")
	b.boardIs(second.Puzzle)
	b.Holds(`$("#section-title").textContent.includes(%s)`, second.Code)
	b.Reload()
	b.boardIs(second.Puzzle)
}
