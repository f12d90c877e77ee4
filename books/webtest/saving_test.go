//go:build !js

package webtest

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"binarybook/testdata/browser"
)

func webSaving(b *player) {
	b.play(b.book(""))
	b.place('0', "A1")
	b.drag("left", "B1 C1")
	b.elapse(20 * time.Second)
	b.Click("#next")
	b.place('1', "F1")
	b.elapse(7 * time.Second)
	b.Reload()
	b.rowIs(1, ".....1")
	b.shows("#clock, #unsaved", "0:07")

	// Thinking time counts, even without a move.
	b.elapse(2 * time.Second)
	b.Reload()
	b.shows("#clock", "0:09")

	// A board is found again under another number in a rebuilt book.
	b.Open(b.build(webSections, "book.html", webThird, webPuzzle))
	b.Click("#next")
	b.rowIs(1, "011...")
	b.shows("#clock", "0:20")
	b.Keys("z")
	b.rowIs(1, "0.....")
	b.Keys("z")
	b.boardIs(webPuzzle)
}

func webTwoTabs(b *player) {
	book := b.book("")
	b.play(book)
	b.place('0', "A1")
	b.hide(true)
	other := playerIn(b.T, b.Another())
	other.play(book)
	other.rowIs(1, "0.....")
	other.elapse(30 * time.Second)
	other.fill(webAnswer)
	b.Await(`localStorage.getItem(%s).includes(%s)`, webBoardKey, strings.ReplaceAll(webAnswer, "/", ""))
	b.hide(false)
	b.boardIs(webAnswer)
	b.shows("#puzzle option", "1 ✓ 0:30|2|3")
}

// Readers have these keys and values in their browsers, so they must go on loading.
const (
	webBoardKey   = "binarybook:1:board:6u:.......00.....00.0.....0..........1."
	webSectionKey = "binarybook:1:section:board:6u:.......00.....00.0.....0..........1."
	webEditionKey = "binarybook:1:edition:board:6u:.......00.....00.0.....0..........1."
	webSavedBoard = `{"cells":"011....00.....00.0.....0..........1.","history":[[[0,"."]],[[1,"."],[2,"."]]],"time":83000,"version":1}`
)

// store reloads the page with nothing in storage but some values. They are written
// after the old page has gone, since it saves as it goes.
func (b *player) store(values map[string]string) {
	b.Helper()
	text, err := json.Marshal(values)
	if err != nil {
		b.Fatal(err)
	}
	var script object
	source := `localStorage.clear(); Object.assign(localStorage, ` + string(text) + `)`
	b.DevTools("Page.addScriptToEvaluateOnNewDocument", object{"source": source}, &script)
	b.Reload()
	b.DevTools("Page.removeScriptToEvaluateOnNewDocument", script, nil)
}

// resume reloads the page with a board played so far, which saves a long game's clicks.
func (b *player) resume(givens, played string) {
	b.Helper()
	key := fmt.Sprintf("binarybook:1:board:%du:%s", strings.Index(givens, "/"), strings.ReplaceAll(givens, "/", ""))
	b.store(map[string]string{key: fmt.Sprintf(`{"cells":%q,"version":1}`, strings.ReplaceAll(played, "/", ""))})
}

