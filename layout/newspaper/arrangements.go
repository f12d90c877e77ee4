package newspaper

import (
	"binarybook/layout/pack"
	"binarybook/layout/page"
)

// arrangement is where the pieces of a panel stand.
type arrangement struct {
	head, grid, notes, solution page.Box
	caption                     page.Box // of a lone solution, if it stands at its side

	textSize, labelSize, titleSize float64 // labels stand by the title and round the puzzles
	answerCell, mostCell           float64
}

// trial is a room, some choices, and the room that the pieces then need on their longest days.
type trial struct {
	room   page.Box
	gap    float64 // one em of the text
	isPage bool    // its head runs across the top
	column float64 // the width of a column of text, where there is one

	head, notes func(width float64) float64
	puzzles     func(room pack.Size) pack.Size
	solutions   func(width float64) pack.Size // zero if there are none

	lone    pack.Size // the bare grid of a lone solution, or zero
	caption func(width float64) pack.Size
}

// arrangements tries the ways that leave the puzzles the whole width and, in a slot of a given height,
// those with a column of text at a few widths.
// A piece that does not fit its box is found out afterwards.
func (t trial) arrangements(inSlot bool) []arrangement {
	all := []arrangement{t.underHead(t.foot(t.room)), t.underHead(t.stackedFoot(t.room, 0.5))}
	if !inSlot {
		return all
	}
	if t.lone.W > 0 {
		all = append(all, t.underHead(t.lowFoot(t.room)))
	}
	ways, widths := []func(trial) arrangement{trial.headBeside, trial.allBeside, trial.strip}, []float64{7.5, 9, 12, 16}
	if t.isPage {
		ways, widths = []func(trial) arrangement{trial.sideColumn}, []float64{12, 14, 16, 19, 23, 28}
	}
	for _, way := range ways {
		for _, ems := range widths {
			t.column = ems * t.gap
			all = append(all, way(t))
		}
	}
	return all
}

// fits reports whether every piece has room in its box, and every box in the room.
func (t trial) fits(a arrangement) bool {
	for _, box := range []page.Box{a.head, a.grid, a.notes, a.solution, a.caption} {
		within := min(box.X, box.Y, box.W, box.H, t.room.W-box.Right(), t.room.Bottom()-box.Bottom()) >= -slack
		if !within { // also where an endlessly high piece leaves no number to compare
			return false
		}
	}
	return a.grid.W > 0 && t.head(a.head.W) <= a.head.H+slack && t.notes(a.notes.W) <= a.notes.H+slack &&
		(a.caption.W > 0 || t.solutions(a.solution.W).H <= a.solution.H+slack)
}

// withGap adds the gap that follows a piece, unless it is empty.
func (t trial) withGap(length float64) float64 {
	if length == 0 {
		return 0
	}
	return length + t.gap
}

// leastNotes is the width that the notes keep beside several solutions, in ems.
const leastNotes = 14

// foot stands the notes beside the solutions at the foot of a room, and returns the room above them.
func (t trial) foot(room page.Box) (a arrangement, above page.Box) {
	solutions := t.solutions(room.W)
	if t.lone.W == 0 && t.notes(room.W) > 0 {
		solutions = t.solutions(room.W - (leastNotes+1)*t.gap)
	}
	notesW := room.W - t.withGap(solutions.W)
	height := max(solutions.H, t.notes(notesW))
	a.notes = page.Box{X: room.X, Y: room.Bottom() - height, W: notesW, H: height}
	a.solution = page.Box{X: room.Right() - solutions.W, Y: a.notes.Y, W: solutions.W, H: height}
	room.H -= t.withGap(height)
	return a, room
}

// lowFoot is foot with a lone solution's caption under the notes.
func (t trial) lowFoot(room page.Box) (a arrangement, above page.Box) {
	notesW := room.W - t.lone.W - t.gap
	caption := t.caption(notesW).H
	height := max(t.lone.H, t.notes(notesW)+t.gap/3+caption)
	a.notes = page.Box{X: room.X, Y: room.Bottom() - height, W: notesW, H: height - t.gap/3 - caption}
	a.caption = page.Box{X: room.X, Y: room.Bottom() - caption, W: notesW, H: caption}
	a.solution = page.Box{X: room.Right() - t.lone.W, Y: a.notes.Y, W: t.lone.W, H: height}
	room.H -= height + 0.7*t.gap
	return a, room
}

