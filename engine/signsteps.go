package engine

import "binarybook/engine/internal/line"

// explainSign narrows what BySign or EqualPair fills in a line to the first sign that does so.
func (b *board) explainSign(step *Step, dir, i int, fill line.Line) (because uint64, narrowed line.Line) {
	l, all := b.lines[dir][i], b.signed(dir, i)
	for j := range members(all.Signs.Any()) {
		sign := uint64(1) << j
		alone := line.Signed{Shape: all.Shape, Signs: line.Signs{Alike: all.Signs.Alike & sign, Unlike: all.Signs.Unlike & sign}}
		if narrowed, because = alone.BySign(l), sign*3&l.Known; step.Technique == EqualPair {
			narrowed, because = alone.EqualPairs(l), (sign>>1|sign<<2)&l.Ones
			if narrowed.Ones != 0 {
				because = (sign>>1 | sign<<2) & l.Zeros()
			}
			because &= -because
		}
		narrowed = narrowed.Without(line.Line{Known: ^fill.Known})
		if narrowed.Known != 0 {
			if step.Symbol, step.Signs = Zero, b.signsOf(dir, i, sign); because&l.Ones != 0 {
				step.Symbol = One
			}
			return because, narrowed
		}
	}
	return l.Known, fill
}

// explainSignedLine gives the shortest reason for some of what a whole line with signs forces, and returns those cells.
func (b *board) explainSignedLine(step *Step, dir, i int, fill line.Line) line.Line {
	l, signed := b.lines[dir][i], b.signed(dir, i)
	if reason, ok := signed.Reason(l); ok {
		step.useUp(reason.ScarceIsOne, reason.Stretches)
		step.Spare, step.Signs = reason.Spare, b.signsOf(dir, i, reason.Signs)
		return reason.Fill
	}
	// On a board that holds only this line, a trial cannot stray from it.
	var alone board
	alone.reset(b.shape[rows].Len, b.shape[cols].Len, false)
	alone.signs = new(signSet)
	alone.signs[dir][i] = signed.Signs
	alone.write(dir, i, l)
	step.Signs = b.signsOf(dir, i, signed.Signs.Open(l).Any())
	best := fill
	for j := range members(fill.Known) {
		cell := line.Line{Known: 1 << j, Ones: fill.Ones & (1 << j)}
		tried := alone.refute(fillsOf(dir, i, cell)[0])
		if tried.Trial.Breach.Rule != 0 && (step.Trial == nil || len(tried.Trial.Steps) < len(step.Trial.Steps)) {
			step.Trial, step.Signs, best = tried.Trial, tried.Signs, cell
		}
	}
	return best
}
