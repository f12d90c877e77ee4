package engine

import "binarybook/engine/internal/line"

// Breach is a broken rule.
type Breach struct {
	Rule   int // 1, 2 or 3; or 4 for a sign
	Line   Line
	Cells  []Cell // the cells that break it
	Symbol Symbol // rules 1 and 2: the symbol of which there is too much
	Twin   Line   // rule 3: the line that Line copies
	Sign   Sign   // rule 4: the sign
}

func (b *board) breach() (Breach, bool) {
	for dir, shape := range b.shape {
		var full uint64
		for i, l := range b.lines[dir][:b.count(dir)] {
			if shape.Broken(l) {
				return lineBreach(shape, dir, i, l), true
			}
			for _, s := range b.signsOf(dir, i, b.signed(dir, i).Signs.Broken(l)) {
				return Breach{Rule: 4, Line: Line{dir == cols, i}, Cells: []Cell{s.Cell, s.Other()}, Symbol: Empty, Sign: s}, true
			}
			if !b.distinct || l.Known != shape.Mask {
				continue
			}
			for j := range members(b.twinsOf(dir, l, full)) {
				cells := append(cellsOf(dir, j, l.Known), cellsOf(dir, i, l.Known)...)
				return Breach{Rule: 3, Line: Line{dir == cols, i}, Cells: cells, Symbol: Empty, Twin: Line{dir == cols, j}}, true
			}
			full |= 1 << i
		}
	}
	return Breach{}, false
}

func lineBreach(shape line.Shape, dir, i int, l line.Line) Breach {
	breach := Breach{Rule: 2, Line: Line{dir == cols, i}}
	for one, set := range [2]uint64{l.Zeros(), l.Ones} {
		if first := line.Triples(set); first != 0 {
			breach.Rule, breach.Symbol, breach.Cells = 1, Zero+Symbol(one), cellsOf(dir, i, first&-first*7)
			break
		}
		if cells := cellsOf(dir, i, set); len(cells) > shape.Quota {
			breach.Symbol, breach.Cells = Zero+Symbol(one), cells
		}
	}
	return breach
}
