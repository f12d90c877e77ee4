package picture

import (
	"image"
	"math"

	"binarybook/layout/page"
)

// Painted returns a drawing of w by h units that prints as pixels. Paint fills an image of any size with the whole of it,
// and may leave it see-through. It may be called often, and from several goroutines at once.
func Painted(w, h float64, paint func(width, height int) image.Image) *page.Picture {
	const longestSide = 2400
	scale := longestSide / max(w, h)
	return photograph(plain(paint(int(math.Ceil(w*scale)), int(math.Ceil(h*scale)))), false)
}
