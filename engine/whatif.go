package engine

import "iter"

// eachRefuted calls found for every empty cell and symbol whose trial breaks a rule.
// found may fill cells.
func (b *board) eachRefuted(found func(row, col int, one uint64)) {
	var trial board
	// What a harmless trial leads to is harmless too, and needs no trial of its own.
	var harmless [MaxSide][2]uint64
	for row := range b.count(rows) {
		for col := range members(b.shape[rows].Mask &^ b.lines[rows][row].Known) {
			for one := range uint64(2) {
				if (harmless[row][one]|b.lines[rows][row].Known)>>col&1 != 0 {
					continue
				}
				trial.copyFrom(b)
				trial.put(row, col, one)
				if !trial.settle(Easy) {
					found(row, col, one)
					break
				}
				for r := row; r < b.count(rows); r++ {
					harmless[r][0] |= trial.lines[rows][r].Zeros()
					harmless[r][1] |= trial.lines[rows][r].Ones
				}
			}
		}
	}
}

// tryCells applies what-if across a settled board, and reports whether anything moved.
// It leaves a board that breaks a rule dirty, for settle to find out.
func (b *board) tryCells() (moved bool) {
	broken := false
	b.eachRefuted(func(row, col int, one uint64) {
		moved = true
		b.put(row, col, one^1)
		broken = broken || !b.settle(Expert)
	})
	if broken {
		b.stir()
	}
	return moved
}

// stir marks every line as changed.
func (b *board) stir() { b.dirty = [2]uint64{b.all(rows), b.all(cols)} }

// allTrials is the look with what-if that fills every cell it can.
func (b *board) allTrials() (found []Fill, _ int) {
	var settled board
	settled.copyFrom(b)
	settled.stir()
	if !settled.settle(Easy) {
		return nil, 0
	}
	settled.eachRefuted(func(row, col int, one uint64) {
		found = append(found, Fill{Cell{row, col}, Zero + Symbol(one^1)})
	})
	return found, 0
}

// shortestTrial returns, of the what-if steps that take the fewest waves, the one with the fewest moves.
func (b *board) shortestTrial() (best Step, ok bool) {
	found, _ := b.shortestTrials()
	for _, f := range found {
		step := b.refute(f)
		if !ok || len(step.Trial.Steps) < len(best.Trial.Steps) {
			best, ok = step, true
		}
	}
	return best, ok
}

// playOut follows a trial wave by wave until a rule breaks, and returns all the moves made.
func (b *board) playOut() (moves []Step, breach Breach) {
	var before board
	breach, broken := b.breach()
	for !broken && b.dirty != [2]uint64{} {
		before.copyFrom(b)
		b.dirty = [2]uint64{}
		for move := range before.movesOfWave(b) {
			moves = append(moves, move)
			b.fill(move.Fills...)
			if breach, broken = b.breach(); broken {
				break
			}
		}
	}
	return moves, breach
}

// movesOfWave yields what the techniques up to Easy find in the changed lines, apart from the cells that another board has by then.
func (b *board) movesOfWave(done *board) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for dir := range b.dirty {
			for i := range members(b.dirty[dir]) {
				for _, t := range ladderUpTo(Easy) {
					fill := b.find(t, dir, i).Without(done.lines[dir][i])
					for ; fill.Known != 0; fill = fill.Without(done.lines[dir][i]) {
						if !yield(b.explain(t, dir, i, fill)) {
							return
						}
					}
				}
			}
		}
	}
}

// refute plays out the opposite of truth until a rule breaks, and keeps the moves that led there.
func (b *board) refute(truth Fill) Step {
	var trial board
	trial.copyFrom(b)
	trial.fill(Fill{truth.Cell, truth.Symbol.Other()})
	moves, breach := trial.playOut()
	step := Step{Technique: WhatIf, Line: breach.Line, Fills: []Fill{truth}, Trial: &Trial{Breach: breach}}
	needed := map[Cell]bool{}
	for _, c := range breach.Cells {
		needed[c] = true
	}
	step.Trial.Steps = leadingTo(needed, moves)
	for _, move := range step.Trial.Steps {
		step.Signs = withSignsOf(step.Signs, move.Signs)
	}
	if breach.Rule == 4 {
		step.Signs = withSignsOf(step.Signs, []Sign{breach.Sign})
	}
	for row, l := range b.lines[rows][:b.count(rows)] {
		for _, c := range cellsOf(rows, row, l.Known) {
			if needed[c] {
				step.Because = append(step.Because, c)
			}
		}
	}
	return step
}

// leadingTo keeps the moves that the needed cells rest on, and adds their reasons to needed.
func leadingTo(needed map[Cell]bool, moves []Step) (kept []Step) {
	for i := len(moves) - 1; i >= 0; i-- {
		move := moves[i]
		move.Fills = nil
		for _, f := range moves[i].Fills {
			if needed[f.Cell] {
				move.Fills = append(move.Fills, f)
			}
		}
		if len(move.Fills) > 0 {
			kept = append([]Step{move}, kept...)
			for _, c := range move.Because {
				needed[c] = true
			}
		}
	}
	return kept
}
