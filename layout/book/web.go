package book

import (
	"io"

	"binarybook/engine"
	"binarybook/layout/export/web"
)

// WriteWeb writes the book's puzzles, given in printed order, as one page to play them on.
func (p *Plan) WriteWeb(w io.Writer, puzzles []engine.Puzzle) error {
	edition := web.Edition{Theme: p.theme, Syllabus: p.syllabus, Title: p.book.Title, Subtitle: p.book.Subtitle}
	first := 0
	for _, s := range p.Sections {
		edition.Sections = append(edition.Sections, web.Section{Title: s.Title, First: first + 1, Puzzles: puzzles[first : first+s.Count]})
		first += s.Count
	}
	return web.Write(w, edition)
}
