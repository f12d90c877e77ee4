package press

import (
	"math"
	"testing"
)

func TestJacketsInInches(t *testing.T) {
	hard := For(Order{Printer: "kdp", Hardcover: true})
	soft := For(Order{Printer: "kdp"})
	h, paper := hard.Jacket(6*inch, 9*inch, hard.Spine(200)), soft.Jacket(6*inch, 9*inch, soft.Spine(200))
	clearOf := func(printer string, spine float64) float64 {
		return For(Order{Printer: printer}).Jacket(6*inch, 9*inch, spine*inch).SpineClear
	}
	for name, c := range map[string]struct{ points, inches float64 }{
		"paperback width": {paper.W, 12.700}, "paperback height": {paper.H, 9.25}, "paperback hinge": {paper.Hinge, 0.25},
		"paperback barcode's left": {paper.Barcode.X, 3.875}, "paperback barcode's top": {paper.Barcode.Y, 7.675},
		"hardcover width": {h.W, 14.214}, "hardcover height": {h.H, 10.417}, "hardcover spine": {h.Spine.W, 0.639},
		"wrap at the left": {h.Back.X, 0.591}, "wrap at the right": {h.W - h.Front.Right(), 0.591},
		"wrap at the foot": {h.H - h.Front.Bottom(), 0.591}, "board width": {h.Front.W, 6.197},
		"hardcover edge": {h.Edge, 0.125}, "hinge": {h.Hinge, 0.519},
		"barcode to spine": {h.Spine.X - h.Barcode.Right(), 0.644}, "barcode to foot": {h.Back.Bottom() - h.Barcode.Bottom(), 0.76},
		"KDP's clearance": {clearOf("kdp", 0.3), 0.0625}, "Lulu's clearance": {clearOf("lulu", 0.3), 0.125},
		"Ingram's thin spine": {clearOf("ingram", 0.34), 0.03125}, "Ingram's thick spine": {clearOf("ingram", 0.35), 0.0625},
	} {
		if math.Abs(c.points/72-c.inches) > 0.0006 {
			t.Errorf("%s: %.4f in, want %g", name, c.points/72, c.inches)
		}
	}
}
