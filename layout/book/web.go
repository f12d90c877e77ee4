package book

import (
	"io"

	"binarybook/engine"
	"binarybook/layout/export/web"
)

// WriteWeb writes the book's puzzles, given in printed order, as one page to play them on.
func (p *Plan) WriteWeb(w io.Writer, puzzles []engine.Puzzle) error {
	edition := web.Edition{Theme: p.theme, Syllabus: p.syllabus, Title: p.book.Title, Subtitle: p.book.Subtitle}
	for i, s := range p.Sections {
		first := p.puzzlesBefore(i)
		edition.Sections = append(edition.Sections, web.Section{Title: s.Title, First: first + 1, Puzzles: puzzles[first : first+s.Count]})
	}
	return web.Write(w, edition)
}
