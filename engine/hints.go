package engine

// Hint points at a cell that can be worked out, and does not give its symbol.
type Hint struct {
	Cell      Cell
	Technique Technique
	Line      Line   // the row or column to look at, unless the technique is WhatIf
	Twins     []Line // Twin and TwinDeep: the full lines to compare it with
	Signs     bool   // the line's signs are part of the reason
}

// mostEasyHints is how many of an easy puzzle's stalls get a hint. The rest are more of the same.
const mostEasyHints = 3

// Hints lists the cells that see a solver through a puzzle. Whoever has done all that the techniques up to Easy can
// is able to work out the first listed cell that is still empty, and after the last those techniques finish the grid.
// Every technique is monotone, so that holds in whatever order the solver went.
//
// An easy puzzle lists the first cells for which a beginner's techniques do not suffice, and a beginner's lists none.
func Hints(p Puzzle) (hints []Hint) {
	known := min(p.Level-1, Easy)
	if known < Beginner || !p.Sound() {
		return nil
	}
	b := newBoard(p.Givens, p.Distinct)
	for known == Easy || len(hints) < mostEasyHints {
		b.settle(known)
		best, found := b.mostUseful(b.openings(known+1), known)
		if !found {
			break
		}
		hints = append(hints, b.hintAt(best))
		b.fill(best.Fill)
	}
	return hints
}

// opening is a cell that a technique can fill.
type opening struct {
	Fill
	technique Technique
	dir, i    int
}

// openings lists the cells of the lowest level that can move, from one level up, with the easiest techniques first.
func (b *board) openings(lowest Level) (all []opening) {
	for _, t := range ladderUpTo(Expert)[len(ladderUpTo(lowest-1)):] {
		if len(all) > 0 && t.Level() > all[0].technique.Level() {
			break
		}
		for dir := range b.lines {
			for i := range b.count(dir) {
				for _, f := range fillsOf(dir, i, b.find(t, dir, i)) {
					all = append(all, opening{f, t, dir, i})
				}
			}
		}
	}
	if len(all) == 0 {
		found, _ := b.shortestTrials()
		for _, f := range found {
			all = append(all, opening{Fill: f, technique: WhatIf, dir: rows, i: f.Row})
		}
	}
	return all
}

// mostUseful returns the first of the openings after which a level's techniques fill most.
func (b *board) mostUseful(openings []opening, known Level) (best opening, found bool) {
	var after board
	most := 0
	for _, o := range openings {
		after.copyFrom(b)
		after.fill(o.Fill)
		after.settle(known)
		if filled := after.filled(); filled > most {
			best, most = o, filled
		}
	}
	return best, most > 0
}

func (b *board) hintAt(o opening) Hint {
	hint := Hint{Cell: o.Cell, Technique: o.technique, Line: Line{o.dir == cols, o.i}}
	if o.technique == WhatIf {
		return hint
	}
	l, place := b.lines[o.dir][o.i], [2]int{rows: o.Col, cols: o.Row}[o.dir]
	if o.technique.NeedsDistinct() {
		for j := range members(b.possibleTwins(o.dir, o.i)) {
			if b.lines[o.dir][j].Ones>>place&1 != uint64(o.Symbol)&1 {
				hint.Twins = append(hint.Twins, Line{o.dir == cols, j})
			}
		}
	}
	unsigned, _ := b.shape[o.dir].Close(l)
	hint.Signs = o.technique == EqualPair || b.signed(o.dir, o.i).Signs.Open(l).Any() != 0 && unsigned.Known>>place&1 == 0
	return hint
}
