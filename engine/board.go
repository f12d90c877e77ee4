package engine

import (
	"iter"
	"math/bits"

	"binarybook/engine/internal/line"
)

// The two directions, as indexes.
const (
	rows = iota
	cols
)

// board is a grid being solved. Each cell is held twice, in its row and in its column,
// so that every technique is written once, for a line.
type board struct {
	progress
	shape    [2]line.Shape
	distinct bool
	signs    *signSet // nil for none; copies of a board share it
	lines    [2][MaxSide]line.Line
}

// progress holds sets of lines, a bit for each, by direction.
type progress struct {
	dirty   [2]uint64 // changed since pairs, gaps and counts last saw them
	touched [2]uint64 // changed since the harder techniques last saw them
	full    [2]uint64
	near    [2]uint64 // have had two empty cells or fewer
}

func (b *board) reset(width, height int, distinct bool) {
	*b = board{shape: [2]line.Shape{line.Of(width), line.Of(height)}, distinct: distinct}
}

func newBoard(g Grid, distinct bool) *board {
	b := new(board)
	b.load(g, distinct)
	return b
}

func (b *board) load(g Grid, distinct bool) {
	b.reset(g.width, g.height, distinct)
	for row := range g.height {
		var l line.Line
		for col := range g.width {
			// '0' and '1' have bit 4 set and '.' has not; only '1' has bit 0.
			c := uint64(g.cells[row*g.width+col])
			l.Known |= (c >> 4 & 1) << col
			l.Ones |= (c & 1) << col
		}
		b.write(rows, row, l)
	}
	if g.HasSigns() {
		b.signs = new(signSet)
		for _, s := range g.Signs() {
			b.signs.add(s)
		}
		b.stir() // signs can clash in a line that is still empty
	}
}

// grid returns the cells, without any signs.
func (b *board) grid() Grid {
	width, height := b.shape[rows].Len, b.shape[cols].Len
	var cells [MaxSide * MaxSide]byte
	for row, l := range b.lines[rows][:height] {
		for col := range width {
			cells[row*width+col] = byte(Empty) + byte(l.Known&1*2+l.Ones&1)
			l.Known, l.Ones = l.Known>>1, l.Ones>>1
		}
	}
	return Grid{width: width, height: height, cells: string(cells[:width*height])}
}

// count returns the number of lines in a direction.
func (b *board) count(dir int) int { return b.shape[dir^1].Len }

// all returns the set of all lines in a direction.
func (b *board) all(dir int) uint64 { return b.shape[dir^1].Mask }

func (b *board) copyFrom(from *board) {
	b.progress, b.shape, b.distinct, b.signs = from.progress, from.shape, from.distinct, from.signs
	copy(b.lines[rows][:from.count(rows)], from.lines[rows][:])
	copy(b.lines[cols][:from.count(cols)], from.lines[cols][:])
}

// put fills one empty cell with the low bit of one.
func (b *board) put(row, col int, one uint64) {
	r, c := &b.lines[rows][row], &b.lines[cols][col]
	row, col, one = row&63, col&63, one&1
	r.Known |= 1 << col
	r.Ones |= one << col
	c.Known |= 1 << row
	c.Ones |= one << row
	b.dirty[rows] |= 1 << row
	b.dirty[cols] |= 1 << col
}

// fill puts symbols into empty cells.
func (b *board) fill(fills ...Fill) {
	for _, f := range fills {
		b.put(f.Row, f.Col, uint64(f.Symbol))
	}
}

// write fills those cells of a line that are still empty.
func (b *board) write(dir, i int, fill line.Line) {
	own := &b.lines[dir][i]
	fill.Known &^= own.Known
	fill.Ones &= fill.Known
	*own = own.With(fill)
	b.dirty[dir] |= 1 << (i & 63) & ifAny(fill.Known)
	b.dirty[dir^1] |= fill.Known
	spread(&b.lines[dir^1], i, fill)
}

// spread copies new cells of line i into the lines that cross it.
func spread(crossing *[MaxSide]line.Line, i int, fill line.Line) {
	bit := uint64(1) << (i & 63)
	for todo := fill.Known; todo != 0; todo &= todo - 1 {
		j := bits.TrailingZeros64(todo)
		crossing[j].Known |= bit
		crossing[j].Ones |= bit & -(fill.Ones >> (j & 63) & 1)
	}
}

func (b *board) finished() bool {
	known := b.shape[rows].Mask
	for _, l := range b.lines[rows][:b.count(rows)] {
		known &= l.Known
	}
	return known == b.shape[rows].Mask
}

// crowded reports whether rule 3 asks for more different lines than there are, times a factor.
func (b *board) crowded(factor int) bool {
	for dir, shape := range b.shape {
		// A side of 13 or more has several hundred lines: plenty for any grid.
		if b.distinct && shape.Len < 13 && b.count(dir)*factor > possibleLines[shape.Len] {
			return true
		}
	}
	return false
}

var possibleLines = func() (counts [13]int) {
	for n := MinSide; n < len(counts); n++ {
		counts[n] = line.Of(n).Possible()
	}
	return counts
}()

// members yields the positions of the bits of a set.
func members(set uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; set != 0 && yield(bits.TrailingZeros64(set)); set &= set - 1 {
		}
	}
}

// ifAny returns all bits set if a set of cells or lines has any member, and else none. It stands for a branch that is hard to guess.
func ifAny(set uint64) uint64 { return uint64(-int64(set) >> 63) }
