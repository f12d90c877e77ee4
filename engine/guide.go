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
	level  Level
	shape  [2]line.Shape
	ones   [2][MaxSide]uint64
	signs  *signSet
	tables [2][MaxSide][]uint16 // for a short line, what each set of its cells leads to; 0 until worked out
	twins  [2][]nearTwin
	stock  map[tableKey][]uint16
}

// nearTwin is a line of the solution that differs from a parallel one in two cells only.
// The twin technique fills those two, and can fill nothing else.
type nearTwin struct {
	line, other int
	differ      uint64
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
	g.level, g.shape, g.signs = level, solution.shape, signs
	for dir, shape := range g.shape {
		g.twins[dir] = g.twins[dir][:0]
		for i, l := range solution.lines[dir][:solution.count(dir)] {
			g.ones[dir][i], g.tables[dir][i] = l.Ones, g.table(shape, l.Ones, g.signsOf(dir, i).Any())
			for j := 0; j < i && level == Hard && solution.distinct; j++ {
				if differ := l.Ones ^ g.ones[dir][j]; bits.OnesCount64(differ) == 2 {
					g.twins[dir] = append(g.twins[dir], nearTwin{i, j, differ}, nearTwin{j, i, differ})
				}
			}
		}
	}
	return true
}

func (g *guide) signsOf(dir, i int) line.Signs {
	if g.signs == nil {
		return line.Signs{}
	}
	return g.signs[dir][i]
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

func (g *guide) settle(b *board) {
	for {
		for b.dirty[rows]|b.dirty[cols] != 0 {
			g.pass(b, rows)
			g.pass(b, cols)
		}
		for dir, twins := range g.twins {
			own, mask := &b.lines[dir], g.shape[dir].Mask
			for _, t := range twins {
				if own[t.other].Known&(own[t.line].Known^t.differ) == mask {
					b.write(dir, t.line, line.Line{Known: t.differ})
				}
			}
		}
		if b.dirty[rows]|b.dirty[cols] == 0 {
			return
		}
	}
}

// pass closes the dirty lines of one direction.
func (g *guide) pass(b *board, dir int) {
	dir &= 1
	own, crossing, tables := &b.lines[dir], &b.lines[dir^1], &g.tables[dir]
	var crossed uint64
	for todo := b.dirty[dir]; todo != 0; todo &= todo - 1 {
		i := bits.TrailingZeros64(todo)
		known := own[i].Known
		var closed uint64
		if table := tables[i]; known >= uint64(len(table)) {
			closed = g.close(dir, i, known)
		} else if closed = uint64(table[known]); closed == 0 {
			closed = g.close(dir, i, known)
			table[known] = uint16(closed)
		}
		own[i].Known = closed
		crossed |= closed ^ known
		for fresh := closed ^ known; fresh != 0; fresh &= fresh - 1 {
			crossing[bits.TrailingZeros64(fresh)].Known |= todo & -todo
		}
	}
	b.dirty[dir] = 0
	b.dirty[dir^1] |= crossed
}

// close returns all the cells of a line that some of them lead to.
func (g *guide) close(dir, i int, known uint64) uint64 {
	shape, ones, signs := g.shape[dir&1], g.ones[dir&1][i], g.signsOf(dir&1, i)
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
		case signs.Open(l).Any() != 0:
			closed, _ := line.Signed{Shape: shape, Signs: signs}.Close(l)
			return closed.Known
		}
		fill, _ := shape.Runs(l) // it fills all that the line can say of itself
		return known | fill.Known
	}
}
