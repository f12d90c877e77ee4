//go:build !js

package webtest

import (
	"math"
	"strings"
)

// Two puzzles with the same givens, whose signs lead to other answers.
const (
	webSigned      = "1.../..../..../...0+A1=B1,A1=A2,C3xD3,B3xB4"
	webOtherSigned = "1.../..../..../...0+A1xB1,B1=C1,A2xB2,A2=A3"
)

func webSigns(b *browser) {
	b.systemTheme("light")
	b.play(b.build("sections: [{from: own.txt}]", "book.html", webSigned, webOtherSigned))
	for selector, cells := range map[string]string{
		".alike:not(.down)": "A1 B1", ".alike.down": "A1 A2", ".unlike:not(.down)": "C3 D3", ".unlike.down": "B3 B4",
	} {
		sign, first, second := b.middle("#board "+selector), b.middle(webCell(cells[:2])), b.middle(webCell(cells[3:]))
		if math.Hypot(sign.X-(first.X+second.X)/2, sign.Y-(first.Y+second.Y)/2) > 1 {
			b.Errorf("the sign of %s is at %v, and not between %v and %v", cells, sign, first, second)
		}
	}
	b.holds(`$(%s).ariaLabel === "D3: empty, different from C3 by a sign"`, webCell("D3"))
	b.place('1', "B1 C3")
	b.holds(`$$(".broken").length === 0`)
	b.place('1', "D3")
	b.holds(`$$(".broken").length === 1`)
	b.red(b.style(webCell("C3")+" .broken", "", "background-color"))
	b.marked("[aria-invalid=true]", "C3 D3")

	b.click("#next")
	b.boardIs(webOtherSigned[:strings.Index(webOtherSigned, "+")])
	b.click("#next")
	b.rowIs(3, "..11")
	b.holds(`localStorage.getItem(%s) !== null`, "binarybook:1:board:4:1..............0+A1=B1,A1=A2,C3xD3,B3xB4")
}
