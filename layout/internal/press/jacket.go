package press

import "binarybook/layout/internal/page"

// Jacket is the shape of a cover's one sheet.
type Jacket struct {
	W, H               float64
	Back, Spine, Front page.Box // what shows on the finished book; the rest is trimmed off or wraps round the boards
	Edge               float64  // how far text stays inside the back and the front
	Hinge              float64  // the same, on the side of the spine
	SpineClear         float64  // between the spine's text and each fold
	Barcode            page.Box
}

// Jacket returns the cover's shape for pages of a size and a spine of a width.
func (p *Printer) Jacket(w, h, spine float64) Jacket {
	const bleed, clear, barcodeW, barcodeH = 0.125 * inch, 0.25 * inch, 2 * inch, 1.2 * inch
	back := page.Box{X: bleed, Y: bleed, W: w, H: h}
	return Jacket{
		W: 2*(bleed+w) + spine, H: 2*bleed + h, Edge: clear, Hinge: clear, SpineClear: 0.0625 * inch,
		Back: back, Spine: page.Box{X: back.Right(), Y: bleed, W: spine, H: h}, Front: page.Box{X: back.Right() + spine, Y: bleed, W: w, H: h},
		Barcode: page.Box{X: back.Right() - clear - barcodeW, Y: back.Bottom() - clear - barcodeH, W: barcodeW, H: barcodeH},
	}
}
