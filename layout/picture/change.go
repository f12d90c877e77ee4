package picture

import (
	"image"
	"slices"

	"binarybook/layout/page"
)

// Each of these that changes a picture makes a new one, which a writer embeds anew: call them once, and keep the result.

// Grey returns a picture in the greys that are as light as its colours.
func Grey(p *page.Picture) *page.Picture {
	if p.Raster != nil && !p.Raster.Colour {
		return p
	}
	return recoloured(p, "grey", false, page.Ink.Grey)
}

// Faded returns a picture moved a share of the way to white: 0 leaves it as it is, and 1 leaves nothing to see.
func Faded(p *page.Picture, share float64) *page.Picture {
	return recoloured(p, share, true, func(ink page.Ink) page.Ink { return over(ink, page.White, share) })
}

// changed returns a photograph of w by h units, with the same raster for the same key, so that what was made of it is found.
func changed(p *page.Picture, key any, w, h float64, change func(*page.Raster)) *page.Picture {
	r, _ := page.MadeOf(p.Raster, key, 0, func() (*page.Raster, error) {
		r := *p.Raster
		r.File = nil
		change(&r)
		return &r, nil
	})
	return &page.Picture{W: w, H: h, Raster: r}
}

// Reduced returns a picture with no side of more pixels than given. A smaller one, or one of outlines, is returned as it is.
func Reduced(p *page.Picture, longestSide int) *page.Picture {
	if p.Raster == nil || p.Raster.Size.X > 0 && max(p.Raster.Size.X, p.Raster.Size.Y) <= longestSide {
		return p
	}
	most := scaled(p.W, p.H, float64(longestSide)/max(p.W, p.H))
	return changed(p, longestSide, p.W, p.H, func(r *page.Raster) {
		r.Size = most
		r.Paint = func(size image.Point) (*image.NRGBA, error) {
			pixels, err := p.Raster.Pixels(most) // one decoding serves every size
			if err != nil {
				return nil, err
			}
			return resized(pixels, size), nil
		}
	})
}

// crop makes a raster show only a box of a picture.
func crop(r *page.Raster, p *page.Picture, to page.Box) {
	if r.Size.X > 0 {
		r.Size = scaled(to.W, to.H, float64(r.Size.X)/p.W)
	}
	own := r.Size
	// part returns the size at which to paint the whole, and where the box then lies.
	part := func(size image.Point) (image.Point, image.Rectangle) {
		across, down := float64(size.X)/to.W, float64(size.Y)/to.H
		whole := scaled(p.W*across, p.H*down, 1)
		if size == own {
			whole = p.Raster.Size
		}
		whole = image.Pt(max(whole.X, size.X), max(whole.Y, size.Y))
		corner := image.Pt(max(0, min(int(to.X*across+0.5), whole.X-size.X)), max(0, min(int(to.Y*down+0.5), whole.Y-size.Y)))
		return whole, image.Rectangle{corner, corner.Add(size)}
	}
	r.Paint = func(size image.Point) (*image.NRGBA, error) {
		whole, box := part(size)
		pixels, err := p.Raster.Pixels(whole)
		if err != nil {
			return nil, err
		}
		return resized(pixels.SubImage(box), size), nil
	}
	if r.Plates == nil {
		return
	}
	r.Plates = func(size image.Point) (*image.CMYK, error) {
		whole, box := part(size)
		plates, err := p.Raster.Plates(whole)
		if err != nil {
			return nil, err
		}
		return (*image.CMYK)(resized((*image.NRGBA)(plates).SubImage(box), size)), nil // which only copies
	}
}

// Cropped returns the part of a picture that is in a box of its own units.
func Cropped(p *page.Picture, to page.Box) *page.Picture {
	if p.Raster != nil {
		if p.Raster.Size.X > 0 && scaled(to.W, to.H, 1) == scaled(p.W, p.H, 1) {
			return p
		}
		return changed(p, to, to.W, to.H, func(r *page.Raster) { crop(r, p, to) })
	}
	cropped := &page.Picture{W: to.W, H: to.H}
	for _, layer := range p.Layers {
		var contours []contour
		for _, s := range layer.Outline {
			if s.Move {
				contours = append(contours, contour{closed: true})
			}
			last := &contours[len(contours)-1]
			last.curves = append(last.curves, curve{point{s.Via.X - to.X, s.Via.Y - to.Y}, point{s.To.X - to.X, s.To.Y - to.Y}})
		}
		kept := page.Layer{Ink: layer.Ink}
		for _, c := range contours {
			kept.Outline = c.clipped(page.Box{W: to.W, H: to.H}, max(to.W, to.H)/5000).appendTo(kept.Outline)
		}
		if kept.Outline != nil {
			cropped.Layers = append(cropped.Layers, kept)
		}
	}
	return cropped
}

// over returns how one ink looks on another when it hides a share of it.
func over(under, top page.Ink, share float64) page.Ink {
	share = max(0, min(1, share))
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + float64(share*(float64(b)-float64(a))) + 0.5) }
	return page.Ink{R: mix(under.R, top.R), G: mix(under.G, top.G), B: mix(under.B, top.B)}
}

func recoloured(p *page.Picture, key any, keepsColour bool, change func(page.Ink) page.Ink) *page.Picture {
	if p.Raster == nil {
		drawing := &page.Picture{W: p.W, H: p.H}
		for _, layer := range p.Layers {
			layer.Ink = change(layer.Ink)
			drawing.Layers = append(drawing.Layers, layer)
		}
		return drawing
	}
	return changed(p, key, p.W, p.H, func(r *page.Raster) {
		r.Colour, r.Plates = r.Colour && keepsColour, nil
		r.Paint = func(size image.Point) (*image.NRGBA, error) {
			source, err := p.Raster.Pixels(size)
			if err != nil {
				return nil, err
			}
			pixels := &image.NRGBA{Pix: slices.Clone(source.Pix), Stride: source.Stride, Rect: source.Rect}
			for v := pixels.Pix; len(v) > 0; v = v[4:] {
				ink := change(page.Ink{R: v[0], G: v[1], B: v[2]})
				v[0], v[1], v[2] = ink.R, ink.G, ink.B
			}
			return pixels, nil
		}
	})
}
