//go:build !js

package webtest

import (
	"strings"
	"time"

	"binarybook/testdata/browser"
)

func webGivens(b *player) {
	b.play(b.book(""))
	b.marked(".given", "B2 C2 C3 D3 F3 F4 E6")
	if shade := b.style(webCell("B2"), "", "background-color"); shade == b.style(webCell("A2"), "", "background-color") {
		b.Errorf("a given's cell is %s, like any other", shade)
	}
	b.Click(webCell("B2"))
	b.boardIs(webPuzzle)
	b.clickWith("right", webCell("B2"))
	b.boardIs(webPuzzle)
	b.marked(":focus", "B2")
	for _, key := range []string{"1", "0", " ", browser.Enter, browser.Backspace, browser.Delete} {
		b.Keys(key)
		b.boardIs(webPuzzle)
	}
}

func webMouse(b *player) {
	b.play(b.book(""))
	for _, want := range []string{"..1...", "..0...", "......"} {
		b.Click(webCell("C1"))
		b.rowIs(1, want)
	}
	for _, want := range []string{"..0...", "..1...", "......"} {
		b.clickWith("right", webCell("C1"))
		b.rowIs(1, want)
	}
	b.clickWith("middle", webCell("C1"))
	b.boardIs(webPuzzle)

	// A drag keeps to its line, misses no cell however fast it is, and passes over givens.
	b.drag("left", "A2 B2 E3")
	const painted = "....../10011./..00.0/.....0/....../....1."
	b.boardIs(painted)
	b.drag("right", "A5 A2")
	b.boardIs("....../00011./0.00.0/0....0/0...../....1.")
	b.Click("#undo")
	b.boardIs(painted)
	b.Click("#undo")
	b.boardIs(webPuzzle)

	// A drag outlives the undoing of its own start.
	b.Click("#next")
	b.mouse("mousePressed", "right", b.Middle(webCell("A1")))
	b.Keys("z")
	b.mouse("mouseMoved", "right", b.Middle(webCell("B1")))
	b.mouse("mouseReleased", "right", b.Middle(webCell("B1")))
	b.rowIs(1, "00....")
	b.Keys("z")
	b.boardIs(webSecond)
}

func webTouch(b *player) {
	b.phone()
	b.play(b.book(""))
	b1, c1, e1 := b.Middle(webCell("B1")), b.Middle(webCell("C1")), b.Middle(webCell("E1"))
	press := func(d time.Duration, wants ...string) {
		b.Helper()
		for _, want := range wants {
			b.touch("touchStart", b1)
			b.elapse(d)
			b.touch("touchEnd")
			b.elapse(time.Second)
			b.rowIs(1, want)
		}
	}
	press(100*time.Millisecond, ".1....", ".0....", "......")
	press(time.Second, ".0....", ".1....", "......")

	// After a long press a finger drags a piece along.
	press(100*time.Millisecond, ".1....")
	b.touch("touchStart", b1)
	b.elapse(time.Second)
	b.touch("touchMove", c1)
	b.touch("touchMove", e1)
	b.touch("touchEnd")
	b.rowIs(1, ".1111.")
	b.Keys("zz")

	// From an empty cell, it is scrolling.
	b.touch("touchStart", b1)
	b.elapse(time.Second)
	b.touch("touchMove", browser.Point{X: b1.X, Y: b1.Y - 40})
	b.touch("touchMove", browser.Point{X: b1.X, Y: b1.Y - 80})
	b.touch("touchCancel")
	b.Await(`scrollY > 0`)
	b.boardIs(webPuzzle)
	b.Run(`scrollTo(0, 0)`)

	// A touch that comes while the page moves only stops it.
	b.Run(`window.moving = () => dispatchEvent(new Event("scroll")); addEventListener("pointerdown", moving, {capture: true, once: true})`)
	press(100*time.Millisecond, "......")
	b.awaitStill()

	// A finger that rolls over a cell's edge is still a tap.
	edge := (b1.X + c1.X) / 2
	b.touch("touchStart", browser.Point{X: edge - 5, Y: b1.Y})
	b.touch("touchMove", browser.Point{X: edge + 5, Y: b1.Y})
	b.touch("touchEnd")
	b.rowIs(1, ".1....")

	// Two fingers are there to zoom.
	b.touch("touchStart", c1)
	b.touch("touchStart", c1, e1)
	b.elapse(time.Second)
	b.touch("touchEnd")
	b.rowIs(1, ".1....")
}

