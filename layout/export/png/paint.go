package png

import (
	"cmp"
	"image"
	"math"
	"slices"

	"binarybook/fonts"
	"binarybook/layout/coverage"
	"binarybook/layout/export/outline"
	"binarybook/layout/page"
)

// painter puts items on a canvas. Upright letters and pieces are drawn once and then stamped, and plain boxes need no outline.
type painter struct {
	*canvas
	family *fonts.Family
	scale  page.Point // pixels to a point
	brush  coverage.Brush
	failed error
}

// items paints what is moved by an offset.
func (p *painter) items(items []page.Item, by page.Point) {
	for _, item := range items {
		if !p.quickly(item, by) {
			err := outline.Walk(p.family, []page.Item{page.Group{X: by.X, Y: by.Y, Items: []page.Item{item}}}, p.shape, p.picture)
			p.failed = cmp.Or(p.failed, err)
		}
	}
}

// quickly reports whether it had a quick way to paint an item.
func (p *painter) quickly(item page.Item, by page.Point) bool {
	const largestStamp = 1000 // pixels
	switch item := item.(type) {
	case page.Grid:
		p.items(item.Parts(), by)
		return true
	case page.Group:
		if item.Turns == 0 && item.Tilt == 0 {
			p.items(item.Items, page.Pt(by.X+item.X, by.Y+item.Y))
			return true
		}
	case page.Rect:
		if item.Radius == 0 {
			p.box(item, by)
			return true
		}
	case page.Text:
		for c := range p.family.Shape(item.Text, item.Setting) {
			p.stamp(c.Form.Outline, 1, page.Pt(item.Size, item.Size), page.Pt(by.X+item.X+c.X, by.Y+item.Y), item.Ink)
		}
		return true
	case page.Image:
		if item.Picture.Raster == nil && max(item.W*p.scale.X, item.H*p.scale.Y) <= largestStamp {
			for _, layer := range item.Picture.Layers {
				p.stamp(layer.Outline, item.Picture.H, page.Pt(item.W/item.Picture.W, item.H/item.Picture.H),
					page.Pt(by.X+item.X, by.Y+item.Y), layer.Ink)
			}
			return true
		}
	}
	return false
}

func (p *painter) picture(placed outline.Placed) {
	for _, shape := range placed.Shapes() {
		p.shape(shape)
	}
	if placed.Picture.Raster != nil && p.failed == nil {
		p.failed = p.photograph(placed, p.scale)
	}
}

func (p *painter) shape(s outline.Shape) {
	p.cover(s.Path, p.scale, image.Rectangle{Max: p.size}, func(r run) { p.fill(r, s.Ink) })
}

// cover finds the runs of an outline, at so many pixels to its unit, as far as they lie in some bounds.
func (p *painter) cover(path []fonts.Segment, scale page.Point, bounds image.Rectangle, found func(run)) {
	var corners []page.Point
	for _, s := range path {
		corners = append(corners, s.Via, s.To)
	}
	whole := around(page.Polygon{Points: corners}.Bounds(), scale).Intersect(bounds)
	if whole.Empty() {
		return
	}
	prepared := coverage.Prepared(path, scale)
	for area := range coverage.Tiles(whole) {
		y := area.Min.Y
		for shares := range slices.Chunk(p.brush.Cover(prepared, area).Pix, area.Dx()) {
			for from, to := 0, 1; from < len(shares); from, to = to, to+1 {
				for to < len(shares) && shares[to] == shares[from] {
					to++
				}
				if shares[from] > 0 {
					found(run{area.Min.X + from, y, to - from, shares[from]})
				}
			}
			y++
		}
	}
}

// die is an outline at one size, and at one place within a pixel.
type die struct {
	outline     *fonts.Segment
	size, phase page.Point // in pixels
}

var dies page.Kept[die, []run]

// stamp paints an outline of some height, with so many points to its unit, at the nearest quarter of a pixel.
func (p *painter) stamp(path []fonts.Segment, height float64, size, at page.Point, ink page.Ink) {
	const phases, mostRows, farthest = 4, 1 << 18, 1 << 14
	if len(path) == 0 {
		return
	}
	x, y := math.Round(at.X*p.scale.X*phases)/phases, math.Round(at.Y*p.scale.Y*phases)/phases
	d := die{&path[0], page.Pt(size.X*p.scale.X, size.Y*p.scale.Y), page.Pt(x-math.Floor(x), y-math.Floor(y))}
	runs := dies.Get(d, max(20, d.size.Y*height)/mostRows, func() (runs []run) {
		placed := outline.Mapped(path, func(v page.Point) page.Point { return page.Pt(d.phase.X+v.X*d.size.X, d.phase.Y+v.Y*d.size.Y) })
		p.cover(placed, page.Pt(1, 1), image.Rect(-farthest, -farthest, farthest, farthest), func(r run) { runs = append(runs, r) })
		return runs
	})
	for _, r := range runs {
		r.x, r.y = r.x+int(math.Floor(x)), r.y+int(math.Floor(y))
		p.fill(r, ink)
	}
}

// span is a stretch across or down, in pixels.
type span struct{ from, to float64 }

// share is how much of a pixel it covers.
func (s span) share(pixel int) float64 {
	return max(0, min(s.to, float64(pixel+1))-max(s.from, float64(pixel)))
}

// box paints a box with square corners. Between the pixels that hold an edge, each row is covered evenly.
func (p *painter) box(r page.Rect, by page.Point) {
	spans := func(b page.Box) (across, down span) {
		return span{(by.X + b.X) * p.scale.X, (by.X + b.Right()) * p.scale.X}, span{(by.Y + b.Y) * p.scale.Y, (by.Y + b.Bottom()) * p.scale.Y}
	}
	across, down := spans(r.Box)
	holeAcross, holeDown := across, span{}
	if hole := r.Inset(r.Stroke); r.Stroke > 0 && hole.W > 0 && hole.H > 0 {
		holeAcross, holeDown = spans(hole)
	}
	var cuts []int
	for _, edge := range []float64{across.from, holeAcross.from, holeAcross.to, across.to} {
		cuts = append(cuts, int(math.Floor(edge)), int(math.Floor(edge))+1)
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	var runs []run
	var like [2]float64 // the row that they were found for
	for y := max(0, int(down.from)); y < p.size.Y && float64(y) < down.to; y++ {
		if row := [2]float64{down.share(y), holeDown.share(y)}; row != like {
			runs, like = runs[:0], row
			for i, x := range cuts[:len(cuts)-1] {
				share := float64(row[0]*across.share(x)) - float64(row[1]*holeAcross.share(x))
				runs = append(runs, run{x, 0, cuts[i+1] - x, uint8(math.Round(255 * max(0, share)))})
			}
		}
		for _, each := range runs {
			each.y = y
			p.fill(each, r.Ink)
		}
	}
}
