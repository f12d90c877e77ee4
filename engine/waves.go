package engine

import (
	"math/bits"

	"binarybook/engine/internal/line"
)

// A trial's length is counted in waves. A wave fills at once all that the techniques up to Easy find.
// The trial ends when a rule is broken. Where a wave wants both symbols in a cell, either of them breaks one.

// shortestTrials is the look with what-if that fills only the cells whose trials take the fewest waves.
// The techniques up to Easy must have nothing left to fill.
func (b *board) shortestTrials() (found []Fill, shortest int) {
	var trial board
	shortest = MaxSide * MaxSide
	for row := range b.count(rows) {
		for col := range members(b.shape[rows].Mask &^ b.lines[rows][row].Known) {
			for one := range uint64(2) {
				waves, refuted := trial.try(b, row, col, one, shortest)
				if !refuted {
					continue
				}
				if waves < shortest {
					found, shortest = found[:0], waves
				}
				found = append(found, Fill{Cell{row, col}, Zero + Symbol(one^1)})
				break
			}
		}
	}
	return found, shortest
}

// takeShortTrials fills the cells of a settled board that a fair trial can, settling it after each, and reports whether there were any.
func (b *board) takeShortTrials(solution *board) (moved bool) {
	var trial board
	for row := range b.count(rows) {
		for col := range members(b.shape[rows].Mask &^ b.lines[rows][row].Known) {
			if b.lines[rows][row].Known>>col&1 != 0 {
				continue
			}
			one := solution.lines[rows][row].Ones >> col
			if _, refuted := trial.try(b, row, col, ^one, mostWaves); refuted {
				b.put(row, col, one)
				b.settle(Expert)
				moved = true
			}
		}
	}
	return moved
}

// try makes the board a copy of another with one more cell, and follows that trial for at most so many waves.
func (b *board) try(from *board, row, col int, one uint64, most int) (waves int, refuted bool) {
	b.copyFrom(from)
	b.dirty = [2]uint64{}
	b.put(row, col, one)
	for ; b.dirty != [2]uint64{}; waves++ {
		if b.changeBreaksRule() {
			return waves, true
		}
		if waves == most {
			break
		}
		b.wave()
	}
	return waves, false
}

func (b *board) wave() {
	var found [2][MaxSide]line.Line
	var places [2]uint64
	for dir := range places {
		for todo := b.dirty[dir]; todo != 0; todo &= todo - 1 {
			i := bits.TrailingZeros64(todo)
			found[dir][i] = b.forced(dir, i)
			places[dir] |= todo & -todo & ifAny(found[dir][i].Known)
		}
	}
	b.dirty = [2]uint64{}
	b.writeAll(places, &found)
}

// forced returns all that the techniques up to Easy fill in a line as it stands.
func (b *board) forced(dir, i int) line.Line {
	shape, l := b.shape[dir], b.lines[dir][i]
	fill := shape.Sweep(l).With(shape.Count(l))
	if b.signs != nil {
		signed := b.signed(dir, i)
		fill = fill.With(signed.BySign(l)).With(signed.EqualPairs(l))
	}
	return fill
}

// changeBreaksRule reports whether any dirty line breaks a rule or a sign.
func (b *board) changeBreaksRule() bool {
	for dir, shape := range b.shape {
		for todo := b.dirty[dir]; todo != 0; todo &= todo - 1 {
			i := bits.TrailingZeros64(todo)
			l := b.lines[dir][i]
			if shape.Broken(l) || b.signs != nil && b.signs[dir][i].Broken(l) != 0 {
				return true
			}
			if b.distinct && l.Known == shape.Mask && b.twinsOf(dir, l, b.fullLines(dir)&^(1<<i)) != 0 {
				return true
			}
		}
	}
	return false
}