// webRealTime is the one part that leaves the browser's timers alone.
func webRealTime(b *player) {
	b.phone()
	b.Open(b.book(""))
	b.touch("touchStart", b.Middle(webCell("A1")))
	b.Await(`$(%s).matches(".zero")`, webCell("A1"))
	b.Await(`$("#clock").textContent !== "0:00"`)
	b.touch("touchEnd")
	b.rowIs(1, "0.....")
}

func webKeys(b *player) {
	b.play(b.book(""))
	for _, move := range [][2]string{
		{browser.Up + browser.Left, "A1"}, {browser.Right, "B1"}, {browser.Down, "B2"}, {browser.Left, "A2"}, {browser.Up, "A1"},
		{"dddddd", "F1"}, {"ssssss", "F6"}, {"a", "E6"}, {"W", "E5"},
	} {
		b.Keys(move[0])
		b.marked(":focus", move[1])
	}
	for _, press := range [][2]string{
		{"1", "1"}, {"1", "."}, {"0", "0"}, {"0", "."}, {"01", "1"}, {browser.Backspace, "."},
		{" ", "1"}, {browser.Enter, "0"}, {" ", "."}, {"0", "0"}, {browser.Delete, "."}, {"z", "0"},
	} {
		b.Keys(press[0])
		b.rowIs(5, "...."+press[1]+".")
	}
	b.Keys("z", browser.Ctrl)
	b.rowIs(5, "......")
	b.Keys("1", browser.Ctrl)
	b.rowIs(5, "......")

	b.Keys("1p")
	b.shows("#board, #cover b", "Paused")
	b.Holds(`$$("#board .cell").every((c) => !c.checkVisibility({visibilityProperty: true}))`)
	b.Keys("0za")
	b.DevTools("Input.dispatchKeyEvent", object{"type": "keyDown", "key": "p", "code": "KeyP", "autoRepeat": true}, nil)
	b.shows("#cover b, #pause", "Paused|Resume")
	b.Keys("p")
	b.shows("#cover b, #pause", "Pause")
	b.rowIs(5, "....1.")
	b.marked(":focus", "E5")
}

func webKeyboardAlone(b *player) {
	b.play(b.book(""))
	var stops []string
	for range 13 {
		b.Keys(browser.TabKey)
		stops = append(stops, browser.Eval[string](b.Tab, `const e = document.activeElement; e.id || e.ariaLabel || e.textContent`))
		b.Holds(`getComputedStyle(document.activeElement).outlineStyle === "solid"`)
	}
	b.same("Tab's stops", strings.Join(stops, "|"),
		"theme|section|puzzle|next|A1: empty|undo|hint|counts|pause|restart|How to play|Solving tips|Controls")
	b.Keys(browser.Enter)
	b.Holds(`document.activeElement.parentElement.open`)
	b.Keys(strings.Repeat(browser.TabKey, 8), browser.Shift)
	b.marked(":focus", "A1")

	// Typing over a given does nothing, so the whole answer can be typed.
	for row := range strings.SplitSeq(webAnswer, "/") {
		b.Keys(strings.Join(strings.Split(row, ""), "d") + "saaaaa")
	}
	b.boardIs(webAnswer)
	b.shows("#status", "Solved in 0:00.")
	b.Keys(browser.TabKey, browser.Shift)
	b.Keys(" ")
	b.boardIs(webSecond)
	b.marked(":focus", "A1")
	b.tabTo("#pause")
	b.Keys(browser.Enter)
	b.shows("#cover b", "Paused")
	b.Keys(browser.Enter)
	b.shows("#cover b", "")
	b.boardIs(webSecond)
}

