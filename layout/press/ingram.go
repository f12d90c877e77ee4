package press

import "math"

func ingram(o Order) *Printer {
	pages := PageRange{Least: 18, Most: 1200}
	if o.Cream {
		pages.Most, pages.Condition = 1050, " on cream paper"
	}
	return &Printer{
		Name: "IngramSpark", OnDemand: true, Multiple: 2,
		LeastOuter: 0.5 * inch, SpineTextFrom: 48, PDFX: true, LastBlank: true,
		gutters:    []gutter{{math.MaxInt, 0.5}},
		trim:       func(w, h float64) *Breach { return ingramTrim(size{w, h}, o.Cream) },
		pages:      func(float64, float64) PageRange { return pages },
		spineClear: ingramSpineClear,
	}
}

func ingramTrim(s size, cream bool) *Breach {
	switch {
	case !s.isBetween(size{4, 6}, size{8.5, 11}):
		return s.refusal("IngramSpark does not print pages of %s", "use a page 4 to 8.5 in wide and 6 to 11 in high, such as 6x9in or 8.5x11in")
	case cream && !s.fitsIn(size{6.14, 9.252}):
		return s.refusal("IngramSpark does not print pages of %s on cream paper", "set paper: white, or use a page of up to 6.14x9.252in")
	}
	return nil
}

func ingramSpineClear(spine float64) float64 {
	if spine < 0.35-1e-9 {
		return 0.03125
	}
	return 0.0625
}
