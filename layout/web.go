package layout

import (
	"io"
	"strconv"

	"binarybook/engine"
	"binarybook/layout/internal/web"
	"binarybook/layout/internal/words"
)

// WriteWeb writes the book's puzzles, given in printed order, as one page to play them on.
func (p *BookPlan) WriteWeb(w io.Writer, puzzles []engine.Puzzle) error {
	edition := web.Edition{Theme: p.theme, Syllabus: p.syllabus, Title: p.book.Title, Subtitle: p.book.Subtitle}
	first := 0
	for _, s := range p.Sections {
		edition.Sections, first = append(edition.Sections, web.Section{Title: s.Title, First: first + 1, Puzzles: puzzles[first : first+s.Count]}), first+s.Count
	}
	return web.Write(w, edition)
}

// WriteWeb writes the sheets as one page to play them on. They go by their codes, so that no pupil's name gets onto the web.
func (p *WorksheetPlan) WriteWeb(w io.Writer, sheets []Sheet) error {
	edition := web.Edition{Theme: p.theme, Syllabus: p.syllabus, Title: p.sheet.Title, Subtitle: p.sheet.Set}
	for _, s := range sheets {
		edition.Sections = append(edition.Sections, web.Section{Title: p.theme.Words.Say("sheet", "code", s.Code), First: 1, Puzzles: s.Puzzles})
	}
	return web.Write(w, edition)
}

// WriteWeb writes one day's puzzle, and no other, as a page to play it on.
func (p *NewspaperPlan) WriteWeb(w io.Writer, d Day) error {
	puzzles := []engine.Puzzle{d.Puzzle}
	return web.Write(w, web.Edition{
		Theme: p.theme, Syllabus: syllabusOf(d.Puzzle.Distinct, Section{Own: puzzles}), Title: p.paper.Title,
		Subtitle: words.Capital(p.theme.Words.Dated("full-date", d.Date)),
		Sections: []web.Section{{Title: strconv.Itoa(d.Number), First: d.Number, Puzzles: puzzles}},
	})
}
