package press

import "binarybook/layout/page"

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
	const barcodeW, barcodeH, barcodeClear = 2 * inch, 1.2 * inch, 0.25 * inch
	// rim is what lies round the back, spine and front; groove is the part of a panel that bends beside the spine.
	rim, groove, edge, underBarcode := 0.125*inch, 0.0, 0.25*inch, barcodeClear
	if p.hardcover {
		rim, groove, edge, underBarcode = 15*mm, 10*mm, 0.125*inch, 0.76*inch
		w, h = w+5*mm, h+6*mm // the boards jut out beyond the pages
	}
	back := page.Box{X: rim, Y: rim, W: w, H: h}
	corner := page.Point{X: back.Right() - groove - barcodeClear, Y: back.Bottom() - underBarcode}
	j := Jacket{
		W: 2*(rim+w) + spine, H: 2*rim + h, Edge: edge, Hinge: groove + edge, SpineClear: 0.0625 * inch,
		Back: back, Spine: page.Box{X: back.Right(), Y: rim, W: spine, H: h}, Front: page.Box{X: back.Right() + spine, Y: rim, W: w, H: h},
		Barcode: page.Box{X: corner.X - barcodeW, Y: corner.Y - barcodeH, W: barcodeW, H: barcodeH},
	}
	if p.spineClear != nil {
		j.SpineClear = p.spineClear(spine/inch) * inch
	}
	return j
}
