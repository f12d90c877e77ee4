package press

import (
	"fmt"

	"binarybook/internal/problem"
)

// Check returns what the printer refuses, or advises against, in its order for pages of a size.
func (p *Printer) Check(w, h float64) (breaches problem.List) {
	switch {
	case !p.order.Hardcover || p.hardcover:
	case p.OnDemand:
		breaches.Add(problem.Fault("hardcover-unknown", "printer", p.Name).For("page.binding"))
	default:
		breaches.Add(problem.Fault("hardcover-at-home").For("page.binding"))
	}
	if !p.OnDemand {
		return breaches
	}
	if p.order.Cream && p.order.Colour {
		breaches.Add(problem.Fault("colour-on-cream", "printer", p.Name).For("page.paper"))
	}
	if p.hardcover && p.order.Colour && !p.order.Premium {
		breaches.Add(problem.Fault("hardcover-needs-premium", "printer", p.Name).For("page.ink"))
	}
	if breach := p.trim(size{w / inch, h / inch}); breach != nil {
		breaches.Add(breach.For("page.size"))
	}
	return breaches
}

func (s size) String() string { return fmt.Sprintf("%.4g × %.4g in", s.w, s.h) }
