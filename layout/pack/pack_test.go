package pack

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// job is grids for a room. Each has a caption of a fixed height, and the gaps grow with the cell.
type job struct {
	room    Size
	grids   []Size
	caption float64
}

func randomJob(r *rand.Rand, most int) job {
	j := job{room: Size{300 + 500*r.Float64(), 300 + 500*r.Float64()}, caption: 15 * r.Float64()}
	alike := r.IntN(3) == 0
	for i := range 1 + r.IntN(most) {
		grid := Size{float64(4 + r.IntN(11)), float64(4 + r.IntN(11))}
		if alike && i > 0 {
			grid = j.grids[0]
		}
		j.grids = append(j.grids, grid)
	}
	return j
}

func (j job) at(p Pattern, cell float64) Layout {
	l := Layout{Pattern: p, Gap: Size{max(8, cell), 6}}
	for i := range p.Places() {
		grid := j.grids[min(i, len(j.grids)-1)]
		l.Figures = append(l.Figures, Size{grid.W * cell, grid.H*cell + j.caption})
	}
	return l
}

func (j job) packed(limit float64) (Layout, float64) {
	cell := func(p Pattern) float64 {
		return LargestCell(j.room, limit, func(cell float64) Layout { return j.at(p, cell) })
	}
	best := Best(j.grids, cell)
	return j.at(best, cell(best)), cell(best)
}

func TestFiguresStandInsideApartAndInOrder(t *testing.T) {
	const doubt = 1e-5
	r := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		j := randomJob(r, 14)
		l, cell := j.packed(10 + 60*r.Float64())
		corners := l.Corners(j.room, r.Float64())
		if cell == 0 || len(corners) < len(j.grids) {
			t.Fatalf("%+v: %d places with cells of %g", j, len(corners), cell)
		}
		for i, a := range corners {
			right, bottom := a.X+l.Figures[i].W, a.Y+l.Figures[i].H
			if min(a.X, a.Y, j.room.W-right, j.room.H-bottom) < -doubt {
				t.Fatalf("%+v: figure %d at %v leaves the room", j, i, a)
			}
			for _, b := range corners[i+1:] {
				beside, below := b.X >= right+l.Gap.W-doubt, b.Y >= bottom+l.Gap.H-doubt
				follows := below || beside && b.Y == a.Y
				if l.InColumns {
					follows = beside || below && b.X == a.X
				}
				if !follows {
					t.Fatalf("%+v: the figure at %v is too near to figure %d at %v, or before it", j, b, i, a)
				}
			}
		}
	}
}

// someLinesFit tries every way to set figures in rows, by placing them one at a time.
func someLinesFit(figures []Size, room, gap Size, x, y, bottom float64) bool {
	if len(figures) == 0 {
		return true
	}
	f := figures[0]
	put := func(x, y float64) bool {
		return x+f.W <= room.W && y+f.H <= room.H && someLinesFit(figures[1:], room, gap, x+f.W+gap.W, y, max(bottom, y+f.H))
	}
	return put(x, y) || x > 0 && put(0, bottom+gap.H)
}

func TestCellsAreAsLargeAsCanBe(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		j := randomJob(r, 7)
		_, cell := j.packed(300)
		fits := func(cell float64) bool {
			l := j.at(Table(len(j.grids), 1), cell)
			var turned []Size
			for _, f := range l.Figures {
				turned = append(turned, Size{f.H, f.W})
			}
			return someLinesFit(l.Figures, j.room, l.Gap, 0, 0, 0) ||
				someLinesFit(turned, Size{j.room.H, j.room.W}, Size{l.Gap.H, l.Gap.W}, 0, 0, 0)
		}
		if !fits(cell-0.001) || fits(cell+0.001) {
			t.Fatalf("%+v: %g is not the largest cell", j, cell)
		}
	}
}

func TestSmallGridsStackBesideALargeOne(t *testing.T) {
	l, _ := job{room: Size{700, 450}, grids: []Size{{6, 6}, {8, 8}, {14, 14}}}.packed(100)
	if !l.InColumns || !slices.Equal(l.Lines, []int{2, 1}) {
		t.Errorf("got %+v", l.Pattern)
	}
}

func TestACellKeepsToItsLimitAndIsZeroWhereNothingFits(t *testing.T) {
	j := job{room: Size{100, 100}, grids: []Size{{4, 4}}}
	if _, cell := j.packed(9); cell != 9 {
		t.Errorf("got %g, want the limit", cell)
	}
	j.caption = 101
	if _, cell := j.packed(9); cell != 0 {
		t.Errorf("got %g under a caption that is higher than the room", cell)
	}
}

func TestCountsAgreeWithWhatFits(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for range 200 {
		room, gap := Size{500 * r.Float64(), 500 * r.Float64()}, Size{20 * r.Float64(), 20 * r.Float64()}
		figure := Size{30 + 90*r.Float64(), 30 + 90*r.Float64()}
		across, down := Count(room.W, figure.W, gap.W), Count(room.H, figure.H, gap.H)
		fits := func(p Pattern) bool { return Alike(p, figure, gap).Fits(room) }
		if most := Most(math.MaxInt, fits); most != across*down || Most(3, fits) > 3 {
			t.Fatalf("%v in %v: %d fit, not %d × %d", figure, room, most, across, down)
		}
		if row := slices.Repeat(Row{figure}, across+1); row.Fits(room.W, gap.W) || !row[1:].Fits(room.W, gap.W) {
			t.Fatalf("%v in %v: a row does not hold exactly %d", figure, room, across)
		}
		if Share(room.W, across+1, gap.W) >= figure.W || across > 0 && Share(room.W, across, gap.W) < figure.W {
			t.Fatalf("%v in %v: the shares do not allow exactly %d", figure, room, across)
		}
	}
}
