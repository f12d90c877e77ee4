package engine

import "binarybook/engine/internal/line"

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

// lookWhatIf adds to found what a single look with what-if fills, row by row.
func (b *board) lookWhatIf(found *[MaxSide]line.Line) {
	var settled board
	settled.copyFrom(b)
	settled.stir()
	if !settled.settle(Easy) {
		return
	}
	settled.eachRefuted(func(row, col int, one uint64) {
		found[row] = found[row].With(line.Line{Known: 1 << col, Ones: (one ^ 1) << col})
	})
}

// shortestTrial returns the what-if step that is refuted in the fewest moves.
func (b *board) shortestTrial() (best Step, ok bool) {
	var found [MaxSide]line.Line
	b.lookWhatIf(&found)
	for row, fill := range found {
		for _, f := range fillsOf(rows, row, fill) {
			step := b.refute(f)
			if !ok || len(step.Trial.Steps) < len(best.Trial.Steps) {
				best, ok = step, true
			}
		}
	}
	return best, ok
}

// refute plays out the opposite of truth until a rule breaks, and keeps the moves that led there.
func (b *board) refute(truth Fill) Step {
	var trial board
	trial.copyFrom(b)
	trial.put(truth.Row, truth.Col, uint64(truth.Symbol.Other()))
	var moves []Step
	breach, broken := trial.breach()
	for !broken {
		// Breadth first, so that the nearest breach is met first.
		changed := trial.dirty
		trial.dirty = [2]uint64{}
		if changed == [2]uint64{} {
			break
		}
		for dir := range changed {
			for i := range members(changed[dir]) {
				for _, t := range ladderUpTo(Easy) {
					if fill := trial.find(t, dir, i); fill.Known != 0 && !broken {
						moves = append(moves, trial.take(t, dir, i, fill))
						breach, broken = trial.breach()
					}
				}
			}
		}
	}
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
