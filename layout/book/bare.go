package book

import (
	"slices"

	"binarybook/engine"
	"binarybook/layout/art"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

// Bare is a puzzle and its answer as grids alone, and the words that the book prints for its section and level.
type Bare struct {
	Puzzle, Answer model.Cutout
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
			cutout := func(title string, pieces engine.Grid) model.Cutout {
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
	block := p.theme.Framed(parts.Frame{}, cells, cell)
	sheet := page.Page{W: block.W, H: block.H, Fonts: p.theme.Fonts}
	block.Draw(&sheet, 0, 0)
	for i, item := range slices.Backward(sheet.Items) {
		if g, ok := item.(page.Grid); ok && g.Stamps == nil && g.Letters[0] == "" {
			sheet.Items = slices.Replace(sheet.Items, i, i+1, withOpenRings(g)...)
		}
	}
	return sheet
}

// withOpenRings redraws a plain grid, which paints its rings' holes white, with real holes in the rings and in their shade.
func withOpenRings(g page.Grid) (items []page.Item) {
	const holeInset = (1 - page.HoleDiameter) / 2
	stamp := func(o art.Outline, ink page.Ink, share float64, on func(page.Cell) bool) page.Stamp {
		return page.Stamp{Picture: o.In(ink), Share: share, On: page.KindsWhere(on)}
	}
	if g.Shade != page.White {
		first, square := g.CellBox(0, 0), art.Bar(0, 0, 1, 1)
		pierced := square.Less(art.Tile(holeInset, 0.5-holeInset))
		items = append(items, page.Grid{Cells: g.Cells, X: first.X, Y: first.Y, Cell: g.Cell, Shade: page.White, Stamps: []page.Stamp{
			stamp(square, g.Shade, 1, func(c page.Cell) bool { return c.Marked && c.Symbol != engine.Zero }),
			stamp(pierced, g.Shade, 1, func(c page.Cell) bool { return c.Marked && c.Symbol == engine.Zero }),
		}})
	}
	g.Shade, g.Stamps = page.White, []page.Stamp{
		stamp(art.Ring((1-page.HoleDiameter/page.DiscDiameter)/2), page.Ink{}, page.DiscDiameter, page.Holds(engine.Zero)),
		stamp(art.Disc(), page.Ink{}, page.DiscDiameter, page.Holds(engine.One)),
	}
	return append(items, g)
}
