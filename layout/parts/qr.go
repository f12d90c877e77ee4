package parts

import (
	"image/color"

	"github.com/boombuler/barcode/qr"

	"binarybook/internal/link"
	"binarybook/layout/art"
	"binarybook/layout/export/outline"
	"binarybook/layout/flow"
	"binarybook/layout/page"
)

// QR draws a link as a code to scan, in black, with modules of a size and the clear edge that scanners need.
func QR(address string, module float64) (flow.Block, error) {
	const clearEdge = 4 // modules
	encoded, err := link.Encode(address)
	if err != nil {
		return flow.Block{}, err
	}
	code, err := qr.Encode(encoded, qr.M, qr.Auto)
	if err != nil {
		return flow.Block{}, err
	}
	side := code.Bounds().Dx()
	dark := func(x, y int) bool { return x < side && color.GrayModel.Convert(code.At(x, y)).(color.Gray).Y < 128 }
	var bars art.Outline
	for y := range side {
		for x := 0; x < side; x++ {
			start := x
			for dark(x, y) {
				x++
			}
			if x > start {
				bar := page.Box{X: float64(start), Y: float64(y), W: float64(x - start), H: 1}
				bars = append(bars, outline.Polygon(bar.Corners()...)...)
			}
		}
	}
	picture := &page.Picture{W: float64(side), H: float64(side), Layers: []page.Layer{{Outline: bars}}}
	whole := float64(side+2*clearEdge) * module
	return Picture(picture, float64(side)*module, float64(side)*module).In(whole, whole, flow.Middle, flow.Middle), nil
}
