package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"binarybook/fonts"
	"binarybook/layout/coverage"
	"binarybook/layout/page"
)

// figure is a shape or a group of a drawing, in the picture's units.
type figure struct {
	opacity float64

	contours []contour // of a shape, filled by the non-zero rule
	ink      page.Ink
	gradient *gradient // in place of the ink

	parts  []*figure                   // of a group, from the bottom up
	change func(color.RGBA) color.RGBA // if not nil, of each of its pixels
	mask   *figure                     // if not nil, the group shows only as far as this is opaque
}

// together returns a group of the figures that are not nil, or nil.
func together(parts ...*figure) *figure {
	parts = slices.DeleteFunc(parts, func(f *figure) bool { return f == nil })
	switch len(parts) {
	case 0:
		return nil
	case 1:
		return parts[0]
	}
	return &figure{parts: parts, opacity: 1}
}

// rectangle returns nil for an empty box.
func rectangle(b page.Box, place matrix) *figure {
	c := polygon([]point{{0, 0}, {1, 0}, {1, 1}, {0, 1}}).placed(place.after(onto(b)))
	if size := c.bounds(); !(b.W > 0 && b.H > 0 && size.W+size.H < math.MaxFloat32) {
		return nil
	}
	return &figure{contours: []contour{c}, opacity: 1}
}

// plain reports whether a figure has no effect of its own, so that it can go straight on to what lies beneath.
func (f *figure) plain() bool {
	return f.opacity > 0.998 && f.gradient == nil && f.change == nil && f.mask == nil
}

func (f *figure) outline(place matrix) (outline []fonts.Segment) {
	for _, c := range f.contours {
		outline = c.placed(place).appendTo(outline)
	}
	return outline
}

// layers adds a figure to those of a drawing, and reports whether it is all opaque flat colours, as they must be.
func (f *figure) layers(below []page.Layer) (_ []page.Layer, flat bool) {
	if len(f.contours) > 0 {
		below = append(below, page.Layer{Ink: f.ink, Outline: f.outline(identity)})
	}
	for _, part := range f.parts {
		if below, flat = part.layers(below); !flat {
			return nil, false
		}
	}
	return below, f.plain()
}

// effort returns the box round a figure, and about how many times over a canvas could be filled while it is painted.
// A mask is painted only where its group is, so no part counts for more than a share of the canvas.
func (f *figure) effort(canvas page.Box, most float64) (bounds page.Box, fills float64) {
	var corners []point
	add := func(b page.Box, more float64) {
		corners, fills = append(corners, point{b.X, b.Y}, point{b.Right(), b.Bottom()}), fills+more
	}
	for _, c := range f.contours {
		add(c.bounds(), c.length(canvas.W+canvas.H)/max(canvas.W, canvas.H)/20)
	}
	for _, part := range f.parts {
		add(part.effort(canvas, most))
	}
	bounds = polygon(corners).bounds()
	area := min(most, bounds.W*bounds.H/(canvas.W*canvas.H))
	if f.mask != nil {
		_, more := f.mask.effort(canvas, area)
		fills += more
	}
	switch {
	case f.gradient != nil || f.change != nil:
		fills += 5 * area
	case f.parts == nil || !f.plain():
		fills += area
	}
	return bounds, fills
}

// painted returns a figure's pixels, which are clear where it is. The place leads from its units to them.
func (f *figure) painted(place matrix, size image.Point) *image.RGBA {
	pixels := image.NewRGBA(image.Rectangle{Max: size})
	_, paint := f.painter(place, &coverage.Brush{})
	for tile := range coverage.Tiles(pixels.Rect) { // so that a group needs no more memory than a tile
		paint(pixels.SubImage(tile).(*image.RGBA))
	}
	return pixels
}

// painter returns the pixels that a figure may touch, and a function that paints it over a tile.
func (f *figure) painter(place matrix, brush *coverage.Brush) (reach image.Rectangle, _ func(tile *image.RGBA)) {
	path := coverage.Prepared(f.outline(place), page.Pt(1, 1))
	for _, c := range f.contours {
		b := c.placed(place).bounds()
		reach = reach.Union(image.Rect(int(b.X)-1, int(b.Y)-1, int(b.Right())+1, int(b.Bottom())+1))
	}
	var parts []func(*image.RGBA)
	for _, part := range f.parts {
		area, paint := part.painter(place, brush)
		reach, parts = reach.Union(area), append(parts, paint)
	}
	var paintMask func(*image.RGBA)
	if f.mask != nil {
		var area image.Rectangle
		area, paintMask = f.mask.painter(place, brush)
		reach = reach.Intersect(area)
	}
	return reach, func(tile *image.RGBA) {
		area := reach.Intersect(tile.Rect)
		switch {
		case area.Empty():
		case parts == nil:
			cover := brush.Cover(path, area)
			draw.DrawMask(tile, area, f.colours(cover, place.inverse()), area.Min, cover, area.Min, draw.Over)
		case f.plain():
			for _, paint := range parts {
				paint(tile)
			}
		default:
			group := image.NewRGBA(area)
			for _, paint := range parts {
				paint(group)
			}
			for v := group.Pix; f.change != nil && len(v) > 0; v = v[4:] {
				c := f.change(color.RGBA{v[0], v[1], v[2], v[3]})
				v[0], v[1], v[2], v[3] = c.R, c.G, c.B, c.A
			}
			draw.DrawMask(tile, area, group, area.Min, f.shown(area, paintMask), area.Min, draw.Over)
		}
	}
}

// colours returns a shape's paint, for the pixels that it covers.
func (f *figure) colours(cover *image.Alpha, back matrix) image.Image {
	if f.gradient == nil {
		return image.NewUniform(shadeOf(f.ink, f.opacity).pixel())
	}
	area := cover.Rect
	pixels := image.NewRGBA(area)
	for i, share := range cover.Pix {
		if share != 0 {
			x, y := area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx()
			s := f.gradient.at(back.at(point{float64(x) + 0.5, float64(y) + 0.5}))
			s[3] *= f.opacity
			pixels.SetRGBA(x, y, s.pixel())
		}
	}
	return pixels
}

// shown returns how much of each pixel of a group its opacity and its mask let through.
func (f *figure) shown(area image.Rectangle, paintMask func(*image.RGBA)) *image.Alpha {
	shown := &image.Alpha{Pix: slices.Repeat([]uint8{uint8(255*f.opacity + 0.5)}, area.Dx()*area.Dy()), Stride: area.Dx(), Rect: area}
	if paintMask != nil {
		mask := image.NewRGBA(area)
		paintMask(mask)
		for i, share := range shown.Pix {
			shown.Pix[i] = uint8((int(share)*int(mask.Pix[4*i+3]) + 127) / 255)
		}
	}
	return shown
}
