package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"slices"
)

// How many marks spell a letter, 16 to 1, and how many a prize puzzle has, 128 to 1.
const LetterMarks, PrizeMarks = 5, 8

const mostMarks = PrizeMarks

// Marks is the empty cells of a puzzle that carry numbers, each half the one before and the last 1.
// The solver adds up those that come to hold a one. Marks can be compared with ==, and the zero Marks has none.
type Marks struct {
	cells        [mostMarks]struct{ row, col uint8 }
	count, total uint8 // the total is the one that they were chosen for
}

func newMarks(cells []Cell, total int) Marks {
	m := Marks{count: uint8(len(cells)), total: uint8(total)}
	for i, c := range cells {
		m.cells[i].row, m.cells[i].col = uint8(c.Row), uint8(c.Col)
	}
	return m
}

// Cells returns the marked cells, the highest number first, or nil.
func (m Marks) Cells() (cells []Cell) {
	for _, c := range m.cells[:m.count] {
		cells = append(cells, Cell{int(c.row), int(c.col)})
	}
	return cells
}

// Names is Cells in the form D1.
func (m Marks) Names() (names []string) {
	for _, c := range m.Cells() {
		names = append(names, c.name())
	}
	return names
}

// Total adds up the marks whose cells hold a one in the solution. It is 0 without marks.
func (p Puzzle) Total() (total int) {
	for _, c := range p.Marks.Cells() {
		total *= 2
		if p.Solution.At(c) == One {
			total++
		}
	}
	return total
}

// CanMark reports whether a sound puzzle has enough empty cells of each symbol for so many marks to make a total.
func (p Puzzle) CanMark(count, total int) bool {
	ones := bits.OnesCount(uint(total))
	empty := map[Symbol]int{}
	for _, c := range p.emptyCells() {
		empty[p.Solution.At(c)]++
	}
	return count <= mostMarks && total>>count == 0 && empty[One] >= ones && empty[Zero] >= count-ones
}

// Marked returns the puzzle with marks that make a total, or false unless CanMark.
// They are among the cells that are filled last, so that the total cannot be had early, and as far apart as those allow.
func (p Puzzle) Marked(count, total int) (Puzzle, bool) {
	if !p.CanMark(count, total) {
		return p, false
	}
	places := map[Symbol][]int{} // the marks that are still to go on each symbol
	for i := range count {
		symbol := Zero + Symbol(total>>(count-1-i)&1)
		places[symbol] = append(places[symbol], i)
	}
	late, cells := p.lateCells(places), make([]Cell, count)
	var chosen []Cell
	for range count {
		best := slices.MaxFunc(late, func(a, b Cell) int { return cmp.Compare(room(a, chosen), room(b, chosen)) })
		symbol := p.Solution.At(best)
		cells[places[symbol][0]], places[symbol] = best, places[symbol][1:]
		chosen = append(chosen, best)
		late = slices.DeleteFunc(late, func(c Cell) bool { return c == best || len(places[p.Solution.At(c)]) == 0 })
	}
	p.Marks = newMarks(cells, total)
	return p, true
}

// lateCells returns the last third of the empty cells of each symbol that has marks, or as many as it has. The latest is first.
func (p Puzzle) lateCells(places map[Symbol][]int) (late []Cell) {
	empty, waves := p.emptyCells(), p.wavesEmpty()
	slices.SortStableFunc(empty, func(a, b Cell) int { return waves[b] - waves[a] })
	taken := map[Symbol]int{}
	for _, c := range empty {
		symbol := p.Solution.At(c)
		if marks := len(places[symbol]); marks > 0 && taken[symbol] < max(marks, len(empty)/6) {
			late = append(late, c)
			taken[symbol]++
		}
	}
	return late
}

// wavesEmpty returns for how many waves each cell stays empty. Where the waves stop, the easiest step counts as one.
func (p Puzzle) wavesEmpty() map[Cell]int {
	waves := map[Cell]int{}
	b, empty := newBoard(p.Givens, p.Distinct), p.emptyCells()
	filled := func(c Cell) bool { return b.lines[rows][c.Row].Known>>c.Col&1 != 0 }
	for moved := true; moved && len(empty) > 0; empty = slices.DeleteFunc(empty, filled) {
		for _, c := range empty {
			waves[c]++
		}
		b.wave()
		if !slices.ContainsFunc(empty, filled) {
			_, moved = b.easiestStep()
		}
	}
	return waves
}

// room is the square of a cell's distance from the nearest of some others.
func room(c Cell, others []Cell) int {
	least := 2 * MaxSide * MaxSide
	for _, o := range others {
		down, across := c.Row-o.Row, c.Col-o.Col
		least = min(least, down*down+across*across)
	}
	return least
}

func (p Puzzle) emptyCells() (cells []Cell) {
	for i := range len(p.Givens.cells) {
		if p.Givens.cells[i] == byte(Empty) {
			cells = append(cells, Cell{i / p.Givens.width, i % p.Givens.width})
		}
	}
	return cells
}

// WithMarks returns a sound puzzle with the marks that [Marks.Names] gave, which must make the total.
func (p Puzzle) WithMarks(names []string, total int) (Puzzle, error) {
	empty := p.emptyCells()
	var cells []Cell
	for _, name := range names {
		at := slices.IndexFunc(empty, func(c Cell) bool { return c.name() == name })
		if at < 0 {
			return p, errMarkMisplaced
		}
		cells = append(cells, empty[at])
	}
	if len(cells) > mostMarks || total>>len(cells) != 0 {
		return p, fmt.Errorf("%d marks cannot make %d", len(cells), total)
	}
	p.Marks = newMarks(cells, total)
	return p, p.verifyMarks()
}

var errMarkMisplaced = errors.New("a mark has no empty cell of its own")

func (p Puzzle) verifyMarks() error {
	cells := p.Marks.Cells()
	for i, c := range cells {
		if c.Row >= p.Givens.height || c.Col >= p.Givens.width || p.Givens.At(c) != Empty || slices.Contains(cells[:i], c) {
			return errMarkMisplaced
		}
	}
	if total := p.Total(); total != int(p.Marks.total) {
		return fmt.Errorf("the marks add up to %d, and not to %d", total, p.Marks.total)
	}
	return nil
}
