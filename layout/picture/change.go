package picture

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"

	"binarybook/layout/page"
)

// Each of these that changes a picture makes a new one, which a writer embeds anew: call them once, and keep the result.

// Grey returns a picture in the greys that are as light as its colours.
func Grey(p *page.Picture) *page.Picture {
	if p.Raster != nil && p.Raster.Pixels.ColorModel() == color.GrayModel {
		return p
	}
	return kept(p, "grey", func() *page.Picture {
		return recoloured(p, func(ink page.Ink, alpha uint8) (page.Ink, uint8) { return ink.Grey(), alpha })
	})
}

// kept changes a photograph only once for each key. The picture is a new one all the same.
func kept(p *page.Picture, key any, change func() *page.Picture) *page.Picture {
	if p.Raster == nil {
		return change()
	}
	return new(*page.MadeOf(p.Raster, key, change))
}

// Faded returns a picture moved a share of the way to white: 0 leaves it as it is, and 1 leaves nothing to see.
func Faded(p *page.Picture, share float64) *page.Picture {
	return kept(p, share, func() *page.Picture {
		return recoloured(p, func(ink page.Ink, alpha uint8) (page.Ink, uint8) { return over(ink, page.White, share), alpha })
	})
}

// Reduced returns a photograph with no side of more pixels than given. A smaller one, or a drawing, is returned as it is.
func Reduced(p *page.Picture, longestSide int) *page.Picture {
	scale := float64(longestSide) / max(p.W, p.H)
	if p.Raster == nil || scale >= 1 {
		return p
	}
	return kept(p, longestSide, func() *page.Picture {
		small := image.NewRGBA(image.Rect(0, 0, max(1, int(math.Round(p.W*scale))), max(1, int(math.Round(p.H*scale)))))
		draw.BiLinear.Scale(small, small.Rect, p.Raster.Pixels, p.Raster.Pixels.Bounds(), draw.Src, nil)
		return photograph(plain(small), p.Raster.JPEG != nil)
	})
}

// Cropped returns the part of a picture that is in a box of its own units.
func Cropped(p *page.Picture, to page.Box) *page.Picture {
	if p.Raster != nil {
		round := func(v float64) int { return int(math.Round(v)) }
		whole := p.Raster.Pixels.Bounds()
		left, top := min(round(to.X), whole.Dx()-1), min(round(to.Y), whole.Dy()-1)
		part := image.Rect(left, top, max(left+1, round(to.Right())), max(top+1, round(to.Bottom()))).Add(whole.Min).Intersect(whole)
		if part == whole {
			return p
		}
		return kept(p, part, func() *page.Picture {
			pixels := image.NewRGBA(image.Rectangle{Max: part.Size()})
			draw.Draw(pixels, pixels.Rect, p.Raster.Pixels, part.Min, draw.Src)
			return photograph(plain(pixels), p.Raster.JPEG != nil)
		})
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

func recoloured(p *page.Picture, change func(ink page.Ink, alpha uint8) (page.Ink, uint8)) *page.Picture {
	if p.Raster == nil {
		drawing := &page.Picture{W: p.W, H: p.H}
		for _, layer := range p.Layers {
			layer.Ink, _ = change(layer.Ink, 255)
			drawing.Layers = append(drawing.Layers, layer)
		}
		return drawing
	}
	source := p.Raster.Pixels
	pixels := image.NewNRGBA(image.Rectangle{Max: source.Bounds().Size()})
	if _, grey := source.(*image.Gray); grey {
		draw.Draw((*image.RGBA)(pixels), pixels.Rect, source, source.Bounds().Min, draw.Src) // the quick way, for opaque pixels
	} else {
		draw.Draw(pixels, pixels.Rect, source, source.Bounds().Min, draw.Src)
	}
	for v := pixels.Pix; len(v) > 0; v = v[4:] {
		ink, alpha := change(page.Ink{R: v[0], G: v[1], B: v[2]}, v[3])
		v[0], v[1], v[2], v[3] = ink.R, ink.G, ink.B, alpha
	}
	return photograph(plain(pixels), p.Raster.JPEG != nil)
}
