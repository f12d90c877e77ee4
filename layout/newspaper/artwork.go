package newspaper

import (
	"time"

	"binarybook/internal/problem"
	"binarybook/layout/export/pdf"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

// artwork returns a document whose one page is exactly a block. That is set only when the page is wanted, and so on any core.
func (p *Plan) artwork(set func() flow.Block) *model.Document {
	return model.NewDocument(1, p.pdfOptions(), func(int) page.Page {
		b := set()
		sheet := page.Page{W: b.W, H: b.H, Fonts: p.theme.Fonts}
		b.Draw(&sheet, 0, 0)
		return sheet
	})
}

func (p *Plan) pdfOptions() pdf.Options {
	return pdf.Options{
		Title: p.seriesTitle(), Author: p.newspaper.Author, Language: p.theme.Words.Language,
		ActualSize: true, NoLinks: true, X1a: p.newspaper.Paper.PDFX,
	}
}

// Artwork returns a day's finished panel, its bare puzzle and its bare solution, which has no signs.
// The answer is checked against the rules and the givens.
func (p *Plan) Artwork(d Day) (panel, puzzle, solution *model.Document, err error) {
	if err := d.Puzzle.Verify(); err != nil {
		return nil, nil, nil, err
	}
	if !p.holds(d) {
		return nil, nil, nil, problem.Fault("locked-rules-do-not-fit", "date", d.Date.Format(time.DateOnly))
	}
	g := d.Puzzle.Givens
	panel = p.artwork(func() flow.Block { return p.panel(d) })
	puzzle = p.artwork(func() flow.Block { return p.puzzleGrid(g, p.Width, parts.Unlimited).Centered(p.Width) })
	solution = p.artwork(func() flow.Block { return p.solutionGrid(d.Puzzle, p.Width, parts.Unlimited).Centered(p.Width) })
	return panel, puzzle, solution, nil
}