// stackedFoot is foot with the notes above the solutions.
func (t trial) stackedFoot(room page.Box, across float64) (a arrangement, above page.Box) {
	solutions, notesH := t.solutions(room.W), t.notes(room.W)
	a.solution = page.Box{X: room.X + across*(room.W-solutions.W), Y: room.Bottom() - solutions.H, W: solutions.W, H: solutions.H}
	a.notes = page.Box{X: room.X, Y: room.Bottom() - t.withGap(solutions.H) - notesH, W: room.W, H: notesH}
	room.H -= t.withGap(solutions.H) + t.withGap(notesH)
	return a, room
}

func (t trial) underHead(a arrangement, room page.Box) arrangement {
	a.head = page.Box{X: room.X, Y: room.Y, W: room.W, H: t.head(room.W)}
	a.grid = room.Below(a.head.H + t.gap/3)
	return a
}

func (t trial) puzzlesWidth(w, h float64) float64 {
	if !(min(w, h) > 0) { // also where it is no number
		return 0
	}
	return t.puzzles(pack.Size{W: w, H: h}).W + slack
}

// headBeside gives the grid the head's height, by standing the head in a column at its left.
func (t trial) headBeside() arrangement {
	a, room := t.foot(t.room)
	gridW := t.puzzlesWidth(room.W-t.withGap(t.column), room.H)
	a.head = page.Box{X: room.X, Y: room.Y, W: room.W - t.withGap(gridW), H: room.H}
	a.grid = page.Box{X: room.Right() - gridW, Y: room.Y, W: gridW, H: room.H}
	return a
}

// columnBeside puts the puzzles at the left of a room, and the notes and solutions at its right. It returns all of that column.
func (t trial) columnBeside(room page.Box, gap float64) (a arrangement, side page.Box) {
	gridW := t.puzzlesWidth(room.W-max(t.column, t.lone.W)-gap, room.H)
	side = page.Box{X: room.X + gridW + gap, Y: room.Y, W: room.W - gridW - gap, H: room.H}
	a, above := t.stackedFoot(side, 0)
	if inTwo, aboveTwo := t.foot(side); aboveTwo.H > above.H && inTwo.notes.W > leastNotes*t.gap {
		a = inTwo
	}
	a.grid = page.Box{X: room.X, Y: room.Y, W: gridW, H: room.H}
	return a, side
}

// notesFrom lets the notes start higher up. If they would have to start lower, they no longer fit.
func (a arrangement) notesFrom(top float64) arrangement {
	a.notes = a.notes.Below(top - a.notes.Y)
	if a.solution.Y < top {
		return arrangement{}
	}
	return a
}

// allBeside is for a wide slot: the grid, and all else in a column at its right.
func (t trial) allBeside() arrangement {
	a, side := t.columnBeside(t.room, 1.5*t.gap)
	a.head = page.Box{X: side.X, Y: side.Y, W: side.W, H: t.head(side.W)}
	return a.notesFrom(side.Y + t.withGap(a.head.H))
}

// sideColumn is allBeside under a head that runs across the page.
func (t trial) sideColumn() arrangement {
	whole := t.underHead(arrangement{}, t.room)
	a, side := t.columnBeside(whole.grid, 2.2*t.gap)
	a.head = whole.head
	return a.notesFrom(side.Y)
}

// strip is for a very wide slot: the head over the notes, then the grid, then the solutions.
func (t trial) strip() (a arrangement) {
	solutions, gap := t.solutions(max(t.lone.W, t.room.W/3)+t.gap), 1.6*t.gap
	right := solutions.W + min(solutions.W, gap)
	gridW := t.puzzlesWidth(t.room.W-t.column-gap-right, t.room.H)
	width := t.room.W - gridW - gap - right
	a.head = page.Box{X: t.room.X, Y: t.room.Y, W: width, H: t.head(width)}
	a.notes = page.Box{X: t.room.X, Y: a.head.Bottom() + t.gap, W: width, H: t.room.H - a.head.H - t.gap}
	a.grid = page.Box{X: a.head.Right() + gap, Y: t.room.Y, W: gridW, H: t.room.H}
	a.solution = page.Box{X: t.room.Right() - solutions.W, Y: t.room.Y, W: solutions.W, H: t.room.H}
	return a
}
