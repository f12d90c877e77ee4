package engine

import "slices"

// Diagnosis says what is wrong with a puzzle. It is empty for a sound or an undecided one.
type Diagnosis struct {
	// Clash lists givens of an unsolvable puzzle that cannot all be right. It is empty
	// when no grid of the size keeps rule 3.
	Clash []Fill
	// ClashSigns lists the signs that the clash needs beside them.
	ClashSigns []Sign
	// Breach is set when those givens break a rule as they stand.
	Breach *Breach
	// Differ lists the cells in which two solutions of an ambiguous puzzle differ.
	Differ []Cell
	// Add lists givens that would leave an ambiguous puzzle one solution, reached without guessing.
	Add []Fill
}

// Diagnose explains the verdict that [Grade] gave a faulty puzzle.
func Diagnose(p Puzzle) Diagnosis {
	switch {
	case p.Givens.width == 0:
	case p.Level == Unsolvable:
		return diagnoseClash(p.Givens, p.Distinct)
	case p.Level == Ambiguous:
		return diagnoseAmbiguity(p.Givens, p.Distinct)
	}
	return Diagnosis{}
}

func (g Grid) fills() (all []Fill) {
	for i := range len(g.cells) {
		if s := Symbol(g.cells[i]); s != Empty {
			all = append(all, Fill{Cell{i / g.width, i % g.width}, s})
		}
	}
	return all
}

func diagnoseClash(g Grid, distinct bool) (d Diagnosis) {
	b := newBoard(g, distinct)
	if breach, broken := b.breach(); broken {
		for _, c := range breach.Cells {
			d.Clash = append(d.Clash, Fill{c, g.At(c)})
		}
		if d.Breach = &breach; breach.Rule == 4 {
			d.ClashSigns = []Sign{breach.Sign}
		}
		return d
	}
	if b.crowded(1) {
		return d
	}
	// The plainest reasoning that shows the clash gives the set that a person can follow best.
	level := Easy
	for ; level < Master && b.settle(level); level++ {
		b.stir()
	}
	work := searchWork / max(1, g.Filled()+len(g.Signs()))
	keepIfClashing := func(fewer Grid) {
		b.load(fewer, distinct)
		if level == Master {
			if solutions, complete := search(b, 1, work); complete && len(solutions) == 0 {
				g = fewer
			}
		} else if !b.settle(level) {
			g = fewer
		}
	}
	for _, given := range g.fills() {
		keepIfClashing(g.With(Fill{given.Cell, Empty}))
	}
	for _, sign := range g.Signs() {
		keepIfClashing(g.WithSigns(slices.DeleteFunc(g.Signs(), func(s Sign) bool { return s == sign })...))
	}
	d.Clash, d.ClashSigns = g.fills(), g.Signs()
	return d
}

func diagnoseAmbiguity(g Grid, distinct bool) (d Diagnosis) {
	start := newBoard(g, distinct)
	start.survey(Master, (*board).allTrials)
	solutions, _ := search(start, 2, searchWork)
	if len(solutions) < 2 {
		return d
	}
	// The cells that differ come last, so that they are the ones kept.
	var same, differing []spot
	for _, f := range solutions[0].fills() {
		s := spot{uint8(f.Row), uint8(f.Col), uint8(f.Row), uint8(f.Col)}
		if solutions[1].At(f.Cell) == f.Symbol {
			same = append(same, s)
		} else {
			d.Differ, differing = append(d.Differ, f.Cell), append(differing, s)
		}
	}
	digger := &digger{level: Master}
	if len(g.cells)-start.filled() > 300 {
		digger.level = Hard // what-if is slow on a wide open grid
	}
	start.load(g, distinct)
	start.settle(digger.level)
	digger.follow(newBoard(solutions[0], distinct), start.signs)
	for _, s := range digger.dig(start, append(same, differing...)) {
		cell := Cell{int(s.row), int(s.col)}
		d.Add = append(d.Add, Fill{cell, solutions[0].At(cell)})
	}
	slices.SortFunc(d.Add, func(a, b Fill) int { return (a.Row-b.Row)*MaxSide + a.Col - b.Col })
	return d
}
