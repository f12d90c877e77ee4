package worksheet

import (
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

// exerciseRows sets the answers to a sheet's exercises, each kind in rows of its own. They are drawn only when their page is.
func (k answerKey) exerciseRows(all []engine.Exercise, cell, width float64) (rows []flow.Block) {
	grids := &k.theme.Grids
	var alike []flow.Block
	for i, e := range all {
		cols, lines := e.Givens.Width(), e.Givens.Height()
		fitted := min(cell, (width-grids.FrameWeight(cell))/float64(cols))
		block := grids.ExerciseRoom(cols, lines, fitted)
		block.Draw = func(on *page.Page, x, y float64) { grids.ExerciseAnswer(e, fitted).Draw(on, x, y) }
		if e.Kind != engine.Blank {
			alike = append(alike, block)
		}
		if i+1 == len(all) || all[i+1].Kind != e.Kind {
			rows = append(rows, flow.Spaced(keyGap, flow.Wrap(alike, width, keyGap, keyGap))...)
			alike = nil
		}
	}
	if len(rows) > 0 {
		rows = append(rows, flow.Space(0, keyGap/2))
	}
	return rows
}

// checkRow returns the row that leaves the solver the most to fill in.
func checkRow(givens engine.Grid) (best int) {
	rows := strings.Split(givens.WithSigns().String(), "/")
	for i, row := range rows {
		if strings.Count(row, string(engine.Empty)) >= strings.Count(rows[best], string(engine.Empty)) {
			best = i
		}
	}
	return best
}

// answer draws a solution no larger than a room allows. Its row to check is numbered, and stands again under it.
func (k answerKey) answer(number int, puzzle engine.Puzzle, cell, width, height float64) flow.Block {
	const rowHeight, pieceSize = 1.15, 0.62 // of the row under the grid, in cells
	t, g, row := k.theme, puzzle.Solution, checkRow(puzzle.Givens)
	label, caption := t.Tiny().Label(strconv.Itoa(row+1)), t.Small().Bold().Label(strconv.Itoa(number))
	if model.Letter(puzzle) != "" {
		caption = flow.Row(t.Small().Size, flow.Start, caption, t.Small().Label(parts.Sum(puzzle.Total())))
	}
	gutter := t.Tiny().Width(strconv.Itoa(t.Widest(g.Height()))) + 2.5
	under := func(cell float64) float64 { return max(cell*rowHeight, label.H) }
	frame := parts.Frame{Cols: g.Width(), Rows: g.Height()}
	cell = t.Sizer(frame).Fit(width-gutter, height-caption.H-under(cell), cell).Cell
	grid := t.Grids.Answer(puzzle, cell).Called(t.Captions.GridName(number, 0))
	edge, pieces := (grid.W-cell*float64(g.Width()))/2, make([]flow.Block, g.Width())
	for col := range pieces {
		pieces[col] = t.Pieces.Symbol(g.At(engine.Cell{Row: row, Col: col}), cell*pieceSize).In(cell, under(cell), flow.Middle, flow.Middle)
	}
	beside := func(b flow.Block, top, height float64) flow.Block {
		return flow.Row(0, flow.Start, label.As(page.Artifact).Padded(gutter, 0).Moved(0, top+(height-label.H)/2), b)
	}
	return flow.Stack(flow.Start, caption.As(page.Paragraph).Moved(gutter, 0), beside(grid, edge+cell*float64(row), cell),
		beside(flow.Row(0, flow.Start, pieces...).Moved(edge, 0), 0, under(cell)))
}
