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
type guide struct {
	level    Level
	mostLeft int
	lines    [2][MaxSide]guideLine
	twins    []nearTwin
	stock    map[tableKey][]uint16
}

// guideLine is a line of the solution.
type guideLine struct {
	line.Solved
	signs line.Signs
	plain bool     // Reach serves: the line has no signs, and the level counts
	table []uint16 // for a short line, what each set of its cells leads to; 0 until worked out
}

// nearTwin is two parallel lines of the solution that differ in two cells only.
// Once either is full, the twin technique fills those two in the other, and it can fill nothing else.
type nearTwin struct {
	dir, line, other int
	differ, alike    uint64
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
	g.level, g.mostLeft, g.twins = level, max(0, mostLeft[level]), g.twins[:0]
	for dir, shape := range solution.shape {
		full := solution.lines[dir][:solution.count(dir)]
		for i, l := range full {
			own := &g.lines[dir][i]
			if *own = (guideLine{Solved: shape.Solved(l.Ones)}); signs != nil {
				own.signs = signs[dir][i]
			}
			own.table = g.table(shape, l.Ones, own.signs.Any())
			own.plain = own.table == nil && own.signs.Any() == 0 && level > Beginner
			for j := 0; j < i && level == Hard && solution.distinct; j++ {
				if differ := l.Ones ^ full[j].Ones; bits.OnesCount64(differ) == 2 {
					g.twins = append(g.twins, nearTwin{dir, i, j, differ, shape.Mask ^ differ})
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
		if b.dirty[rows] == 0 {
			g.avoidTwins(b)
		}
	}
}

func (g *guide) avoidTwins(b *board) {
	for _, t := range g.twins {
		first, second := b.lines[t.dir&1][t.line].Known, b.lines[t.dir&1][t.other].Known
		if (first^second^t.differ)|(first&second^t.alike) == 0 { // both have the alike cells, and just one the others
			b.write(t.dir, t.line, line.Line{Known: t.differ})
			b.write(t.dir, t.other, line.Line{Known: t.differ})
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
	shape, ones, signs := line.Of(bits.Len64(solved.Ones|solved.Zeros)), solved.Ones, solved.signs
	for {
		l := line.Line{Known: known, Ones: ones & known}
		fresh := line.Barred(l.Ones) | line.Barred(l.Zeros())
		if signs.Any() != 0 {
			byOnes, byZeros := forcedBySigns(signs, l, g.level)
			fresh |= byOnes | byZeros
		}
		if fresh &= shape.Mask &^ known; fresh != 0 {
			known |= fresh
			continue
		}
		switch left := shape.Left(l); {
		case left == 0 && g.level > Beginner:
			return shape.Mask
		case left > mostLeft[g.level]:
			return known
		}
		closed, _ := line.Signed{Shape: shape, Signs: signs}.Close(l)
		return closed.Known
	}
}
