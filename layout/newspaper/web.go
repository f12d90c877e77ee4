package newspaper

import (
	"io"
	"maps"
	"slices"
	"strconv"

	"binarybook/engine"
	"binarybook/layout/export/web"
	"binarybook/layout/model"
	"binarybook/layout/words"
)

// WriteWeb writes one day's puzzle, and no other, as a page to play it on.
func (p *Plan) WriteWeb(w io.Writer, d Day) error {
	puzzles := []engine.Puzzle{d.Puzzle}
	style := p.newspaper.Style
	style.Text = maps.Clone(style.Text)
	for key, text := range style.Text {
		if !slices.ContainsFunc(words.Allowed(key), func(name string) bool { return slices.Contains(dayPlaceholders, name) }) {
			style.Text[key] = p.filled(text, d)
		}
	}
	theme := model.BlackThemeOf(style, p.newspaper.Paper)
	theme.Captions.TopLevel = p.theme.Captions.TopLevel
	return web.Write(w, web.Edition{
		Theme: theme, Syllabus: model.SyllabusOf(d.Puzzle.Distinct, model.Section{Own: puzzles}), Title: p.titleOf(d),
		Subtitle: words.Capital(p.theme.Words.Dated("full-date", d.Date)),
		Sections: []web.Section{{Title: strconv.Itoa(d.Number), First: d.Number, Puzzles: puzzles}},
	})
}
