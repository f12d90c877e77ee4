//go:build !js

package webtest

import (
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

func webGivens(b *browser) {
	b.play(b.book(""))
	b.marked(".given", "B2 C2 C3 D3 F3 F4 E6")
	if shade := b.style(webCell("B2"), "", "background-color"); shade == b.style(webCell("A2"), "", "background-color") {
		b.Errorf("a given's cell is %s, like any other", shade)
	}
	b.click(webCell("B2"))
	b.boardIs(webPuzzle)
	b.clickWith("right", webCell("B2"))
	b.boardIs(webPuzzle)
	b.marked(":focus", "B2")
	for _, key := range []string{"1", "0", " ", kb.Enter, kb.Backspace, kb.Delete} {
		b.keys(key)
		b.boardIs(webPuzzle)
	}
}

func webMouse(b *browser) {
	b.play(b.book(""))
	for _, want := range []string{"..1...", "..0...", "......"} {
		b.click(webCell("C1"))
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
	b.click("#undo")
	b.boardIs(painted)
	b.click("#undo")
	b.boardIs(webPuzzle)

	// A drag outlives the undoing of its own start.
	b.click("#next")
	b.mouse("mousePressed", "right", b.middle(webCell("A1")))
	b.keys("z")
	b.mouse("mouseMoved", "right", b.middle(webCell("B1")))
	b.mouse("mouseReleased", "right", b.middle(webCell("B1")))
	b.rowIs(1, "00....")
	b.keys("z")
	b.boardIs(webSecond)
}

func webTouch(b *browser) {
	b.phone()
	b.play(b.book(""))
	b1, c1, e1 := b.middle(webCell("B1")), b.middle(webCell("C1")), b.middle(webCell("E1"))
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

	// After a long press a finger drags the piece along, or rings from an empty cell.
	press(100*time.Millisecond, ".1....")
	for _, c := range [][2]string{{".1111.", "zz"}, {".0000.", "z"}} {
		b.touch("touchStart", b1)
		b.elapse(time.Second)
		b.touch("touchMove", c1)
		b.touch("touchMove", e1)
		b.touch("touchEnd")
		b.rowIs(1, c[0])
		b.keys(c[1])
		b.boardIs(webPuzzle)
	}

	// A finger that rolls over a cell's edge is still a tap.
	edge := (b1.X + c1.X) / 2
	b.touch("touchStart", webPoint{edge - 5, b1.Y})
	b.touch("touchMove", webPoint{edge + 5, b1.Y})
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
func webRealTime(b *browser) {
	b.phone()
	b.open(b.book(""))
	b.touch("touchStart", b.middle(webCell("A1")))
	b.await(`$(%s).matches(".zero")`, webCell("A1"))
	b.await(`$("#clock").textContent !== "0:00"`)
	b.touch("touchEnd")
	b.rowIs(1, "0.....")
}

func webKeys(b *browser) {
	b.play(b.book(""))
	for _, move := range [][2]string{
		{kb.ArrowUp + kb.ArrowLeft, "A1"}, {kb.ArrowRight, "B1"}, {kb.ArrowDown, "B2"}, {kb.ArrowLeft, "A2"}, {kb.ArrowUp, "A1"},
		{"dddddd", "F1"}, {"ssssss", "F6"}, {"a", "E6"}, {"W", "E5"},
	} {
		b.keys(move[0])
		b.marked(":focus", move[1])
	}
	for _, press := range [][2]string{
		{"1", "1"}, {"1", "."}, {"0", "0"}, {"0", "."}, {"01", "1"}, {kb.Backspace, "."},
		{" ", "1"}, {kb.Enter, "0"}, {" ", "."}, {"0", "0"}, {kb.Delete, "."}, {"z", "0"},
	} {
		b.keys(press[0])
		b.rowIs(5, "...."+press[1]+".")
	}
	b.keys("z", kb.ModifierCtrl)
	b.rowIs(5, "......")
	b.keys("1", kb.ModifierCtrl)
	b.rowIs(5, "......")

	b.keys("1p")
	b.shows("#board, #cover b", "Paused")
	b.holds(`$$("#board .cell").every((c) => !c.checkVisibility({visibilityProperty: true}))`)
	b.keys("0za")
	webCall(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "p", Code: "KeyP", AutoRepeat: new(true)})
	b.shows("#cover b, #pause", "Paused|Resume")
	b.keys("p")
	b.shows("#cover b, #pause", "Pause")
	b.rowIs(5, "....1.")
	b.marked(":focus", "E5")
}

func webKeyboardAlone(b *browser) {
	b.play(b.book(""))
	var stops []string
	for range 13 {
		b.keys(kb.Tab)
		stops = append(stops, webEval[string](b, `const e = document.activeElement; e.id || e.ariaLabel || e.textContent`))
		b.holds(`getComputedStyle(document.activeElement).outlineStyle === "solid"`)
	}
	b.same("Tab's stops", strings.Join(stops, "|"),
		"theme|section|puzzle|next|A1: empty|undo|hint|counts|pause|restart|How to play|Solving tips|Controls")
	b.keys(kb.Enter)
	b.holds(`document.activeElement.parentElement.open`)
	b.keys(strings.Repeat(kb.Tab, 8), kb.ModifierShift)
	b.marked(":focus", "A1")

	// Typing over a given does nothing, so the whole answer can be typed.
	for row := range strings.SplitSeq(webAnswer, "/") {
		b.keys(strings.Join(strings.Split(row, ""), "d") + "saaaaa")
	}
	b.boardIs(webAnswer)
	b.shows("#status", "Solved in 0:00.")
	b.keys(kb.Tab, kb.ModifierShift)
	b.keys(" ")
	b.boardIs(webSecond)
	b.marked(":focus", "A1")
	b.tabTo("#pause")
	b.keys(kb.Enter)
	b.shows("#cover b", "Paused")
	b.keys(kb.Enter)
	b.shows("#cover b", "")
	b.boardIs(webSecond)
}

// swipe moves a finger straight up, in steps, as the browser needs to take it for a scroll.
func (b *browser) swipe(from webPoint) {
	b.Helper()
	b.run(`scrollTo(0, 0)`)
	b.touch("touchStart", from)
	for step := range 10 {
		b.touch("touchMove", webPoint{from.X, from.Y - 15*float64(step+1)})
	}
	b.touch("touchEnd")
}

func webScrolling(b *browser) {
	b.phone()
	b.play(b.build("sections: [{size: 14, count: 1}]", "book.html"))
	empty, margin := b.board(), b.middle("#numbers > :nth-child(12)")
	margin.X += 5 // as near to the board as can be
	b.touch("touchStart", margin)
	b.touch("touchEnd")
	b.boardIs(empty)
	for _, from := range []webPoint{b.middle(webCell("G12")), margin} {
		b.swipe(from)
		b.await(`scrollY > 50`)
		b.elapse(time.Second)
		b.boardIs(empty)
	}
}

func webDragging(b *browser) {
	b.play(b.book(""))
	a1, a2 := b.middle(webCell("A1")), b.middle(webCell("A2"))
	side := a2.Y - a1.Y
	// From a cell's lower edge the pointer enters the row below first, though it is going right.
	from := webPoint{a1.X, a1.Y + side/2 - 2}
	b.mouse("mousePressed", "left", from)
	for _, share := range []float64{0.25, 0.5, 1} {
		b.mouse("mouseMoved", "left", webPoint{from.X + 3*side*share, from.Y + 0.75*side*share})
	}
	b.boardIs("1111.." + webPuzzle[6:])
	b.mouse("mouseMoved", "left", webPoint{from.X + side, from.Y})
	b.boardIs("11...." + webPuzzle[6:])

	// The button came up where the page could not see it.
	b.mouse("mouseMoved", "none", b.middle(webCell("E1")))
	b.mouse("mouseMoved", "none", b.middle(webCell("F1")))
	b.boardIs("11...." + webPuzzle[6:])
	b.keys("z")
	b.boardIs(webPuzzle)
}

func webKeysAfterMenus(b *browser) {
	b.play(b.book(""))
	b.click("#next")
	b.keys(kb.ArrowRight + "1" + kb.ArrowRight + " ")
	b.boardIs(".11..." + webSecond[6:])

	// The menu's pop-up takes no simulated mouse, so this is the change that it sends.
	b.run(`const menu = $("#puzzle"); menu.focus(); menu.selectedIndex = 0; menu.dispatchEvent(new Event("change"))`)
	b.keys("0" + kb.ArrowRight + "1")
	b.boardIs("01...." + webPuzzle[6:])
	b.click("#undo")
	b.keys(" ")
	b.boardIs("01...." + webPuzzle[6:])

	b.choose("#puzzle", kb.ArrowDown+kb.ArrowDown+kb.Enter+"0")
	b.boardIs("0" + webThird[1:])
}

func webOtherKeyboards(b *browser) {
	press := func(key, code string, repeat bool) {
		webCall(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: key, Code: code, AutoRepeat: &repeat})
	}
	b.play(b.book("language: de\nstyle: {symbols: xo}"))
	b.keys("xdO")
	b.rowIs(1, "10....")
	press("я", "KeyZ", false)
	b.rowIs(1, "1.....")
	press("ч", "KeyX", false)
	press("1", "Digit1", true)
	b.rowIs(1, "11....")
	press("р", "KeyH", false)
	b.marked(".wrong", "A1")
	b.run(`$$("details").forEach((d) => d.open = true)`)
	b.shows("aside kbd", "←↑↓→|WASD|1|0|X|O|Leertaste|Eingabe|Rücktaste|Entf|Z|Strg+Z|H|C|P")
}
