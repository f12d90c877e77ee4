//go:build !js

package webtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	driver "binarybook/testdata/browser"
)

// TestBrowsers does a reader's main jobs in Chromium and in Firefox. TestWeb has the details, in Chromium alone.
func TestBrowsers(t *testing.T) {
	puzzles := puzzlesOfEveryKind(t)
	driver.Each(t, func(t *testing.T, b *driver.Browser) {
		// The jobs share a tab, since Firefox is slow to open a window.
		r := reader{Tab: b.Tab(t), t: t, builder: &browser{T: t}}
		book := r.builder.book("")
		r.Open(book)
		r.chooses(book)
		r.places()
		r.followsAHint()
		r.sharesWith(reader{Tab: b.Tab(t), t: t}, book)
		r.solves()
		r.playsInAFrame(book)
		r.typesACode()
		r.findsTheAnswers(puzzles)
	})
}

type reader struct {
	*driver.Tab
	t       *testing.T
	builder *browser // has no tab
}

const readBoard = `$$("#board [role=row]").map((row) => [...row.children]
	.map((c) => c.matches(".one") ? 1 : c.matches(".zero") ? 0 : ".").join("")).join("/")`

func (r reader) sees(want string) {
	r.t.Helper()
	if got := driver.Eval[string](r.Tab, readBoard); got != want {
		r.t.Fatalf("the board:\n got %q\nwant %q", got, want)
	}
}

// withFirstRow returns the usual puzzle with its empty first row played.
func withFirstRow(row string) string { return row + webPuzzle[len(row):] }

// answers clicks the right piece into each cell of the usual puzzle that matches.
func (r reader) answers(selector string) {
	r.t.Helper()
	answer := strings.ReplaceAll(webAnswer, "/", "")
	for _, index := range driver.Eval[[]int](r.Tab, `$$("#board .cell").flatMap((c, i) => c.matches(%s) ? [i] : [])`, selector) {
		if cell := webCell(webCellName(index/6, index%6)); answer[index] == '1' {
			r.Click(cell)
		} else {
			r.RightClick(cell)
		}
	}
}

func (r reader) chooses(book string) {
	r.sees(webPuzzle)
	r.Click("#next")
	r.sees(webSecond)
	r.Run(`$("#puzzle").focus()`)
	r.Keys(driver.Down)
	r.sees(webThird)
	r.Open(driver.FileURL(book) + "#5")
	r.Await(`$("#name").textContent.startsWith("5 ") && $("#section").selectedIndex === 1 && $$("#board .cell").length === 64`)
	r.Back()
	r.Await(`$("#section").selectedIndex === 0 && $("#puzzle").selectedIndex === 2`)
	r.sees(webThird)
	r.Open("about:blank")
	r.Open(driver.FileURL(book) + "#1")
	r.sees(webPuzzle)
}

func (r reader) places() {
	r.Click(webCell("A1"))
	r.RightClick(webCell("B1"))
	r.sees(withFirstRow("10...."))
	r.Keys(driver.Right + "1" + driver.Right + "0" + driver.Right + " ")
	r.sees(withFirstRow("10101."))
	r.Keys("zzzz")
	r.Keys("z", driver.Ctrl)
	r.sees(webPuzzle)
	r.Holds(`$$("#board .three").length === 0 && $("#mistakes").textContent === ""`)

	r.Drag(webCell("D1"), webCell("E1"), webCell("F1"))
	r.sees(withFirstRow("...111"))
	r.Holds(`$$("#board .three").length === 3 && $("#mistakes").textContent.includes("D1")`)
	r.Click("#undo")
	r.sees(webPuzzle)
}

func (r reader) followsAHint() {
	r.Click("#hint")
	r.Holds(`const targets = $$("#board .target");
		targets.length > 0 && targets.every((c) => $("#status").textContent.includes(c.ariaLabel.split(":")[0]))`)
	r.answers(".target")
	r.Holds(`$$("#board .target").length === 0 && $("#status").textContent === ""`)
	r.Click("#restart")
	r.sees(webPuzzle)
}

func (r reader) sharesWith(other reader, book string) {
	r.Click(webCell("B1"))
	other.Open(book)
	other.sees(withFirstRow(".1...."))
	other.Click(webCell("C1"))
	r.Await(readBoard+` === %s`, withFirstRow(".11..."))
	other.Close()
}

func (r reader) solves() {
	r.answers(".empty")
	r.Holds(`$("#status").textContent.startsWith("Solved in")`)
	r.Reload()
	r.sees(webAnswer)
	r.Holds(`$("#status").textContent.startsWith("Solved in") && $("#puzzle").value.includes("✓")`)
}

func (r reader) playsInAFrame(book string) {
	article := filepath.Join(r.t.TempDir(), "article.html")
	page := `<!doctype html><p style="height: 100vh">News</p>
		<iframe src="` + driver.FileURL(book) + `#2" style="width: 100%; height: 42rem; border: 0"></iframe>`
	if err := os.WriteFile(article, []byte(page), 0o600); err != nil {
		r.t.Fatal(err)
	}
	r.Open(article)
	framed := reader{Tab: r.Frame("iframe"), t: r.t}
	framed.Holds(`$("#cover").textContent === "Play" && document.documentElement.scrollHeight <= innerHeight`)
	framed.Click("#cover")
	framed.Keys("1")
	framed.RightClick(webCell("B1"))
	framed.sees("10" + webSecond[2:])
}

func (r reader) typesACode() {
	const spec = "kind: worksheet\npupils: [Annabel, Bartholomew]\nsections: [{size: 6, count: 1}]"
	second := r.builder.records(r.builder.build(spec, "class.json"))[1]
	r.Open(r.builder.build(spec, "class.html"))
	r.Type("#code", "?\n")
	r.Holds(`$("#no-code").textContent !== "" && !$("#board").checkVisibility()`)
	r.Type("#code", strings.ToLower(second.Code)+"\n")
	r.sees(second.Puzzle)
	r.Holds(`$("#section-title").textContent.includes(%s)`, second.Code)
	r.Reload()
	r.sees(second.Puzzle)
}
