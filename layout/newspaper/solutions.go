package newspaper

import (
	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/parts"
)

// This file sets the earlier solutions that a day prints.

func (p *Plan) captionPen(text flow.Pen) flow.Pen {
	return text.Bold().At(max(p.theme.LeastType, text.Size*0.82))
}

func answerFrame(puzzle engine.Puzzle) parts.Frame {
	return parts.Frame{Cols: puzzle.Givens.Width(), Rows: puzzle.Givens.Height()}
}

// solutionGrid has no signs.
func (p *Plan) solutionGrid(puzzle engine.Puzzle, cell float64) flow.Block {
	return p.theme.Grids.Grid(answerFrame(puzzle), puzzle.Solution, puzzle.Givens.WithSigns(), cell, puzzle.Marks.Cells()...).
		Called(p.theme.Words.Say("heard-solution"))
}

// solutions sets some days' solutions in as many rows as a width takes, each day under its caption.
// The block is wider than that only if one of the grids is.
func (p *Plan) solutions(days []Day, text flow.Pen, cell, width float64) flow.Block {
	const captionEms = 6.5
	pen, gap := p.captionPen(text), 0.8*text.Size
	var groups []flow.Block
	for _, d := range days {
		var figures []flow.Block
		for i, part := range d.Parts {
			grid := p.solutionGrid(part.Puzzle, cell)
			if label := p.answerLabel(d, i); label != "" {
				grid = flow.Stack(flow.Start, pen.Text(label, max(grid.W, min(width, pen.Width(label)+slack))), grid)
			}
			figures = append(figures, grid)
		}
		grids := flow.Stack(flow.Start, flow.Wrap(figures, width, gap, gap/2)...)
		caption := pen.Balanced(p.captionOf(d), max(grids.W, min(width, captionEms*text.Size)))
		groups = append(groups, flow.Stack(flow.Start, caption, grids.SpaceBefore(overGrid)))
	}
	return flow.Stack(flow.Start, flow.Wrap(groups, width, 2*gap, gap)...)
}

// sideCaption stands at the left of a lone solution, which is then free to be as high as the foot.
func (p *Plan) sideCaption(solved Day, text flow.Pen, width float64) flow.Block {
	return p.captionPen(text).AlignedTo(flow.End).Balanced(p.captionOf(solved), width)
}

func (s shape) hasLoneSolution() bool { return len(s.solves) == 1 && s.solves[0].isPlain() }

// answerCellOf returns the cell of a day's solutions. A lone one is as large as the one that was planned for.
func (f *form) answerCellOf(solved Day) float64 {
	if !f.hasLoneSolution() {
		return f.answerCell
	}
	planned := f.solutionGrid(f.solves[0].Parts[0].Puzzle, f.answerCell)
	return f.largestCell(answerFrame(solved.Parts[0].Puzzle), planned.W, planned.H)
}

// solutionsOf fits a day's solutions to their box.
func (f *form) solutionsOf(d Day) flow.Block {
	const step = 0.98
	cell := f.answerCellOf(d.Solves[0])
	if f.caption.W > 0 {
		return f.solutionGrid(d.Solves[0].Parts[0].Puzzle, cell)
	}
	for {
		block := f.solutions(d.Solves, f.pen(f.textSize), cell, f.solution.W)
		if block.H <= f.solution.H+slack || cell < mm {
			return block
		}
		cell *= step
	}
}
