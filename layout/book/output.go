package book

import (
	"io"
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/layout/export/pdf"
	"binarybook/layout/export/web"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/preview"
	"binarybook/layout/teach"
)

// This file is what a plan is written as, apart from its pages: bare grids, a preview and a page to play on.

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
				return model.NewCutout(title, func() page.Page {
					return p.theme.Grids.Framed(parts.Frame{}, page.WithGivens(pieces, givens).WithMarks(puzzle.Marks.Cells()), s.Cell).
						Page(p.theme.Fonts)
				})
			}
			all = append(all, Bare{
				Puzzle: cutout(title, puzzle.Givens), Answer: cutout(words.Say("answers")+": "+title, puzzle.Solution),
				Section: s.Title, Level: words.Say(puzzle.Level.String()),
			})
		}
	}
	return all, nil
}

// Show returns a book for the screen, in reading order. It leaves the checks of Fill, which draw every page, to the build.
func Show(p *Plan, puzzles []engine.Puzzle, art teach.Gallery, exercises ...engine.Exercise) preview.Document {
	shown := model.Show(p.reading(filling{puzzles, exercises, art}))
	shown.Spreads, shown.Printer, shown.WholePicture = !p.book.Paper.OneSided, p.printer.Name, p.wrap != nil && p.wrap.IsWholePicture()
	keys := map[int]string{} // of the spec, by the page on which their parts start
	for _, entry := range p.outline {
		switch _, isOwn := p.book.Pages[entry.name]; {
		case entry.name == "":
			keys[entry.first] = "sections." + strconv.Itoa(entry.section)
		case isOwn:
			keys[entry.first] = "pages." + entry.name
		case entry.name == "introduction" || entry.name == "answers":
			keys[entry.first] = entry.name
		}
	}
	for _, c := range p.chapters {
		if key := keys[c.first]; strings.HasPrefix(key, "pages.") || c.title != "" && !c.continues {
			shown.Marks = append(shown.Marks, preview.Mark{Label: c.title, Page: c.first - 1, Key: key})
		}
	}
	return shown
}

// WriteWeb writes the book's puzzles, given in printed order, as one page to play them on.
func (p *Plan) WriteWeb(w io.Writer, puzzles []engine.Puzzle) error {
	edition := web.Edition{Theme: p.theme, Syllabus: p.syllabus, Title: p.book.Title, Subtitle: p.book.Subtitle}
	for i, s := range p.Sections {
		first := p.puzzlesBefore(i)
		section := web.Section{Title: s.Title, First: first + 1, Puzzles: puzzles[first : first+s.Count]}
		for _, secret := range p.secrets {
			if secret.spelledBy(first, s.Count) {
				section.Secrets = append(section.Secrets, web.Secret{Text: secret.Text, First: secret.First + 1})
			}
		}
		edition.Sections = append(edition.Sections, section)
	}
	return web.Write(w, edition)
}

func (p *Plan) pdfOptions() pdf.Options {
	return pdf.Options{
		Title: p.book.Title, Author: p.book.Author, Language: p.theme.Words.Language,
		ActualSize: !p.printer.OnDemand, NoLinks: p.printer.Bare, NoMetadata: p.printer.Bare,
		X1a: p.book.Paper.PDFX || p.printer.PDFX, LimitInk: p.printer.PDFX, Tagged: !p.printer.OnDemand,
	}
}
