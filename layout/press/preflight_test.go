package press

import (
	"image"
	"slices"
	"strings"
	"testing"

	"binarybook/internal/problem"
	"binarybook/layout/page"
	"binarybook/testdata/photo"
)

func TestPicturesCountForColourAndMarginsOnly(t *testing.T) {
	drawing := func(ink page.Ink) *page.Picture { return &page.Picture{W: 1, H: 1, Layers: []page.Layer{{Ink: ink}}} }
	photograph := func(pixel ...uint8) *page.Picture {
		return photo.Of(&image.NRGBA{Pix: pixel, Stride: 4, Rect: image.Rect(0, 0, 1, 1)})
	}
	red, faint, middle := page.Ink{R: 255}, drawing(page.Tint(0.01)), page.Box{X: 99, Y: 99, W: 0.1, H: 0.1}
	grid := func(p *page.Picture, frame float64, ink page.Ink) page.Grid {
		return page.Grid{Cells: page.Strip("01"), X: 99, Y: 99, Cell: 2, Shade: page.White, RuleInk: red, Frame: frame, FrameInk: ink,
			Stamps: []page.Stamp{{Picture: p, Share: 1, On: page.KindsWhere(page.IsFilled)}}}
	}
	for i, c := range []struct {
		item   page.Item
		colour bool
		want   string
	}{
		{page.Image{Box: middle, Picture: faint}, false, ""},
		{page.Image{Box: page.Box{Y: 99, W: 9, H: 9}, Picture: faint}, false, "inner margin"},
		{page.Image{Box: middle, Picture: drawing(red)}, false, "colour"},
		{page.Image{Box: middle, Picture: drawing(red)}, true, ""},
		{page.Image{Box: middle, Picture: photograph(9, 0, 0, 255)}, false, "colour"},
		{page.Image{Box: middle, Picture: photograph(9, 9, 9, 99)}, false, ""},
		{page.Rect{Box: page.Box{X: 90, Y: 90, W: 18, H: 18}, Radius: 9, Ink: page.Ink{G: 255}}, true, ""},
		{grid(faint, 0, red), false, ""},
		{grid(faint, 2, red), false, "colour"},
		{grid(faint, 0.1, page.Ink{}), false, "a line"},
		{grid(drawing(red), 0, red), false, "colour"},
	} {
		got := For(Order{Printer: "kdp"}).Preflight(slices.Values([]page.Page{{W: 432, H: 648, Items: []page.Item{c.item}}}), 1, c.colour)
		if (got == nil) != (c.want == "") || len(got) > 1 || got != nil && !strings.Contains(problem.Terminal().Message(got[0]), c.want) {
			t.Errorf("case %d: got %v, want %q", i, got, c.want)
		}
	}
}
