package engine

import (
	"slices"

	"binarybook/engine/internal/line"
)

// attemptLine rubs out part of a full line, and lets the easier techniques put back what they can,
// so that the next move is the one to practise.
func (d Drill) attemptLine(r *random) (Exercise, bool) {
	full, row := r.soundLine(d.Width), d.Rows()-1
	var b board
	b.reset(d.Width, d.Rows(), d.Needs.NeedsDistinct())
	if b.distinct {
		b.write(rows, 0, full)
	}
	given := r.partOf(full, d.Width)
	if d.Needs.Level() == Beginner { // in a line that is nearly full, there is nothing to leave open
		given.Known &= r.partOf(full, d.Width).Known
		given.Ones &= given.Known
	}
	b.write(rows, row, given)
	var signs []Sign
	if d.Needs.NeedsSigns() {
		b.signs = new(signSet)
		signs = r.signsFor(full, row, d.Width)
		for _, s := range signs {
			b.signs.add(s)
		}
	}
	rung := slices.Index(ladder, d.Needs)
	b.closeRow(row, ladder[:rung])
	given = b.lines[rows][row]
	own := b.signed(rows, row).Signs
	if b.find(d.Needs, rows, row).Known == 0 || own.Open(given) != own {
		return Exercise{}, false
	}
	e := Exercise{Kind: Lines, Givens: b.grid().WithSigns(signs...)}
	b.closeRow(row, ladder[:rung+1])
	e.Solution = b.grid()
	return e, !b.closeRow(row, ladder)
}

// closeRow applies some techniques to one row until none moves, and reports whether any did.
func (b *board) closeRow(row int, usable []Technique) (moved bool) {
	for rung := 0; rung < len(usable); rung++ {
		if fill := b.find(usable[rung], rows, row); fill.Known != 0 {
			b.write(rows, row, fill)
			moved, rung = true, -1
		}
	}
	return moved
}

// looseLine returns a full line without three alike, whatever its counts.
func (r *random) looseLine(length int) line.Line {
	l := line.Line{Known: line.Of(length).Mask}
	for at, one := 0, uint64(r.below(2)); at < length; one ^= 1 {
		run := r.between(1, 2)
		l.Ones |= (one<<run - one) << at & l.Known
		at += run
	}
	return l
}

// soundLine returns a full line that keeps rules 1 and 2.
func (r *random) soundLine(length int) line.Line {
	for {
		if l := r.looseLine(length); !line.Of(length).Broken(l) {
			return l
		}
	}
}

// partOf keeps some cells of a full line. Each symbol has its own share, since counting needs most of one and little of the other.
func (r *random) partOf(full line.Line, length int) (part line.Line) {
	const whole = 8
	shares := [2]int{r.between(1, whole), r.between(1, whole)}
	for i := range length {
		if r.below(whole) < shares[full.Ones>>i&1] {
			part.Known |= 1 << i
		}
	}
	part.Ones = full.Ones & part.Known
	return part
}

// signsFor returns a few signs that a full row keeps.
func (r *random) signsFor(full line.Line, row, length int) (signs []Sign) {
	for range r.between(1, max(2, length/3)) {
		col := r.below(length - 1)
		signs = withSignsOf(signs, []Sign{{Cell: Cell{row, col}, Alike: full.Ones>>col&1 == full.Ones>>(col+1)&1}})
	}
	return signs
}
