package press

import (
	"math"

	"binarybook/internal/problem"
)

var luluSizes = []size{
	{4.25, 6.875}, {5, 8}, {5.5, 8.5}, a5, {6, 9}, {6.14, 9.21}, {6.63, 10.25}, {7, 10}, {7.44, 9.68}, {7.5, 7.5}, {8.5, 8.5}, a4, {8.5, 11},
	{9, 7}, {11, 8.5}, {a4.h, a4.w},
}

func lulu() *Printer {
	return &Printer{
		Name: "Lulu", OnDemand: true, Multiple: 2,
		LeastOuter: 0.5 * inch, LeastTint: 0.20, tintIsAdvice: true, SpineTextFrom: 81,
		leastInner: 0.2 * inch,
		gutters:    []gutter{{59, 0.5}, {150, 0.625}, {399, 1}, {600, 1.125}, {math.MaxInt, 1.25}},
		trim:       luluTrim, pages: luluPages,
		spine:      func(pages float64) float64 { return pages/444 + 0.06 },
		spineClear: func(float64) float64 { return 0.125 },
	}
}

// luluTrim only warns, since released specs may have any size.
func luluTrim(s size) *problem.Problem {
	if s.isOneOf(luluSizes...) {
		return nil
	}
	return problem.Warning("lulu-size", "size", s)
}

func luluPages(s size) PageRange {
	if s.w > s.h+0.02 {
		return PageRange{Least: 32, Most: 250, Condition: problem.Phrase("in-landscape")}
	}
	return PageRange{Least: 32, Most: 800}
}
