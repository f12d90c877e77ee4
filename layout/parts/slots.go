package parts

import (
	"binarybook/layout/flow"
	"binarybook/layout/page"
)

// Room is an area for figures, and the least gaps between them.
type Room struct{ W, H, GapX, GapY float64 }

// Slots is a room divided into equal places.
type Slots struct {
	Figure
	Cols, Rows int
	room       Room
}

// Slots divides a room, and fits a figure to a place.
func (s *Sizer) Slots(r Room, cols, rows int, largest float64) Slots {
	w, h := (r.W+r.GapX)/float64(cols)-r.GapX, (r.H+r.GapY)/float64(rows)-r.GapY
	return Slots{s.Fit(w, h, largest), cols, rows, r}
}

// Arrange returns the best division of a room into n places or a few more.
func (s *Sizer) Arrange(r Room, n int, largest float64) (best Slots) {
	bestScore := -1.0
	for cols := 1; cols <= n; cols++ {
		rows := (n + cols - 1) / cols
		slots := s.Slots(r, cols, rows, largest)
		// The cell comes first; then few empty places; then the most air.
		score := slots.Cell - 1e-3*float64(cols*rows-n)/float64(n) + 1e-8*s.Slots(r, cols, rows, Unlimited).Cell
		if score > bestScore {
			best, bestScore = slots, score
		}
	}
	return best
}

// Aired returns the slots with more room above and between the figures, as far as their cells stay at least a size.
func (s Slots) Aired(least float64) Slots {
	for _, extra := range []float64{4 * mm, 3 * mm, 2 * mm, mm} {
		r := Room{s.room.W, s.room.H - 0.6*extra, s.room.GapX + extra/2, s.room.GapY + extra}
		if aired := s.Slots(r, s.Cols, s.Rows, s.largest); aired.Cell >= max(least, 0.9*s.Cell) {
			return aired
		}
	}
	return s
}

// Most returns how many figures with cells of at least a size fit in a room.
func (s *Sizer) Most(r Room, least float64) (most int) {
	for cols := 1; s.Slots(r, cols, 1, Unlimited).Cell >= least; cols++ {
		for rows := 1; s.Slots(r, cols, rows, Unlimited).Cell >= least; rows++ {
			most = max(most, cols*rows)
		}
	}
	return most
}

// Fill draws n figures in reading order. Their places do not depend on n.
func (s Slots) Fill(n int, figure func(i int) flow.Block) flow.Block {
	return flow.Block{W: s.room.W, H: s.room.H, Draw: func(p *page.Page, x, y float64) {
		left, pitchX := spread(s.room.W, s.W, s.Cols, s.room.GapX, 0.5)
		top, pitchY := spread(s.room.H, s.H, s.Rows, s.room.GapY, 0.35)
		for i := range n {
			figure(i).Draw(p, x+left+float64(i%s.Cols)*pitchX, y+top+float64(i/s.Cols)*pitchY)
		}
	}}
}

// spread places n things of a size in a length: from edge to edge, unless that would pull them too far apart.
// Lead is the share of any room left over that goes before the first.
func spread(length, size float64, n int, least, lead float64) (first, pitch float64) {
	spare, gap := length-float64(n)*size, 0.0
	if n > 1 {
		gap = min(spare/float64(n-1), max(2.5*least, spare/float64(n+1)))
	}
	return (spare - gap*float64(n-1)) * lead, size + gap
}
