package newspaper

import "binarybook/layout/page"

// arrangement is where the pieces of a panel stand, the same every day.
type arrangement struct {
	head, grid, notes, solution page.Box

	textSize, titleSize float64
	answer              page.Box // the size of the solution's grid
}

// trial is a room, some choices, and the heights that the pieces then need on their longest days.
type trial struct {
	room                 page.Box
	gap                  float64  // one em of the text
	shape                float64  // the tallest grid's height over its width
	answer               page.Box // empty without a solution
	column               float64  // the width of a column of text, where there is one
	head, notes, caption func(width float64) float64
}

// arrangements tries the ways that leave the grid the whole width and, if asked, those with a column of text at a few widths.
// A piece that does not fit its box is found out afterwards.
func (t trial) arrangements(withColumn bool) []arrangement {
	all := []arrangement{t.footInTwo(), t.footInOne()}
	if !withColumn {
		return all
	}
	for _, way := range []func(trial) arrangement{trial.headBeside, trial.allBeside, trial.strip} {
		for _, ems := range []float64{7.5, 9, 12, 16} {
			t.column = ems * t.gap
			all = append(all, way(t))
		}
	}
	return all
}

// fits reports whether every piece has room in its box, and every box in the room.
func (t trial) fits(a arrangement) bool {
	for _, box := range []page.Box{a.head, a.grid, a.notes, a.solution} {
		within := min(box.X, box.Y, box.W, box.H, t.room.W-box.Right(), t.room.Bottom()-box.Bottom()) >= -slack
		if !within { // also where an endlessly high piece leaves no number to compare
			return false
		}
	}
	return a.grid.W > 0 && t.head(a.head.W) <= a.head.H+slack && t.notes(a.notes.W) <= a.notes.H+slack &&
		t.solutionSize().H <= a.solution.H+slack
}

// withGap adds the gap that follows a piece, unless it is empty.
func (t trial) withGap(length float64) float64 {
	if length == 0 {
		return 0
	}
	return length + t.gap
}

func (t trial) solutionSize() page.Box {
	if t.answer.W == 0 {
		return page.Box{}
	}
	return page.Box{W: t.answer.W, H: t.answer.H + t.caption(t.answer.W)}
}

// foot stands the notes beside the solution at the foot of a room, and returns the room above them.
func (t trial) foot(room page.Box) (a arrangement, above page.Box) {
	solution := t.solutionSize()
	notesW := room.W - t.withGap(solution.W)
	height := max(solution.H, t.notes(notesW))
	a.notes = page.Box{X: room.X, Y: room.Bottom() - height, W: notesW, H: height}
	a.solution = page.Box{X: room.Right() - solution.W, Y: a.notes.Y, W: solution.W, H: height}
	room.H -= t.withGap(height)
	return a, room
}

// stackedFoot is foot with the notes above the solution.
func (t trial) stackedFoot(room page.Box, across float64) (a arrangement, above page.Box) {
	solution, notesH := t.solutionSize(), t.notes(room.W)
	a.solution = page.Box{X: room.X + across*(room.W-solution.W), Y: room.Bottom() - solution.H, W: solution.W, H: solution.H}
	a.notes = page.Box{X: room.X, Y: room.Bottom() - t.withGap(solution.H) - notesH, W: room.W, H: notesH}
	room.H -= t.withGap(solution.H) + t.withGap(notesH)
	return a, room
}

func (t trial) underHead(a arrangement, room page.Box) arrangement {
	a.head = page.Box{X: room.X, Y: room.Y, W: room.W, H: t.head(room.W)}
	a.grid = page.Box{X: room.X, Y: a.head.Bottom() + t.gap/2, W: room.W, H: room.H - a.head.H - t.gap/2}
	return a
}

// footInTwo: the head, the grid, and the notes beside the solution.
func (t trial) footInTwo() arrangement { return t.underHead(t.foot(t.room)) }

// footInOne is for a narrow column: the head, the grid, the notes, the solution.
func (t trial) footInOne() arrangement { return t.underHead(t.stackedFoot(t.room, 0.5)) }

// headBeside gives the grid the head's height, by standing the head in a column at its left.
func (t trial) headBeside() arrangement {
	a, room := t.foot(t.room)
	gridW := min(room.W-t.withGap(t.column), room.H/t.shape)
	a.head = page.Box{X: room.X, Y: room.Y, W: room.W - t.withGap(gridW), H: room.H}
	a.grid = page.Box{X: room.Right() - gridW, Y: room.Y, W: gridW, H: room.H}
	return a
}

// allBeside is for a wide slot: the grid, and all else in a column at its right.
func (t trial) allBeside() arrangement {
	const leastNotes = 14 // beside the solution, in ems
	gridW := min(t.room.W-t.withGap(max(t.column, t.answer.W))-t.gap/2, t.room.H/t.shape)
	side := page.Box{X: t.room.X + t.withGap(gridW) + t.gap/2, Y: t.room.Y, W: t.room.W - t.withGap(gridW) - t.gap/2, H: t.room.H}
	underHead := side.Y + t.withGap(t.head(side.W))
	a, above := t.stackedFoot(side, 0)
	inTwo, aboveTwo := t.foot(side)
	if aboveTwo.H > above.H && inTwo.notes.W > leastNotes*t.gap {
		a = inTwo
	}
	if a.notes.Y < underHead {
		return arrangement{}
	}
	a.notes.H = a.notes.Bottom() - underHead
	a.notes.Y = underHead
	a.grid = page.Box{X: t.room.X, Y: t.room.Y, W: gridW, H: t.room.H}
	a.head = page.Box{X: side.X, Y: side.Y, W: side.W, H: t.head(side.W)}
	return a
}

// strip is for a very wide slot: the head over the notes, then the grid, then the solution.
func (t trial) strip() (a arrangement) {
	solution, gap := t.solutionSize(), 1.6*t.gap
	right := solution.W + min(solution.W, gap)
	gridW := min(t.room.W-t.column-gap-right, t.room.H/t.shape)
	width := t.room.W - gridW - gap - right
	a.head = page.Box{X: t.room.X, Y: t.room.Y, W: width, H: t.head(width)}
	a.notes = page.Box{X: t.room.X, Y: a.head.Bottom() + t.gap, W: width, H: t.room.H - a.head.H - t.gap}
	a.grid = page.Box{X: a.head.Right() + gap, Y: t.room.Y, W: gridW, H: t.room.H}
	a.solution = page.Box{X: t.room.Right() - solution.W, Y: t.room.Y, W: solution.W, H: t.room.H}
	return a
}
