package press

import (
	"math"

	"binarybook/internal/problem"
)

func ingram(o Order) *Printer {
	pages := PageRange{Least: 18, Most: 1200}
	if o.Cream {
		pages.Most, pages.Condition = 1050, problem.Phrase("on-cream-paper")
	}
	return &Printer{
		Name: "IngramSpark", OnDemand: true, Multiple: 2,
		LeastOuter: 0.5 * inch, SpineTextFrom: 48, PDFX: true, LastBlank: true,
		gutters:    []gutter{{math.MaxInt, 0.5}},
		trim:       func(s size) *problem.Problem { return ingramTrim(s, o.Cream) },
		pages:      func(size) PageRange { return pages },
		spineClear: ingramSpineClear,
	}
}

func ingramTrim(s size, cream bool) *problem.Problem {
	switch {
	case !s.isBetween(size{4, 6}, size{8.5, 11}):
		return problem.Fault("ingram-size", "size", s)
	case cream && !s.fitsIn(size{6.14, 9.252}):
		return problem.Fault("ingram-size-on-cream", "size", s)
	}
	return nil
}

func ingramSpineClear(spine float64) float64 {
	if spine < 0.35-1e-9 {
		return 0.03125
	}
	return 0.0625
}
