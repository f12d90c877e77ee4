package newspaper

import (
	"io"
	"maps"
	"slices"
	"strconv"
	"time"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/export/pdf"
	"binarybook/layout/export/web"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/words"
)

// artwork returns a document whose one page is exactly a block. That is set only when the page is wanted, and so on any core.
func (p *Plan) artwork(set func() flow.Block) *model.Document {
	return model.NewDocument(1, p.pdfOptions(), func(int) page.Page { return set().Page(p.theme.Fonts) })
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
	// The rules of a puzzle that was locked under an earlier spec may be longer than was planned.
	if notes, box := p.notesOf(d); notes.H > box.H+slack {
		return nil, nil, nil, problem.Fault("locked-rules-do-not-fit", "date", d.Date.Format(time.DateOnly))
	}
	g := d.Puzzle.Givens
	panel = p.artwork(func() flow.Block { return p.panel(d) })
	puzzle = p.artwork(func() flow.Block { return p.puzzleGrid(g, p.Width, parts.Unlimited).Centered(p.Width) })
	solution = p.artwork(func() flow.Block { return p.solutionGrid(d.Puzzle, p.Width, parts.Unlimited).Centered(p.Width) })
	return panel, puzzle, solution, nil
}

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