// swipe moves a finger straight up, in steps, as the browser needs to take it for a scroll.
func (b *player) swipe(from browser.Point) {
	b.Helper()
	b.Run(`scrollTo(0, 0)`)
	b.touch("touchStart", from)
	for step := range 10 {
		b.touch("touchMove", browser.Point{X: from.X, Y: from.Y - 15*float64(step+1)})
	}
	b.touch("touchEnd")
}

func webScrolling(b *player) {
	b.phone()
	b.play(b.build("sections: [{size: 14, count: 1}]", "book.html"))
	empty, margin := b.board(), b.Middle("#numbers > :nth-child(12)")
	margin.X += 5 // as near to the board as can be
	b.touch("touchStart", margin)
	b.touch("touchEnd")
	b.boardIs(empty)
	for _, from := range []browser.Point{b.Middle(webCell("G12")), margin} {
		b.swipe(from)
		b.Await(`scrollY > 50`)
		b.elapse(time.Second)
		b.boardIs(empty)
	}
}

func webDragging(b *player) {
	b.play(b.book(""))
	a1, a2 := b.Middle(webCell("A1")), b.Middle(webCell("A2"))
	side := a2.Y - a1.Y
	// From a cell's lower edge the pointer enters the row below first, though it is going right.
	from := browser.Point{X: a1.X, Y: a1.Y + side/2 - 2}
	b.mouse("mousePressed", "left", from)
	for _, share := range []float64{0.25, 0.5, 1} {
		b.mouse("mouseMoved", "left", browser.Point{X: from.X + 3*side*share, Y: from.Y + 0.75*side*share})
	}
	b.boardIs("1111.." + webPuzzle[6:])
	b.mouse("mouseMoved", "left", browser.Point{X: from.X + side, Y: from.Y})
	b.boardIs("11...." + webPuzzle[6:])

	// The button came up where the page could not see it.
	b.mouse("mouseMoved", "none", b.Middle(webCell("E1")))
	b.mouse("mouseMoved", "none", b.Middle(webCell("F1")))
	b.boardIs("11...." + webPuzzle[6:])
	b.Keys("z")
	b.boardIs(webPuzzle)
}

func webKeysAfterMenus(b *player) {
	b.play(b.book(""))
	b.Click("#next")
	b.Keys(browser.Right + "1" + browser.Right + " ")
	b.boardIs(".11..." + webSecond[6:])

	// The menu's pop-up takes no simulated mouse, so this is the change that it sends.
	b.Run(`const menu = $("#puzzle"); menu.focus(); menu.selectedIndex = 0; menu.dispatchEvent(new Event("change"))`)
	b.Keys("0" + browser.Right + "1")
	b.boardIs("01...." + webPuzzle[6:])
	b.Click("#undo")
	b.Keys(" ")
	b.boardIs("01...." + webPuzzle[6:])

	b.choose("#puzzle", browser.Down+browser.Down+browser.Enter+"0")
	b.boardIs("0" + webThird[1:])
}

func webOtherKeyboards(b *player) {
	press := func(key, code string, repeat bool) {
		b.DevTools("Input.dispatchKeyEvent", object{"type": "keyDown", "key": key, "code": code, "autoRepeat": repeat}, nil)
	}
	b.play(b.book("language: de\nstyle: {symbols: xo}"))
	b.Keys("xdO")
	b.rowIs(1, "10....")
	press("я", "KeyZ", false)
	b.rowIs(1, "1.....")
	press("ч", "KeyX", false)
	press("1", "Digit1", true)
	b.rowIs(1, "11....")
	press("р", "KeyH", false)
	b.marked(".wrong", "A1")
	b.Run(`$$("details").forEach((d) => d.open = true)`)
	b.shows("aside kbd", "←↑↓→|WASD|1|0|X|O|Leertaste|Eingabe|Rücktaste|Entf|Z|Strg+Z|H|C|P")
}
