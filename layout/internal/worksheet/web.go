package worksheet

import (
	"io"

	"binarybook/layout/internal/export/web"
)

// WriteWeb writes the sheets as one page to play them on. They go by their codes, so that no pupil's name gets onto the web.
func (p *Plan) WriteWeb(w io.Writer, sheets []Sheet) error {
	edition := web.Edition{Theme: p.theme, Syllabus: p.syllabus, Title: p.sheet.Title, Subtitle: p.sheet.Set}
	for _, s := range sheets {
		edition.Sections = append(edition.Sections, web.Section{Title: p.theme.Words.Say("sheet", "code", s.Code), First: 1, Puzzles: s.Puzzles})
	}
	return web.Write(w, edition)
}
