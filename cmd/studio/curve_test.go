//go:build !js

package main

import (
	"fmt"

	"binarybook/testdata/browser"
)

func theCurve(s studioTab) {
	const sections = "{seed: 1, sections: [{title: %s, size: 8, level: medium, count: 8}, {title: %s, size: 8, level: medium, count: 9}]}"
	const buttonSays = `$("#show-curve").textContent === %s`
	const turnedTo = `const [, number, page] = $("#plot").ariaValueText.match(/^Puzzle (\d+), .*, page (\d+): work \d+/);
		const view = $("#pages").getBoundingClientRect(), {top, bottom} = $$("#pages figure")[page - 1].getBoundingClientRect();
		number === %s && top >= view.top && (top + bottom) / 2 < view.bottom &&
			$$("#pages figure")[page - 1].querySelector("[aria-label='Replace puzzle " + number + "']") !== null`
	s.start("booklet")
	s.paste(fmt.Sprintf(sections, "One", "Two"))
	s.Click("#show-curve")
	s.Await(`$("#curve-key").textContent === "One 1–8Two 9–17"`)
	s.Await(`$$("#plot .dots").map((run) => run.getAttribute("d").split("M").length - 1).join() === "8,9" && $("#falls").hidden`)
	s.Run(`const [x, y] = $$("#plot .dots")[1].getAttribute("d").match(/[\d.]+/g).map(Number), corner = $("#plot").getBoundingClientRect();
		$("#plot").insertAdjacentHTML("beforeend", "<i id=target></i>");
		$("#target").style.cssText = "position: fixed; width: 2px; height: 2px; left: " + (corner.x + x) + "px; top: " + (corner.y + y) + "px"`)
	s.Click("#target")
	s.Await(turnedTo, "9")
	s.Keys(browser.End + browser.Left)
	s.Await(turnedTo, "16")

	s.download("#save-project")
	s.paste(fmt.Sprintf(sections, "Two", "One"))
	s.Await(buttonSays, "Curve: 1 fall")
	s.Click("#afresh")
	s.answer("Make the puzzles afresh")
	s.Await(buttonSays, "Curve")
	s.Click("#undo")
	s.Await(buttonSays, "Curve: 1 fall")
	s.download("#download")
	s.Await(`!$("#afresh") && $("#falls").textContent.includes("may be in print")`)
	s.Click("#next-fall")
	s.Await(turnedTo, "9")
}
