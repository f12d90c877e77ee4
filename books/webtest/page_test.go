//go:build !js

package webtest

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/layout/model"

	"binarybook/testdata/browser"
)

// fits checks that nothing is cut off at the sides, or has to be scrolled to there.
func (b *player) fits() {
	b.Helper()
	b.same("what sticks out", browser.Eval[string](b.Tab, `$$("body *").filter((e) => {
		const r = e.getBoundingClientRect();
		return e.checkVisibility() && (r.left < 0 || r.right > 360 || (e.matches("#table, button") && e.scrollWidth > e.clientWidth));
	}).map((e) => e.id || e.className || e.tagName).join(" ")`), "")
	b.Holds(`innerWidth === 360 && document.documentElement.scrollWidth === 360`)
}

func webPhone(b *player) {
	b.phone()
	b.Before(webStillTime)
	for _, language := range []string{"en", "de"} {
		b.Open(b.build("sections: [{size: 14, level: expert, count: 1}, {size: 6, count: 1}]\nlanguage: "+language, "book.html"))
		b.Holds(`$("#brief").innerText.length > 60 && $("#brief").getBoundingClientRect().bottom <= innerHeight && !$("#too-old").offsetHeight`)
		b.Run(`$$("details").forEach((d) => d.open = true)`)
		for range 2 {
			b.Keys("ch")
			b.fits()
			b.Holds(`$$("#board .cell").every((c) => c.offsetWidth >= 20 && c.offsetWidth === c.offsetHeight)`)
			// A hint can be read with the board in view.
			b.Holds(`$("#letters").getBoundingClientRect().top >= 0 && $("#status").getBoundingClientRect().bottom <= innerHeight`)
		}
		// An error in the width of a cell would add up towards the last one.
		last := strings.LastIndex(strings.ReplaceAll(b.board(), "/", ""), ".")
		name := webCellName(last/14, last%14)
		at := b.Middle(webCell(name))
		b.awaitStill()
		b.touch("touchStart", at)
		b.touch("touchEnd")
		b.marked(".one:not(.given)", name)
		b.Keys("z")
	}
}

// luminance is that of WCAG, from 0 for black to 1 for white.
func (b *player) luminance(selector, property string) (sum float64) {
	b.Helper()
	var rgb [3]float64
	if _, err := fmt.Sscanf(b.style(selector, "", property), "rgb(%g, %g, %g)", &rgb[0], &rgb[1], &rgb[2]); err != nil {
		b.Fatal(err)
	}
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		sum += weight * math.Pow((rgb[i]/255+0.055)/1.055, 2.4)
	}
	return sum
}

func (b *player) themeIs(theme string) {
	b.Helper()
	b.Await(`getComputedStyle(document.documentElement).colorScheme === %s`, theme)
	if paper := b.luminance("body", "background-color"); (paper < 0.5) != (theme == "dark") {
		b.Errorf("the %s theme's paper has luminance %.2f", theme, paper)
	}
	for _, selector := range []string{"body", "#hint", ".given", "#board .one:not(.given)", "#board .three.given"} {
		ink, paper := b.luminance(selector, "color")+0.05, b.luminance(selector, "background-color")+0.05
		if contrast := max(ink/paper, paper/ink); contrast < 4.5 {
			b.Errorf("%s has contrast %.1f in the %s theme", selector, contrast, theme)
		}
	}
}

func webThemes(b *player) {
	b.Resize(1280, 760)
	b.systemTheme("dark")
	b.play(b.book(""))
	b.fill("1...../0.....")
	b.themeIs("dark")
	b.systemTheme("light")
	b.themeIs("light")
	b.Click("#theme")
	b.themeIs("dark")
	b.Reload()
	b.themeIs("dark")
	b.Click("#theme")
	b.themeIs("light")
}

// spoken lists the role and name of all that a screen reader is told of.
func (b *player) spoken() (all []string) {
	b.Helper()
	type property struct {
		Value string `json:"value"`
	}
	var tree struct {
		Nodes []struct {
			Ignored bool      `json:"ignored"`
			Role    *property `json:"role"`
			Name    *property `json:"name"`
		} `json:"nodes"`
	}
	b.DevTools("Accessibility.getFullAXTree", object{}, &tree)
	for _, node := range tree.Nodes {
		if !node.Ignored && node.Role != nil && node.Name != nil {
			all = append(all, node.Role.Value+" "+node.Name.Value)
		}
	}
	return all
}