func webStoredForms(b *player) {
	b.systemTheme("light")
	b.play(b.book(""))
	b.store(map[string]string{
		webBoardKey: webSavedBoard, webSectionKey: `{"index":2,"version":1}`, webEditionKey: `{"section":1,"version":1}`,
		"binarybook:1:settings": `{"counts":true,"dark":true,"version":1}`,
	})
	b.shows("#name", "4 · Easy 8×8")
	b.Holds(`document.documentElement.dataset.theme === "dark" && $("#row-counts").checkVisibility()`)
	b.choose("#section", browser.Up)
	b.boardIs(webThird)
	b.choose("#puzzle", browser.Home)
	b.rowIs(1, "011...")
	b.shows("#clock", "1:23")
	b.Click("#undo")
	b.rowIs(1, "0.....")

	spoil := func(old, with string) string { return strings.Replace(webSavedBoard, old, with, 1) }
	for _, c := range []struct{ value, row, clock string }{
		{webSavedBoard[:40], "......", "0:00"},
		{"null", "......", "0:00"},
		{`{"version":1,"cells":7,"index":3,"section":-1,"counts":"x","dark":[]}`, "......", "0:00"},
		{spoil(`"version":1`, `"version":2`), "......", "0:00"},
		{spoil("011.", "01x."), "......", "0:00"},
		{spoil("....00", "....11"), "......", "0:00"},
		{spoil(`[0,"."]`, `[7,"1"],null`), "011...", "1:23"},
		{spoil("83000", `"late"`), "011...", "0:00"},
	} {
		b.store(map[string]string{webBoardKey: c.value, webSectionKey: c.value, webEditionKey: c.value, "binarybook:1:settings": c.value})
		b.same("the board from "+c.value, b.board(), c.row+webPuzzle[6:])
		b.shows("#clock", c.clock)
		b.place('1', "A5")
		b.rowIs(5, "1.....")
		b.Keys("zzzz")
		b.rowIs(2, ".00...")
		b.rowIs(5, "......")
	}
}

func webNoStorage(b *player) {
	book := b.book("")
	b.Before(webStillTime)
	for _, script := range []string{
		`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }`,
		`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied", "SecurityError"); }})`,
	} {
		b.Before(script)
		b.Open(book)
		b.shows("#unsaved", "This browser does not keep your progress.")
		b.place('1', "B1 C1")
		b.Click("#next")
		b.boardIs(webSecond)
		b.choose("#puzzle", browser.Up)
		b.rowIs(1, ".11...")
		b.Click("#undo")
		b.rowIs(1, ".1....")
	}
}

func webIdleWindow(b *player) {
	book := b.book("")
	b.play(book)
	// The worst case: a window that hears nothing of the other.
	idle := playerIn(b.T, b.Another())
	idle.Before(`addEventListener("storage", (event) => event.stopImmediatePropagation())`)
	idle.play(book)
	watching := playerIn(b.T, b.Another())
	watching.play(book)
	b.elapse(30 * time.Second)
	b.fill(webAnswer)
	watching.Await(`$("#puzzle :checked").textContent === "1 ✓ 0:30"`)
	watching.boardIs(webAnswer)
	idle.elapse(time.Hour)
	idle.clockReaches("1:00:00")
	idle.Reload()
	idle.boardIs(webAnswer)
	idle.shows("#clock", "0:30")
}

func webLastingProgress(b *player) {
	b.play(b.book(""))
	b.place('0', "A1")
	b.elapse(40 * time.Second)
	b.clockReaches("0:40")
	// A second window finds the time, though the first has had no chance to say goodbye.
	after := playerIn(b.T, b.Another())
	after.play(browser.Eval[string](b.Tab, `decodeURI(location.pathname)`))
	after.shows("#clock", "0:40")
	after.Open(b.build("sections: [{size: 4, count: 1}]", "other.html"))

	b.Click("#pause")
	b.Reload()
	b.elapse(time.Minute)
	b.shows("#clock, #cover b", "0:40|Paused")
	b.Click("#cover")
	b.fill(webAnswer)
	b.Click("#restart")
	b.Reload()
	b.boardIs(webPuzzle)
	b.shows("#puzzle :checked, #clock", "1 ✓ 0:40|0:00")
	b.Click("#undo")
	b.shows("#status", "Solved in 0:40.")

	// Only a better time replaces it.
	for _, c := range []struct {
		taken time.Duration
		best  string
	}{{time.Minute, "1 ✓ 0:40"}, {9 * time.Second, "1 ✓ 0:09"}} {
		b.Click("#restart")
		b.elapse(c.taken)
		b.fill(webAnswer)
		b.shows("#puzzle :checked", c.best)
		won := browser.Eval[string](b.Tab, `$("#status").textContent`)
		b.Click("#restart")
		b.elapse(time.Second)
		b.Click("#undo")
		b.shows("#status", won)
	}
}
