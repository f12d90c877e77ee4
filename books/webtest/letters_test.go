//go:build !js

package webtest

import (
	"strings"

	"binarybook/testdata/browser"
)

// webLetters solves the second puzzle of a book's secret, and then of a sheet's.
func webLetters(b *player) {
	const spelled = `$$("#blanks b").map((b) => b.textContent || "_").join("") === %s`
	for _, spec := range []string{
		"secret: Qz, x!\nsections: [{size: 4, level: beginner, count: 1}, {size: 4, level: beginner, count: 3}]",
		"kind: worksheet\nsections: [{size: 4, level: beginner, secret: 'Qz, x!'}]",
	} {
		path, second := b.build(spec, "page.html"), b.records(b.build(spec, "page.json"))[1]
		if strings.Contains(strings.ToUpper(string(b.read(path))), "QZ, X") {
			b.Error("the page holds the secret")
		}
		b.Open(path)
		b.Click("#next")
		b.Holds(`$$("#board .marked .mark").length === 5 && $("#sum").textContent === ""`)
		b.Holds(spelled, "__,_!")
		answer := strings.ReplaceAll(*second.Solution, "/", "")
		for _, i := range browser.Eval[[]int](b.Tab, `$$("#board .cell").flatMap((c, i) => c.matches(".empty") ? [i] : [])`) {
			b.place(answer[i], webCellName(i/4, i%4))
		}
		b.Holds(`$("#sum").textContent === "16 + 8 + 2 = 26 → Z"`)
		b.Holds(spelled, "_Z,_!")
		b.Click("#restart")
		b.Click("#next")
		b.Reload()
		b.Holds(spelled, "_Z,_!")
	}
}
