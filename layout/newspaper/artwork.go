package newspaper

import (
	"io"
	"maps"
	"slices"
	"strconv"

	"binarybook/engine"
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
		ActualSize: true, NoLinks: true, Tagged: true, X1a: p.newspaper.Paper.PDFX,
	}
}

// Artwork returns the finished panel.
func (p Panel) Artwork() *model.Document { return p.form.artwork(p.block) }

// Bare returns a puzzle's grid or its solution's, which has no signs, at the width of the day's slot.
// A page's grids have the usual slot's width, since they are for placing singly.
func (p *Plan) Bare(d Day, puzzle engine.Puzzle, solved bool) *model.Document {
	width, g := p.usual.W, puzzle.Givens
	if at := p.indexOf(d.Date.Weekday()); at >= 0 && len(p.newspaper.Week[at].Parts) < 2 {
		width = p.Week[at].W
	}
	frame, draw := p.theme.Grids.PuzzleFrame(g.Width(), g.Height()), p.puzzleGrid
	if solved {
		frame, draw = answerFrame(puzzle), p.solutionGrid
	}
	return p.artwork(func() flow.Block {
		grid := draw(puzzle, p.largestCell(frame, width, parts.Unlimited))
		if least := p.leastCell(frame, puzzle.Total() > 0, 0); d.isPage() && p.largestCell(frame, width, parts.Unlimited) < least {
			grid = draw(puzzle, least)
		}
		return grid.Centered(width)
	})
}

// WriteWeb writes the day's puzzles, and no others, as a page to play them on.
func (p Panel) WriteWeb(w io.Writer) error {
	plan, d := p.form.Plan, p.Day
	style := plan.newspaper.Style
	style.Text = maps.Clone(style.Text)
	for key, text := range style.Text {
		if !slices.ContainsFunc(words.Allowed(key), func(name string) bool { return slices.Contains(dayPlaceholders, name) }) {
			style.Text[key] = plan.filled(text, d)
		}
	}
	theme := model.BlackThemeOf(style, plan.newspaper.Paper)
	theme.Captions.TopLevel = plan.theme.Captions.TopLevel
	edition := web.Edition{
		Theme: theme, Syllabus: model.SyllabusOf(d.Parts[0].Puzzle.Distinct, d.section()), Title: plan.titleOf(d),
		Subtitle: words.Capital(plan.theme.Words.Dated("full-date", d.Date)),
	}
	for i, part := range d.Parts {
		section := web.Section{Title: strconv.Itoa(d.Number), First: d.Number, Puzzles: []engine.Puzzle{part.Puzzle}}
		if d.isPage() {
			section.Title, section.First, section.Label = plan.partTitle(d, i), i+1, Letter(i)
		}
		if part.Prize {
			section.Prize = theme.Words.Say("prize-task") + " " + theme.Words.Say("prize")
		}
		edition.Sections = append(edition.Sections, section)
	}
	return web.Write(w, edition)
}
