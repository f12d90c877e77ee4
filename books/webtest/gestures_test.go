//go:build !js

package webtest

import (
	"strconv"
	"strings"

	chrome "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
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

type webPoint struct{ X, Y float64 }

// middle scrolls to an element, and returns where it is.
func (b *browser) middle(selector string) webPoint {
	b.Helper()
	return webEval[webPoint](b, `const e = $(%s); e.scrollIntoView({block: "nearest", inline: "nearest"});
		const r = e.getBoundingClientRect(); ({X: r.x + r.width / 2, Y: r.y + r.height / 2})`, selector)
}

func (b *browser) mouse(event input.DispatchMouseEventType, button input.MouseButton, at webPoint) {
	b.Helper()
	webCall(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: event, Button: button, X: at.X, Y: at.Y, ClickCount: 1})
}

func (b *browser) clickWith(button input.MouseButton, selector string) {
	b.Helper()
	at := b.middle(selector)
	b.mouse("mousePressed", button, at)
	b.mouse("mouseReleased", button, at)
}

func (b *browser) click(selector string) {
	b.Helper()
	b.clickWith("left", selector)
}

// place puts a '1' or a '0' into each of some empty cells.
func (b *browser) place(symbol byte, cells string) {
	b.Helper()
	for name := range strings.FieldsSeq(cells) {
		b.clickWith(map[byte]input.MouseButton{'1': "left", '0': "right"}[symbol], webCell(name))
	}
}

// fill places each symbol of a grid whose cell is empty.
func (b *browser) fill(grid string) {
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
func (b *browser) drag(button input.MouseButton, cells string) {
	b.Helper()
	var at webPoint
	event := input.DispatchMouseEventType("mousePressed")
	for name := range strings.FieldsSeq(cells) {
		at = b.middle(webCell(name))
		b.mouse(event, button, at)
		event = "mouseMoved"
	}
	b.mouse("mouseReleased", button, at)
}

func (b *browser) touch(event input.DispatchTouchEventType, fingers ...webPoint) {
	b.Helper()
	points := []*input.TouchPoint{}
	for i, at := range fingers {
		points = append(points, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))})
	}
	webCall(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: event, TouchPoints: points})
}

func (b *browser) keys(keys string, modifiers ...kb.Modifier) {
	b.Helper()
	var held int64
	for _, modifier := range modifiers {
		held |= int64(modifier)
	}
	// As from a real keyboard, the text comes with the key's press, so a page that handles the press gets no text.
	for _, r := range keys {
		key := kb.Keys[r]
		event := input.DispatchKeyEventParams{Type: "keyDown", Key: key.Key, Code: key.Code, Text: key.Text,
			WindowsVirtualKeyCode: key.Windows, Modifiers: held}
		webCall(b, input.DispatchKeyEvent, event)
		event.Type, event.Text = "keyUp", ""
		webCall(b, input.DispatchKeyEvent, event)
	}
}

// tabTo presses Tab until an element has the focus.
func (b *browser) tabTo(selector string) {
	b.Helper()
	for range 30 {
		if webEval[bool](b, `document.activeElement.matches(%s)`, selector) {
			return
		}
		b.keys(kb.Tab)
	}
	b.Fatalf("Tab does not reach %s", selector)
}

// choose steps through a menu with the keys, since its pop-up takes no simulated mouse.
func (b *browser) choose(menu, keys string) {
	b.Helper()
	b.run(`$(%s).focus()`, menu)
	b.keys(keys)
}

// hide minimises the tab's window, or brings it back.
func (b *browser) hide(hidden bool) {
	b.Helper()
	bounds := &chrome.Bounds{WindowState: "normal"}
	if hidden {
		bounds.WindowState = "minimized"
	}
	// This listener comes after the page's own, so the page has acted by the time that it reports.
	b.run(`window.changed = false; document.addEventListener("visibilitychange", () => changed = document.hidden === %s)`, hidden)
	window := webCall(b, chrome.GetWindowForTarget, chrome.GetWindowForTargetParams{})
	webCall(b, chrome.SetWindowBounds, chrome.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: bounds})
	b.await(`changed`)
}
