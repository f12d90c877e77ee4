package picture

import (
	"cmp"
	"slices"
)

// edge is a side of a polygon, from its upper end.
type edge struct {
	top, bottom point
	ring, index int
}

func (e edge) at(y float64) point {
	return point{e.top.towards(e.bottom, (y-e.top.y)/(e.bottom.y-e.top.y)).x, y}
}

// nonZero returns contours that fill by the non-zero rule what those given fill by the even-odd one.
func (d *drawer) nonZero(contours []contour, tolerance float64) ([]contour, error) {
	var kept []contour
	var rings [][]point
	var edges []edge
	for _, c := range contours {
		ring := c.ring(tolerance)
		if len(ring) < 3 {
			continue
		}
		for i, p := range ring {
			q := ring[(i+1)%len(ring)]
			if q.y < p.y {
				p, q = q, p
			}
			edges = append(edges, edge{p, q, len(rings), i})
		}
		if kept, rings = append(kept, c), append(rings, ring); len(edges) > mostPoints {
			return nil, errIntricate
		}
	}
	slices.SortFunc(edges, func(a, b edge) int { return cmp.Compare(a.top.y, b.top.y) })
	if meetings := d.meetings(edges, rings); meetings != nil {
		kept = d.trapezia(edges, meetings)
	} else if d.spend(len(rings) * len(edges)) {
		// Contours that never meet keep their curves: each runs against the one round it.
		for i, ring := range rings {
			hole := false
			for _, e := range edges {
				if p := ring[0]; e.ring != i && e.top.y <= p.y && p.y < e.bottom.y && e.at(p.y).x < p.x {
					hole = !hole
				}
			}
			if hole != (area(ring) < 0) {
				kept[i] = kept[i].reversed()
			}
		}
	}
	if !d.spend(0) {
		return nil, errIntricate
	}
	return kept, nil
}

// meetings returns the heights at which edges cross or touch, other than neighbours at their corner.
func (d *drawer) meetings(edges []edge, rings [][]point) (heights []float64) {
	for i, a := range edges {
		for _, b := range edges[i+1:] {
			if b.top.y > a.bottom.y || !d.spend(1) {
				break
			}
			if apart := max(a.index-b.index, b.index-a.index); a.ring == b.ring && (apart == 1 || apart == len(rings[a.ring])-1) {
				continue
			}
			const slack = 1e-9
			alongA, alongB, gap := a.bottom.minus(a.top), b.bottom.minus(b.top), b.top.minus(a.top)
			s, t := gap.cross(alongB)/alongA.cross(alongB), gap.cross(alongA)/alongA.cross(alongB)
			if s >= -slack && s <= 1+slack && t >= -slack && t <= 1+slack && d.spend(100) {
				heights = append(heights, a.top.y+s*alongA.y)
			}
		}
	}
	return heights
}

// trapezia cuts a shape into level bands in which no edges cross, and fills between every other pair of edges.
func (d *drawer) trapezia(edges []edge, heights []float64) (filled []contour) {
	for _, e := range edges {
		heights = append(heights, e.top.y, e.bottom.y)
	}
	slices.Sort(heights)
	heights = slices.Compact(heights)
	var active []edge
	begun := map[[2]edge]int{} // a pair of edges that goes on from the band above lengthens its trapezium
	for i := 1; i < len(heights) && d.spend(100*len(active)); i++ {
		top, bottom := heights[i-1], heights[i]
		for len(edges) > 0 && edges[0].top.y <= top {
			active, edges = append(active, edges[0]), edges[1:]
		}
		active = slices.DeleteFunc(active, func(e edge) bool { return e.bottom.y <= top })
		slices.SortStableFunc(active, func(a, b edge) int { return cmp.Compare(a.at((top+bottom)/2).x, b.at((top+bottom)/2).x) })
		for j := 1; j < len(active); j += 2 {
			pair := [2]edge(active[j-1:])
			left, right := pair[0].at(bottom), pair[1].at(bottom)
			if n, is := begun[pair]; is && filled[n].curves[2].to.y == top {
				filled[n].curves[2], filled[n].curves[3] = curve{right, right}, curve{left, left}
			} else {
				begun[pair], filled = len(filled), append(filled, polygon([]point{pair[0].at(top), pair[1].at(top), right, left}))
			}
		}
	}
	return filled
}
