package pdf

import (
	"math"
	"slices"
	"sync"

	"binarybook/fonts"
)

// shape is an outline as a TrueType font holds it. A blank one has no data.
type shape struct {
	data             []byte
	box              extent
	points, contours int
}

type point struct {
	x, y    int
	onCurve bool
}

// shapes keeps letters for the next file, since a run of panels has the same ones hundreds of times. When it is full it starts afresh.
var shapes struct {
	sync.Mutex
	byForm map[*fonts.Form]shape
}

func shapeOf(form *fonts.Form) shape {
	const mostKept = 2000
	if form == nil {
		return shape{}
	} else if form.Face == nil { // a drawing's layer belongs to one file
		return encode(contoursOf(form.Outline))
	}
	shapes.Lock()
	defer shapes.Unlock()
	s, known := shapes.byForm[form]
	if !known {
		if shapes.byForm == nil || len(shapes.byForm) >= mostKept {
			shapes.byForm = map[*fonts.Form]shape{}
		}
		s = encode(contoursOf(form.Outline))
		shapes.byForm[form] = s
	}
	return s
}

// contoursOf returns an outline's points, and the index of the last one of each contour.
func contoursOf(outline []fonts.Segment) (points []point, ends []int) {
	at := func(p fonts.Point, onCurve bool) point {
		unit := func(v float64) int { return int(math.Round(max(-4, min(8, v)) * unitsPerEm)) } // all that 16 bits hold
		return point{unit(p.X), unit(-p.Y), onCurve}
	}
	start := 0
	closeContour := func() {
		if last := len(points) - 1; last > start && points[last] == points[start] {
			points = points[:last]
		}
		if len(points) > start {
			ends, start = append(ends, len(points)-1), len(points)
		}
	}
	for _, s := range outline {
		if s.Move {
			closeContour()
		} else if s.Via != s.To {
			points = append(points, at(s.Via, false))
		}
		points = append(points, at(s.To, true))
	}
	closeContour()
	return points, ends
}

func encode(points []point, ends []int) shape {
	if ends == nil {
		return shape{}
	}
	const onCurve, mayOverlap, noInstructions = 1, 0x40, 0
	box := extent{points[0].x, points[0].y, points[0].x, points[0].y}
	var flags, xs, ys []byte
	var last point
	for _, p := range points {
		var xFlags, yFlags byte
		xs, xFlags = appendStep(xs, p.x-last.x)
		ys, yFlags = appendStep(ys, p.y-last.y)
		flag := xFlags | yFlags<<1
		if p.onCurve {
			flag |= onCurve
		}
		flags, box, last = append(flags, flag), box.with(extent{p.x, p.y, p.x, p.y}), p
	}
	flags[0] |= mayOverlap
	head := shorts(shorts(shorts(nil, len(ends), box.left, box.bottom, box.right, box.top), ends...), noInstructions)
	return shape{padded(slices.Concat(head, flags, xs, ys)), box, len(points), len(ends)}
}

// appendStep writes a step from one point to the next in the fewest bytes. The flags are for x; those for y lie one bit higher.
func appendStep(out []byte, step int) (_ []byte, flags byte) {
	const oneByte, sameOrForward = 0x02, 0x10
	switch {
	case step == 0:
		return out, sameOrForward
	case step > 0 && step <= math.MaxUint8:
		return append(out, byte(step)), oneByte | sameOrForward
	case step < 0 && -step <= math.MaxUint8:
		return append(out, byte(-step)), oneByte
	}
	return shorts(out, step), 0
}
