//go:build !js

package webtest

import (
	"strconv"
	"strings"

	"binarybook/testdata/browser"
)

// webCell selects a cell by its name, such as C4.
func webCell(name string) string { return `#board [aria-label^="` + name + `:"]` }

func webCellName(row, col int) string {
	letters := string(rune('A' + col%26))
	if col >= 26 {
		letters = "A" + letters
	}
	return letters + strconv.Itoa(row+1)
}

func (b *player) mouse(event, button string, at browser.Point) {
	b.Helper()
	b.DevTools("Input.dispatchMouseEvent", object{"type": event, "button": button, "x": at.X, "y": at.Y, "clickCount": 1}, nil)
}

func (b *player) clickWith(button string, selector string) {
	b.Helper()
	at := b.Middle(selector)
	b.mouse("mousePressed", button, at)
	b.mouse("mouseReleased", button, at)
}

// place puts a '1' or a '0' into each of some empty cells.
func (b *player) place(symbol byte, cells string) {
	b.Helper()
	for name := range strings.FieldsSeq(cells) {
		b.clickWith(map[byte]string{'1': "left", '0': "right"}[symbol], webCell(name))
	}
}

// fill places each symbol of a grid whose cell is empty.
func (b *player) fill(grid string) {
	b.Helper()
	board := strings.Split(b.board(), "/")
	for row, symbols := range strings.Split(grid, "/") {
		for col, symbol := range []byte(symbols) {
			if symbol != '.' && board[row][col] == '.' {
				b.place(symbol, webCellName(row, col))
			}
		}
	}
}

// drag takes the mouse through some cells.
func (b *player) drag(button string, cells string) {
	b.Helper()
	var at browser.Point
	event := "mousePressed"
	for name := range strings.FieldsSeq(cells) {
		at = b.Middle(webCell(name))
		b.mouse(event, button, at)
		event = "mouseMoved"
	}
	b.mouse("mouseReleased", button, at)
}

func (b *player) touch(event string, fingers ...browser.Point) {
	b.Helper()
	points := []object{}
	for i, at := range fingers {
		points = append(points, object{"x": at.X, "y": at.Y, "id": i})
	}
	b.DevTools("Input.dispatchTouchEvent", object{"type": event, "touchPoints": points}, nil)
}

// tabTo presses Tab until an element has the focus.
func (b *player) tabTo(selector string) {
	b.Helper()
	for range 30 {
		if browser.Eval[bool](b.Tab, `document.activeElement.matches(%s)`, selector) {
			return
		}
		b.Keys(browser.TabKey)
	}
	b.Fatalf("Tab does not reach %s", selector)
}

// choose steps through a menu with the keys, since its pop-up takes no simulated mouse.
func (b *player) choose(menu, keys string) {
	b.Helper()
	b.Run(`$(%s).focus()`, menu)
	b.Keys(keys)
}

// hide minimises the tab's window, or brings it back.
func (b *player) hide(hidden bool) {
	b.Helper()
	bounds := object{"windowState": "normal"}
	if hidden {
		bounds["windowState"] = "minimized"
	}
	// This listener comes after the page's own, so the page has acted by the time that it reports.
	b.Run(`window.changed = false; document.addEventListener("visibilitychange", () => changed = document.hidden === %s)`, hidden)
	var window struct {
		ID int `json:"windowId"`
	}
	b.DevTools("Browser.getWindowForTarget", object{}, &window)
	b.DevTools("Browser.setWindowBounds", object{"windowId": window.ID, "bounds": bounds}, nil)
	b.Await(`changed`)
}

// awaitStill lets a scroll end, since a touch would only stop it.
func (b *player) awaitStill() {
	b.Helper()
	b.Run(`new Promise(requestAnimationFrame).then(() => window.since = new Event("").timeStamp)`)
	b.Await(`new Event("").timeStamp > since + 150`)
}
