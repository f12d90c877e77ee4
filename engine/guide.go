package engine

import (
	"math/bits"

	"binarybook/engine/internal/line"
)

// longestTabled is the longest line whose closures are remembered: 208 lines of 4,096 states each.
const longestTabled = 12

// longestTabledWithSigns is less, since each placing of the signs needs a table of its own.
const longestTabledWithSigns = 6

// guide settles boards that hold only cells of one solution, as the digger's do. No rule can break
// there and every symbol is known beforehand, so it tracks only which cells are reached.
// It serves even sides up to Hard, and reaches exactly the cells that board.settle would.
//
// A board that it has settled is fit only for the guide. Its lines lack their Ones, and its near and full mark only
// lines that have a twin: near once they hold their sharedWithTwins, and full once they hold all.
type guide struct {
	level    Level
	mostLeft int
	lines    [2][MaxSide]guideLine
	stock    map[tableKey][]uint16
}

// guideLine is a line of the solution.
type guideLine struct {
	line.Solved
	signs line.Signs
	plain bool     // Reach serves: the line has no signs, and the level counts
	table []uint16 // for a short line, what each set of its cells leads to; 0 until worked out

	twins           uint64 // the parallel lines that differ from this one in two cells only
	sharedWithTwins uint64 // the cells that all of them share with it. With no twin it has every bit, so that it is never reached
}

type tableKey struct {
	level  Level
	length int
	ones   uint64
	signs  uint64
}

// follow readies the guide for a solution, and reports false if it cannot serve.
func (g *guide) follow(solution *board, signs *signSet, level Level) bool {
	if level > Hard || (solution.count(rows)|solution.count(cols))&1 != 0 {
		return false
	}
	g.level, g.mostLeft = level, max(0, mostLeft[level])
	for dir, shape := range solution.shape {
		full := solution.lines[dir][:solution.count(dir)]
		for i, l := range full {
			own := &g.lines[dir][i]
			if *own = (guideLine{Solved: shape.Solved(l.Ones), sharedWithTwins: ^uint64(0)}); signs != nil {
				own.signs = signs[dir][i]
			}
			own.table = g.table(shape, l.Ones, own.signs.Any())
			own.plain = own.table == nil && own.signs.Any() == 0 && level > Beginner
			for j := 0; j < i && level == Hard && solution.distinct; j++ {
				if differ := l.Ones ^ full[j].Ones; bits.OnesCount64(differ) == 2 {
					other := &g.lines[dir][j]
					own.twins, own.sharedWithTwins = own.twins|1<<j, own.sharedWithTwins&(shape.Mask^differ)
					other.twins, other.sharedWithTwins = other.twins|1<<i, other.sharedWithTwins&(shape.Mask^differ)
				}
			}
		}
	}
	return true
}

func (g *guide) table(shape line.Shape, ones, signs uint64) []uint16 {
	if shape.Len > longestTabled || signs != 0 && shape.Len > longestTabledWithSigns {
		return nil
	}
	key := tableKey{g.level, shape.Len, min(ones, ones^shape.Mask), signs} // swapping the symbols changes nothing
	table := g.stock[key]
	if table == nil {
		if g.stock == nil {
			g.stock = map[tableKey][]uint16{}
		}
		table = make([]uint16, 1<<shape.Len)
		g.stock[key] = table
	}
	return table
}

// settle may stop as soon as the board holds all of some spots, which are then all that it is good for.
func (g *guide) settle(b *board, wanted []spot) {
	for b.dirty[rows]|b.dirty[cols] != 0 {
		g.pass(b, rows)
		g.pass(b, cols)
		for len(wanted) > 0 && b.holds(wanted[0]) {
			if wanted = wanted[1:]; len(wanted) == 0 {
				return
			}
		}
		if b.dirty[rows] == 0 && b.near[rows]&^b.full[rows]|b.near[cols]&^b.full[cols] != 0 {
			g.avoidTwins(b, rows)
			g.avoidTwins(b, cols)
		}
	}
}

// avoidTwins fills a line that lacks just the two cells in which it differs from a full twin. The twin technique can fill nothing else.
func (g *guide) avoidTwins(b *board, dir int) {
	dir &= 1
	for todo := b.near[dir] &^ b.full[dir]; todo != 0; todo &= todo - 1 {
		i := bits.TrailingZeros64(todo)
		own, empty := &g.lines[dir][i], b.lines[dir][i].Known^b.shape[dir].Mask
		for full := own.twins & b.full[dir]; full != 0; full &= full - 1 {
			if own.Ones^g.lines[dir][bits.TrailingZeros64(full)].Ones == empty {
				b.write(dir, i, line.Line{Known: empty})
			}
		}
	}
}

// pass closes the dirty lines of one direction.
func (g *guide) pass(b *board, dir int) {
	dir &= 1
	own, crossing, lines := &b.lines[dir], &b.lines[dir^1], &g.lines[dir]
	var crossed uint64
	for todo := b.dirty[dir]; todo != 0; todo &= todo - 1 {
		i := bits.TrailingZeros64(todo)
		known, solved := own[i].Known, &lines[i]
		var closed uint64
		switch {
		case solved.plain:
			closed = solved.Reach(known, g.mostLeft)
		case known < uint64(len(solved.table)):
			if closed = uint64(solved.table[known]); closed == 0 {
				closed = g.close(solved, known)
				solved.table[known] = uint16(closed)
			}
		default:
			closed = g.close(solved, known)
		}
		own[i].Known = closed
		fresh, bit := closed^known, todo&-todo
		crossed |= fresh
		if solved.sharedWithTwins&^closed == 0 {
			b.near[dir] |= bit
			b.full[dir] |= bit &^ ifAny(closed^b.shape[dir].Mask)
		}
		// Most lines gain two cells or fewer, and a loop's end would be guessed wrong. With none to pass on, nothing is added.
		const last = 1 << (MaxSide - 1)
		crossing[bits.TrailingZeros64(fresh|last)].Known |= bit & ifAny(fresh)
		fresh &= fresh - 1
		crossing[bits.TrailingZeros64(fresh|last)].Known |= bit & ifAny(fresh)
		for fresh &= fresh - 1; fresh != 0; fresh &= fresh - 1 {
			crossing[bits.TrailingZeros64(fresh)].Known |= bit
		}
	}
	b.dirty[dir] = 0
	b.dirty[dir^1] |= crossed
}

// close returns all the cells of a line that some of them lead to.
func (g *guide) close(solved *guideLine, known uint64) uint64 {
	known = solved.Sweep(known, solved.signs, g.level > Beginner)
	shape, l := line.Of(bits.Len64(solved.Ones|solved.Zeros)), line.Line{Known: known, Ones: solved.Ones & known}
	switch left := shape.Left(l); {
	case g.level == Beginner || left > g.mostLeft:
		return known
	case left == 0:
		return shape.Mask
	case solved.signs.Open(l).Any() == 0:
		return solved.Reach(known, g.mostLeft)
	}
	closed, _ := line.Signed{Shape: shape, Signs: solved.signs}.Close(l)
	return closed.Known
}