func webScreenReader(b *player) {
	b.play(b.book(""))
	b.place('0', "B3")
	b.Keys("c")
	spoken := b.spoken()
	for _, want := range []string{
		"heading Binary Puzzles", "combobox Section", "combobox Puzzle", "button Light or dark", "button Next puzzle", "timer Time",
		"status ",
		"gridcell A1: empty", "gridcell E6: a disc, given", "gridcell B3: a ring, three alike, too many of one kind",
		"image Still needed in row 2: discs 3, rings 1",
		"image Still needed in row 3: discs 3, rings 1 too many", "image Still needed in column E: discs 2, rings 3",
	} {
		if !slices.Contains(spoken, want) {
			b.Errorf("no %q among %q", want, spoken)
		}
	}
	for _, role := range []string{"button", "combobox", "grid", "gridcell", "image"} {
		if slices.Contains(spoken, role+" ") {
			b.Errorf("a %s has no name", role)
		}
	}
	b.marked("[aria-readonly=true]", "B2 C2 C3 D3 F3 F4 E6")
	b.marked("[aria-invalid=true]", "A3 B3 C3 D3 E3 F3")
	b.Holds(`$("#counts").ariaPressed === "true"`)

	// A screen reader's click comes without a pointer.
	b.Run(`$(%s).click()`, webCell("D1"))
	b.rowIs(1, "...1..")
	b.marked("[tabindex='0']", "D1")

	b.Keys("p")
	if slices.ContainsFunc(b.spoken(), func(s string) bool { return strings.HasPrefix(s, "gridcell") }) {
		b.Error("a paused board can still be read")
	}
}

func webMarkupInText(b *player) {
	const text = `a</script><!--<script>"<b>&amp;</title>`
	b.play(b.build(strings.NewReplacer("TEXT", strconv.Quote(text), "SECTION", strconv.Quote("1"+text)).Replace(`
title: TEXT
subtitle: TEXT
text: {web-wrong: TEXT, web-undo: TEXT}
style: {symbols: ["<", "&"]}
sections: [{title: SECTION, from: own.txt}, {size: 6, count: 1}]`), "book.html", webPuzzle))
	b.place('1', "A1")
	b.Keys("h")
	for _, selector := range []string{"h1", "header p", "#undo", "#status"} {
		b.shows(selector, text)
	}
	b.shows("#section :checked, #section-title", "1 · 1"+text+"|1"+text)
	b.shows(webCell("A1")+","+webCell("B2"), "<|&")
	b.Holds(`document.title === %s && document.scripts.length === 2`, text)
}

func webSymbolsAndLanguages(b *player) {
	b.Before(webStillTime)
	givens, _ := engine.ParseGrid(webPuzzle)
	step := slices.Collect(engine.Steps(givens, true))[0]
	for _, c := range []struct{ language, symbols, one, zero, hint string }{
		{"en", "discs", "", "", "Hint"},
		{"de", "digits", "1", "0", "Hinweis"},
		{"fr", "xo", "X", "O", "Indice"},
		{"nl", "[A, B]", "A", "B", "Hint"},
		{"es", "discs", "", "", "Pista"},
	} {
		b.Open(b.book(fmt.Sprintf("language: %s\nstyle: {symbols: %s}", c.language, c.symbols)))
		b.Holds(`document.documentElement.lang === %s`, c.language)
		b.shows("#hint", c.hint)
		b.shows(webCell("E6"), c.one)
		b.shows(webCell("B2"), c.zero)
		if drawn := b.style(webCell("E6"), "::before", "content") != "none"; drawn != (c.one == "") {
			b.Errorf("with %s, a disc is drawn: %t", c.symbols, drawn)
		}
		b.Keys("h")
		b.hints(model.WordsOf(model.Style{Language: c.language, One: c.one, Zero: c.zero}).Step(step), "A2 D2", "B2 C2")

		// The rules, the tips up to hard and the controls are all there, with nothing left to fill in.
		b.Holds(`$$("aside li").length === 3 && $$("aside .picture").length === 6 && $$("aside dd").length === 8`)
		b.Holds(`!/[{}]|undefined/.test($("main").textContent + $$("[aria-label]").map((e) => e.ariaLabel))`)
	}
}

func webPrinting(b *player) {
	b.systemTheme("dark")
	b.play(b.book("style: {theme: modern, color: navy}"))
	b.Keys("0hp")
	b.DevTools("Emulation.setEmulatedMedia", object{"media": "print"}, nil)
	b.shows("button, select, #status, #clock", "")
	b.Holds(`$$("#board .cell").every((c) => c.checkVisibility({visibilityProperty: true}) &&
		getComputedStyle(c).outlineStyle === "none" && getComputedStyle(c).boxShadow === "none")`)
	for _, cell := range []string{"A1", "A2", "B2"} {
		if paper, ink := b.luminance(webCell(cell), "background-color"), b.luminance(webCell(cell), "color"); paper < 0.7 || ink > 0.2 {
			b.Errorf("%s prints with luminance %.2f on %.2f", cell, ink, paper)
		}
	}
}
