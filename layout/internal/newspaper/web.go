package newspaper

import (
	"io"
	"strconv"

	"binarybook/engine"
	"binarybook/layout/internal/export/web"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/words"
)

// WriteWeb writes one day's puzzle, and no other, as a page to play it on.
func (p *Plan) WriteWeb(w io.Writer, d Day) error {
	puzzles := []engine.Puzzle{d.Puzzle}
	return web.Write(w, web.Edition{
		Theme: p.theme, Syllabus: model.SyllabusOf(d.Puzzle.Distinct, model.Section{Own: puzzles}), Title: p.newspaper.Title,
		Subtitle: words.Capital(p.theme.Words.Dated("full-date", d.Date)),
		Sections: []web.Section{{Title: strconv.Itoa(d.Number), First: d.Number, Puzzles: puzzles}},
	})
}
