package desk

import (
	"image"
	"image/color"
	"image/png"
	"strings"
)

// Drawing is an SVG file of a red triangle.
const Drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M5 0L10 10H0z" fill="#d00"/></svg>`

// Photograph returns a PNG file that is blue all over.
func Photograph(width, height int) string {
	var file strings.Builder
	pixels := image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{color.RGBA{B: 200, A: 255}})
	_ = png.Encode(&file, pixels) // memory cannot fail
	return file.String()
}
