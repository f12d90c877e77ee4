package model

import (
	"image"
	"image/draw"
	"slices"

	"binarybook/internal/problem"
	"binarybook/layout/export/png"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

// CheckSymbols reports symbols of the user's own that a solver could not see or tell apart, as a theme prints them.
// It warns of pictures that are blurred in cells of a size.
func CheckSymbols(t *parts.Theme, s Style, cell float64) (found problem.List) {
	const key = "style.symbols"
	names := [2]string{s.Zero, s.One}
	for i, p := range []*Picture{s.ZeroPicture, s.OnePicture} {
		if p != nil {
			names[i] = p.name
			found.Add(CheckSharp(key, p, p.picture.Within(page.Box{W: 0.78 * cell, H: 0.78 * cell}).W))
		}
	}
	if names[0] == "" || familyOf(s).Check(s.One+" "+s.Zero) != nil { // CheckText reports a character that the fonts lack
		return nil
	}
	for _, pair := range t.Pieces.Printed() {
		zero, one := proofOf(pair[0]), proofOf(pair[1])
		switch {
		case one.darkest() < faintest:
			return problem.List{problem.Fault("symbol-blank", "symbol", names[1]).For(key)}
		case zero.darkest() < faintest:
			return problem.List{problem.Fault("symbol-blank", "symbol", names[0]).For(key)}
		case !alike(zero, one):
		case s.OnePicture != nil && !alike(proofOf(s.ZeroPicture.picture), proofOf(s.OnePicture.picture)):
			return problem.List{problem.Fault("symbols-alike-in-grey", "one", names[1], "zero", names[0]).For(key)}
		default:
			return problem.List{problem.Fault("symbols-alike", "one", names[1], "zero", names[0]).For(key)}
		}
	}
	return found
}

// proof is a symbol on white paper, about as sharp as the eye sees it in a cell.
type proof struct{ *image.RGBA }

const (
	proofSide = 64 // pixels
	faintest  = 16 // of 255: a smaller difference of ink is lost in print
)

func proofOf(p *page.Picture) proof {
	const margin = 4
	sheet := page.Page{W: proofSide, H: proofSide}
	sheet.Add(page.Image{Box: p.Within(page.Box{W: proofSide, H: proofSide}.Inset(margin)), Picture: p})
	pixels := image.NewRGBA(image.Rect(0, 0, proofSide, proofSide))
	painted, _ := png.Paint(sheet, page.Inch) // only text can fail
	draw.Draw(pixels, pixels.Rect, painted, image.Point{}, draw.Src)
	return proof{pixels}
}

func (p proof) darkest() int { return 255 - int(slices.Min(p.Pix)) }

// alike reports whether two symbols differ by no more than a speck, a slight shade, or the place of their edges by a pixel.
func alike(a, b proof) bool {
	const speck = 6 // pixels
	shade := max(faintest, a.darkest()/10, b.darkest()/10)
	differing := 0
	for y := 1; y < proofSide-1; y++ {
		for x := 1; x < proofSide-1; x++ {
			if a.standsOut(b, x, y) > shade || b.standsOut(a, x, y) > shade {
				differing++
			}
		}
	}
	return differing <= speck
}

// standsOut returns how much lighter or darker a pixel is than all those round its place in another proof.
func (p proof) standsOut(other proof, x, y int) (most int) {
	for colour := range 3 {
		low, high := 255, 0
		for i := range 9 {
			near := int(other.Pix[other.PixOffset(x-1+i%3, y-1+i/3)+colour])
			low, high = min(low, near), max(high, near)
		}
		own := int(p.Pix[p.PixOffset(x, y)+colour])
		most = max(most, low-own, own-high)
	}
	return most
}
