package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"binarybook/testdata/browser"
	"binarybook/testdata/naive"
)

func TestPlay(t *testing.T) {
	t.Parallel()
	page, err := playPage(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if len(page) >= 2_000_000 {
		t.Errorf("play.html has %d bytes", len(page))
	}
	path := filepath.Join(t.TempDir(), "play.html")
	if err := os.WriteFile(path, page, 0o666); err != nil {
		t.Fatal(err)
	}
	browser.Each(t, func(t *testing.T, b *browser.Browser) {
		g := gamer{b.Tab(t), t, path}
		g.open()
		g.getsTheLevelsAskedFor()
		g.isNotOfferedTheImpossible()
		g.isAskedBeforeLosingABoard()
		g.cancelsASlowBoard()
		g.leavesNothingBehind()
		g.sharesWith(gamer{b.Tab(t), t, path})

		g.choose(usualSize(14))
		g.move()
		large := g.cells()
		g.choose(usualSize(10))
		g.move()
		medium := g.cells()
		if b.Name != browser.WebKit { // whose driver starts with empty storage
			b.Restart()
			g.Tab = b.Tab(t)
		}
		g.open()
		g.sees(medium)
		g.choose(usualSize(14))
		g.sees(large)

		g.opensAReleasedBoard()
		g.outlivesDamage()
		if b.Name != browser.WebKit { // whose driver cannot run a script ahead of the page's
			g.readsTheBrowsersLanguage()
			g.playsWithoutStorage()
			g.isToldOfAnOldBrowser()
		}
	})
}

// gamer plays play.html.
type gamer struct {
	*browser.Tab
	t    *testing.T
	path string
}

func usualSize(size int) string { return fmt.Sprintf(`#kinds [data-size="%d"]`, size) }

func (g gamer) awaitBoard() { g.Await(`$("#making").hidden && $$("#board .cell").length > 0`) }

func (g gamer) open() {
	g.Open(g.path)
	g.awaitBoard()
}

func (g gamer) choose(button string) {
	g.Click(button)
	g.awaitBoard()
}

// setMenus opens the further choices and sets them.
func (g gamer) setMenus(size int, level string, signs bool) {
	if browser.Eval[bool](g.Tab, `$("#further").hidden`) {
		g.Click("#more")
	}
	if browser.Eval[bool](g.Tab, `$("#signs").checked`) != signs {
		g.Click("#signs")
	}
	g.Run(`$("#size").value = %s; $("#level").selectedIndex = %s; $("#size").dispatchEvent(new Event("change", {bubbles: true}))`,
		size, slices.Index(naive.Levels, level))
}

// cells reads the board from the screen, with its signs.
func (g gamer) cells() string {
	return browser.Eval[string](g.Tab, `
		const rows = $$("#board [role=row]").map((row) => [...row.children]);
		const name = (row, col) => String.fromCharCode(65 + col) + (row + 1);
		const signs = rows.flatMap((cells, row) => cells.flatMap((cell, col) => [...cell.querySelectorAll(".sign")].map((sign) =>
			name(row, col) + (sign.matches(".alike") ? "=" : "x") + (sign.matches(".down") ? name(row + 1, col) : name(row, col + 1)))));
		rows.map((cells) => cells.map((c) => c.matches(".one") ? 1 : c.matches(".zero") ? 0 : ".").join("")).join("/") +
			(signs.length ? "+" + signs : "")`)
}

func (g gamer) sees(want string) {
	g.t.Helper()
	if got := g.cells(); got != want {
		g.t.Fatalf("the board:\n got %q\nwant %q", got, want)
	}
}

func (g gamer) move() { g.Click("#board .cell.empty") }

func (g gamer) hasBoard(size int, level string, signs bool) {
	g.t.Helper()
	board := naive.Parse(g.cells(), !signs)
	if got, _ := board.Clone().Grade(); got != level || len(board.Rows) != size || len(board.Signs) > 0 != signs {
		g.t.Fatalf("asked for %d %s with signs %v, and got the %s %s", size, level, signs, got, g.cells())
	}
	g.Holds(`$("#rules").innerText.includes(%s)`, fmt.Sprint("in a line of\u00a0", size))
	g.Holds(`$("#rules").innerText.includes("No two lines alike") === %s`, !signs)
	g.Holds(`$("#rules").innerText.includes("Follow the signs") === %s`, signs)
	g.Holds(`$$(".tip:not([hidden]) .sign").length > 0 === %s`, signs)
	g.Holds(`Math.max(...$$(".tip:not([hidden])").map((tip) => tip.dataset.level)) === %s`, slices.Index(naive.Levels, level)+1)
}

func (g gamer) getsTheLevelsAskedFor() {
	g.hasBoard(6, "easy", false)
	g.choose(usualSize(10))
	g.hasBoard(10, "medium", false)
	g.choose(usualSize(14))
	g.hasBoard(14, "hard", false)
	for i, level := range naive.Levels {
		g.setMenus(8, level, i%2 == 0)
		g.choose("#pick")
		g.hasBoard(8, level, i%2 == 0)
	}

	// A solved board gives way without a question.
	g.setMenus(4, "easy", false)
	g.choose("#pick")
	start := g.cells()
	for i, symbol := range strings.ReplaceAll(naive.Parse(start, true).Solutions(1)[0], "/", "") {
		if cell := fmt.Sprintf("#board > :nth-child(%d) > :nth-child(%d)", i/4+1, i%4+1); symbol == '1' {
			g.Click(cell)
		} else {
			g.RightClick(cell)
		}
	}
	g.Holds(`$("#status").innerText.startsWith("Solved")`)
	g.choose("#new")
	g.hasBoard(4, "easy", false)
}

func (g gamer) isNotOfferedTheImpossible() {
	g.setMenus(4, "medium", false)
	g.Holds(`$("#level").options[2].disabled && $("#level").selectedIndex === 1`)
	g.setMenus(4, "medium", true)
	g.Holds(`!$("#level").options[2].disabled && $("#level").selectedIndex === 2`)
}

func (g gamer) isAskedBeforeLosingABoard() {
	g.choose(usualSize(10))
	fresh := g.cells()
	g.move()
	begun := g.cells()
	g.Click("#new")
	g.Keys("z" + browser.Enter)
	g.Holds(`!$("#give-up").open`)
	g.sees(begun)

	// Another level of that size would take its place too.
	g.choose(usualSize(6))
	g.setMenus(10, "easy", false)
	g.Holds(`$("#size").selectedOptions[0].text === "10×10 · begun"`)
	g.Click("#pick")
	g.choose("#keep")
	g.sees(begun)

	g.Click("#new")
	g.choose("#replace")
	if g.hasBoard(10, "medium", false); g.cells() == fresh || g.cells() == begun {
		g.t.Fatal("the board was not replaced")
	}
}

func (g gamer) cancelsASlowBoard() {
	before := g.cells()
	g.setMenus(40, "master", true)
	// The page's timers run while the worker is busy. This is one script, so that a quick machine cannot finish in between.
	g.Holds(`$("#pick").click(); new Promise((done) => setTimeout(() => {
		done(!$("#making").hidden);
		$("#cancel").click();
	}, 20))`)
	g.sees(before)
	g.choose("#new")
	g.hasBoard(10, "medium", false)
}

func (g gamer) leavesNothingBehind() {
	const editions = `["board:6u:1", "clock:board:6u:1", "section:board:6u:1"].map((key) => "binarybook:1:" + key)`
	g.Run(editions + `.forEach((key) => localStorage.setItem(key, "kept"))`)
	g.move()
	count := browser.Eval[int](g.Tab, `localStorage.length`)
	for range 3 {
		g.Click("#new")
		g.choose("#replace")
		g.move()
	}
	g.Holds(`localStorage.length === %s`, count)
	g.Holds(editions + `.every((key) => localStorage.getItem(key) === "kept")`)
}

func (g gamer) sharesWith(other gamer) {
	other.open()
	other.sees(g.cells())
	other.Click("#new")
	other.choose("#replace")
	g.Await(`$$("#board .cell:not(.given, .empty)").length === 0`)
	g.sees(other.cells())
	other.Close()
}

// opensAReleasedBoard stores a board with its answer in it, and some moves, as the first release does.
func (g gamer) opensAReleasedBoard() {
	const givens, played = ".......00.....00.0.....0..........1.", "011....00.....00.0.....0..........1."
	g.Run(`for (const [key, value] of Object.entries(%s))
		localStorage.setItem("binarybook:1:endless:" + key, JSON.stringify({...value, version: 1}))`, map[string]map[string]any{
		"size:6":             {"l": 4, "c": "oiiooii00ioiii00i0oiioi0ooiioiiooi1o", "s": ""},
		"board:6u:" + givens: {"cells": played, "time": 5000, "history": []any{}},
		"last":               {"size": 6},
	})
	g.open()
	g.sees("011.../.00.../..00.0/.....0/....../....1.")
	g.Click("#hint")
	g.Holds(`$$("#board .target").length > 0 && $("#name").textContent === "Hard 6×6"`)
}

func (g gamer) outlivesDamage() {
	for _, damage := range []string{`{c: "01"}`, `{l: 9}`, `{s: "Z9=Z10"}`} {
		g.Run(`for (const key of ["6", "14"].map((size) => "binarybook:1:endless:size:" + size))
			localStorage.setItem(key, JSON.stringify({...JSON.parse(localStorage.getItem(key)), ...` + damage + `}))`)
		g.open()
		g.hasBoard(6, "easy", false)
	}
}

func (g gamer) readsTheBrowsersLanguage() {
	g.Before(`Object.defineProperty(navigator, "languages", {get: () => location.search.slice(1).split(",")})`)
	for asked, want := range map[string]string{
		"ja,nl-BE,en": "nl Nieuwe puzzel Makkelijk", "de": "de Neues Rätsel Leicht", "fr-CA": "fr Nouvelle grille Facile",
		"es": "es Nuevo tablero Fácil", "ja": "en New board Easy",
	} {
		g.Open(browser.FileURL(g.path) + "?" + asked)
		g.Resize(360, 700)
		g.Holds(`[document.documentElement.lang, $("#new").textContent, $("#name").textContent].join(" ") === %s`, want+" 6×6")
		g.Holds(`$("#kinds").scrollWidth <= $("#kinds").clientWidth && document.documentElement.scrollWidth <= innerWidth`)
	}
}

func (g gamer) playsWithoutStorage() {
	g.Before(`Object.defineProperty(window, "localStorage", {get() { throw new Error("blocked"); }})`)
	g.open()
	g.move()
	begun := g.cells()
	g.choose(usualSize(10))
	g.choose(usualSize(6))
	g.sees(begun)
	g.Holds(`!$("#unsaved").hidden`)
}

func (g gamer) isToldOfAnOldBrowser() {
	g.Before(`delete window.Worker`)
	g.Open(g.path)
	g.Await(`$("#trouble").innerText.includes("cannot make boards") && $("#making").hidden`)
}
