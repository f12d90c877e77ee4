package parts

import (
	"image/color"

	"github.com/boombuler/barcode/qr"

	"binarybook/layout/art"
	"binarybook/layout/flow"
	"binarybook/layout/page"
)

// QR draws a link as a code to scan, in black, with modules of a size and the clear edge that scanners need.
func QR(link string, module float64) (flow.Block, error) {
	const clearEdge = 4 // modules
	code, err := qr.Encode(link, qr.M, qr.Auto)
	if err != nil {
		return flow.Block{}, err
	}
	side := code.Bounds().Dx()
	dark := func(x, y int) bool { return x < side && color.GrayModel.Convert(code.At(x, y)).(color.Gray).Y < 128 }
	var outline art.Outline
	for y := range side {
		for x := 0; x < side; x++ {
			start := x
			for dark(x, y) {
				x++
			}
			if x > start {
				outline = append(outline, art.Bar(float64(start), float64(y), float64(x-start), 1)...)
			}
		}
	}
	picture := &page.Picture{W: float64(side), H: float64(side), Layers: []page.Layer{{Outline: outline}}}
	whole := float64(side+2*clearEdge) * module
	return Picture(picture, float64(side)*module, float64(side)*module).In(whole, whole, flow.Middle, flow.Middle), nil
}
