package press

import "fmt"

// Check returns what the printer refuses, or advises against, in its order for pages of a size.
func (p *Printer) Check(w, h float64) (breaches []Breach) {
	switch {
	case !p.order.Hardcover || p.hardcover:
	case p.OnDemand:
		breaches = append(breaches, Breach{
			Key:     "page.binding",
			Problem: fmt.Sprintf("binarybook cannot make a hardcover for %s, whose cover sheet is known only from its templates", p.Name),
			Fix:     "set binding: paperback, or printer: kdp",
		})
	default:
		breaches = append(breaches, Breach{
			Key: "page.binding", Problem: "a hardcover needs a printer who binds it", Fix: "set printer: kdp, or remove binding",
		})
	}
	if !p.OnDemand {
		return breaches
	}
	if p.order.Cream && p.order.Colour {
		breaches = append(breaches, Breach{
			Key: "page.paper", Problem: p.Name + " does not print colour on cream paper", Fix: "set paper: white, or ink: black",
		})
	}
	if p.hardcover && p.order.Colour && !p.order.Premium {
		breaches = append(breaches, Breach{
			Key: "page.ink", Problem: p.Name + " prints a colour hardcover in premium colour only", Fix: "set ink: premium-color, or ink: black",
		})
	}
	if breach := p.trim(w/inch, h/inch); breach != nil {
		breaches = append(breaches, *breach)
	}
	return breaches
}

func (s size) String() string { return fmt.Sprintf("%.4g × %.4g in", s.w, s.h) }

// refusal is a breach about a size, which stands for the %s in the problem.
func (s size) refusal(problem, fix string) *Breach {
	return &Breach{Key: "page.size", Problem: fmt.Sprintf(problem, s), Fix: fix}
}
