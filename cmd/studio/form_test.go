//go:build !js

package main

import (
	"strings"

	"binarybook/testdata/browser"
)

func (s studioTab) textHas(parts ...string) {
	s.t.Helper()
	text := strings.Join(strings.Fields(s.text()), " ")
	for _, part := range parts {
		if !strings.Contains(text, part) {
			s.t.Fatalf("the text lacks %q:\n%s", part, s.text())
		}
	}
}

func switchingOffAndOn(s studioTab) {
	s.paste(`sections: [{size: 4, count: 1}, {size: 6, count: 1, before: [mine]}]
pages: {mine: {text: Mine}}
cover: {color: red, blurb: Buy it, badge: New}
editions: {nl: {sections: [{}, {title: Zes}], cover: {blurb: Koop}}}
`)
	s.Await(`$(%s).value === "Buy it"`, at("cover.blurb")+" textarea")
	s.settle() // the preview's notes may move the fields
	s.press(at("cover.badge") + " [type=checkbox]")
	s.press(at("cover") + " input")
	s.Holds(`!$("#text").value.includes("Buy it") && $(%s).value === "Buy it"`, at("cover.blurb")+" textarea")
	s.fill("cover.accent", "blue", "accent: blue")
	s.press(at("cover.badge") + " [type=checkbox]")
	s.textHas("color: red", "blurb: Buy it", "badge: New", "accent: blue")

	// What is set aside follows a renaming, and the undoing of one.
	s.press(at("editions.nl.cover") + " input")
	s.changing(func() {
		s.Run(`const box = $(%s); box.value = "be"; box.dispatchEvent(new Event("change"))`, at("editions.nl")+" header input")
	})
	s.Await(`$(%s)?.value === "Koop"`, at("editions.be.cover.blurb")+" textarea")
	s.press("#undo")
	s.press(at("editions.nl.cover") + " input")

	// It also follows a section that moves while the book is a worksheet.
	s.pick("kind", "worksheet")
	s.press(`[aria-label="Move up: Section 2"]`)
	s.pick("kind", "newspaper")
	s.pick("kind", "book")
	s.textHas("blurb: Buy it", "blurb: Koop")
	for path, want := range map[string]string{"sections.0.size": "6", "editions.nl.sections.0.title": "Zes", "pages.mine.text": "Mine"} {
		s.Holds(`$(%s).value === %s`, at(path)+" :is(input, select, textarea)", want)
	}
	s.Holds(`$(%s).textContent.includes("mine") && $("#preview").dataset.state !== "faulty"`, at("sections.0.before"))

	s.paste("kind: newspaper\nfrom: 2027-01-04\nto: 2027-01-04\nweek: {mon: {size: 6}, sat: {size: 8}}\n" +
		"editions: {a: {week: {sat: {title: Weekend}}}}")
	s.Await(`$(%s)?.value === "8"`, at("week.sat.size")+" select")
	s.press(at("week.sat") + " header input")
	s.Holds(`!$("#text").value.includes("sat")`)
	s.press(at("week.sat") + " header input")
	s.textHas("sat: {size: 8}", "title: Weekend")
}

// aBadgeOfNo is no badge, and in quotes a badge that says no.
func aBadgeOfNo(s studioTab) {
	tick := at("cover.badge") + " [type=checkbox]"
	for _, c := range []struct {
		typed, kept string
		ticked      bool
	}{{`no`, `false`, false}, {`"No"`, `"No"`, true}} {
		s.paste("sections: [{size: 4, count: 1}]\ncover: {badge: " + c.typed + "}\n")
		s.Await(`$(%s)?.checked === %s`, tick, c.ticked)
		s.settle()
		s.press(at("cover") + " input")
		s.press(at("cover") + " input")
		s.textHas("badge: " + c.kept)
		s.Holds(`$(%s).checked === %s`, tick, c.ticked)
	}
}

func reordering(s studioTab) {
	const book = `front: []
sections:
  - {title: A, size: 4, count: 1}
  - {title: B, size: 4, count: 1} # mine
  - {title: C, size: 4, count: 1}
  - {title: D, size: 6, count: 1, signs: 5}
editions: {nl: {sections: [{title: a}, {title: b}, {title: c}, {title: d}]}}
`
	titlesAre := func(want string) {
		s.t.Helper()
		s.Holds(`$("#text").value.match(/(?<=title: )./g).join("") === %s`, want)
	}
	s.Run(`addEventListener("click", ({detail}) => (window.clicks = detail), true)`)
	for range 3 { // until the browser takes it for a double click
		s.paste(book)
		s.Await(`$(%s)?.value === "D"`, at("sections.3.title")+" input")
		s.settle()
		s.changing(func() { s.DoubleClick(s.unfold(`[aria-label="Remove: Section 2"]`)) })
		if browser.Eval[int](s.Tab, `clicks`) == 2 {
			break
		}
	}
	titlesAre("ACDacd")
	s.press(at("sections.2.signs") + " [type=checkbox]")

	// The second press may come before the first has had its effect, or after it.
	for _, button := range []string{`[aria-label="Move up: Section 3"]`, `[aria-label="Remove: Section 1"]`} {
		s.changing(func() { s.Run(`$(%s).click(); $(%s).click()`, button, button) })
		s.Run(`$(%s).dispatchEvent(new MouseEvent("click", {detail: 2}))`, button)
	}
	s.press(at("sections.0.signs") + " [type=checkbox]")
	titlesAre("DCdc")
	s.textHas("# mine", "signs: 5")
	s.Holds(`$(%s) === null`, at("editions.nl.sections.0")+" > header button")
}

func smallComforts(s studioTab) {
	s.start("booklet")
	s.paste(smallBook + "volume: III\nintroduction: Hello\ncopyright: Mine\n")
	s.Await(`$(%s).value === "Small"`, at("title")+" input")
	s.settle()
	s.Holds(`const card = $(%s); card.offsetHeight < 60 && card.innerText.includes("8×8")`, s.unfold(at("sections"))+" "+at("sections.1"))
	s.press(`[aria-label="Remove: Tips"]`)
	s.Holds(`/front: .*copyright.*introduction/.test($("#text").value)`)

	s.Run(`$("#form-tab").focus()`)
	s.Keys(browser.TabKey + browser.Enter)
	s.Holds(`document.activeElement.id === "pages"`)
	s.Holds(`const menu = $("#go-to"); menu.selectedIndex = 2; menu.dispatchEvent(new Event("change")); menu.selectedIndex === 0`)

	s.Click("#more")
	s.answer("Start the next volume")
	s.Await(`$("#text").value.includes("volume: IV")`)
	s.settle()
}
