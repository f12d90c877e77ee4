//go:build !js

package webtest

import (
	"math"
	"strings"
)

// Two puzzles with the same givens, whose signs lead to other answers.
const (
	webSigned      = "1.../..../..../...1+C1xC2,D2=D3,C3xD3,B4=C4"
	webOtherSigned = "1.../..../..../...1+A1=B1,B2=C2,A3=B3,D3=D4"
)

func webSigns(b *player) {
	b.systemTheme("light")
	b.play(b.build("sections: [{from: own.txt}]", "book.html", webSigned, webOtherSigned))
	for selector, cells := range map[string]string{
		".alike:not(.down)": "B4 C4", ".alike.down": "D2 D3", ".unlike:not(.down)": "C3 D3", ".unlike.down": "C1 C2",
	} {
		sign, first, second := b.Middle("#board "+selector), b.Middle(webCell(cells[:2])), b.Middle(webCell(cells[3:]))
		if math.Hypot(sign.X-(first.X+second.X)/2, sign.Y-(first.Y+second.Y)/2) > 1 {
			b.Errorf("the sign of %s is at %v, and not between %v and %v", cells, sign, first, second)
		}
	}
	b.Holds(`$(%s).ariaLabel === "D3: empty, the same as D2 by a sign, different from C3 by a sign"`, webCell("D3"))
	b.place('1', "C3")
	b.Holds(`$$(".broken").length === 0`)
	b.place('1', "D3")
	b.Holds(`$$(".broken").length === 1`)
	b.red(b.style(webCell("C3")+" .broken", "", "background-color"))
	b.marked("[aria-invalid=true]", "C3 D3")

	b.Click("#next")
	b.boardIs(webOtherSigned[:strings.Index(webOtherSigned, "+")])
	b.Click("#next")
	b.rowIs(3, "..11")
	b.Holds(`localStorage.getItem(%s) !== null`, "binarybook:1:board:4:1..............1+C1xC2,D2=D3,C3xD3,B4=C4")
}
