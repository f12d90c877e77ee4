package book

import (
	"binarybook/engine"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

// Bare is a puzzle and its answer as grids alone, and the words that the book prints for its section and level.
type Bare struct {
	Puzzle, Answer *model.Document
	Section, Level string
}

// Bare returns the book's puzzles, given in printed order, for laying out elsewhere.
// An answer is as large as its puzzle, but has no signs, since it is usually placed small.
func (p *Plan) Bare(puzzles []engine.Puzzle) (all []Bare, err error) {
	if err := model.Verify(puzzles, len(p.Places)); err != nil {
		return nil, err
	}
	words := p.theme.Words
	for _, s := range p.Sections {
		for _, puzzle := range puzzles[len(all):][:s.Count] {
			title := words.Say("puzzle-title", "number", len(all)+1)
			cutout := func(title string, pieces engine.Grid) *model.Document {
				givens := puzzle.Givens.WithSigns() // only the puzzle's own pieces bring signs
				return model.NewCutout(title, func() page.Page { return p.bareGrid(page.WithGivens(pieces, givens), s.Cell) })
			}
			all = append(all, Bare{
				Puzzle: cutout(title, puzzle.Givens), Answer: cutout(words.Say("answers")+": "+title, puzzle.Solution),
				Section: s.Title, Level: words.Say(puzzle.Level.String()),
			})
		}
	}
	return all, nil
}

func (p *Plan) bareGrid(cells page.Cells, cell float64) page.Page {
	block := p.theme.Grids.Framed(parts.Frame{}, cells, cell)
	sheet := page.Page{W: block.W, H: block.H, Fonts: p.theme.Fonts}
	block.Draw(&sheet, 0, 0)
	return sheet
}
