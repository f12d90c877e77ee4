// Package book plans and draws the interior of a book.
package book

import (
	"fmt"
	"math"
	"slices"

	"binarybook/engine"
	"binarybook/layout/internal/cover"
	"binarybook/layout/internal/export/pdf"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/page"
	"binarybook/layout/internal/parts"
	"binarybook/layout/internal/press"
)

const mm, inch = page.MM, page.Inch

// Book describes a book.
type Book struct {
	Style model.Style
	Paper model.Paper

	Title, Subtitle, Author       string
	Copyright, ISBN, Introduction string

	Distinct       bool
	Front          []string // of title, copyright, contents, introduction, rules, tips and example
	Sections       []model.Section
	Back           []string     // of hints and answers
	AnswersPerPage int          // 0 for as many as stay legible
	Cover          *cover.Cover // nil for none
	BriefRules     bool         // under each section's heading, in place of what is new
}

// Plan is a book with every page settled, waiting for its puzzles.
type Plan struct {
	Pages         int
	Width, Height float64
	Margins       model.Margins
	Spine         float64 // 0 unless the book is for a print-on-demand service
	Sections      []SectionPlan
	Places        []Place // of each puzzle, in printed order

	book        Book
	theme       *parts.Theme
	printer     *press.Printer
	syllabus    parts.Syllabus
	live        page.Box
	widestFolio int // the page number that takes the most room, for planning
	chapters    []*chapter
	tipPages    map[engine.Level]int
	faults      model.Faults
}

// SectionPlan is how a section is set.
type SectionPlan struct {
	Title                        string
	Count, PerPage, First, Pages int // First is its first page
	Cell, AnswerCell             float64

	densest int // per page, if there were more puzzles
}

// Place is where a puzzle is printed. AnswerPage is 0 in a book without answers.
type Place struct{ Page, AnswerPage int }

// NewPlan settles a book's pages. The plan is nil if any fault is more than a warning.
func NewPlan(b Book) (*Plan, []model.Fault) {
	b.Paper, b.Sections = model.Sized(b.Paper), model.Measured(b.Sections)
	b.Style.Labels = b.Style.Labels || slices.Contains(b.Back, "hints")
	texts := model.SectionTitles(b.Sections)
	texts["title"], texts["subtitle"], texts["author"] = b.Title, b.Subtitle, b.Author
	texts["copyright"], texts["introduction"] = b.Copyright, b.Introduction
	if b.Cover != nil {
		texts["cover.blurb"] = b.Cover.Blurb
	}
	found := model.CheckText(b.Style, texts)
	if found.Fatal() && len(b.Style.Text) > 0 { // faulty wording cannot be laid out
		return nil, found
	}
	// The gutter and the width of page numbers depend on the page count, and the count on them.
	// The guess only rises, so this ends.
	var p *Plan
	for guess := 1; ; guess = p.Pages {
		p = planFor(b, guess)
		if p.faults.Fatal() || p.Pages <= guess || p.theme.Widest(p.Pages) == p.widestFolio && model.MarginsFor(b.Paper, p.Pages) == p.Margins {
			break
		}
	}
	if !p.faults.Fatal() {
		p.checkPress()
	}
	if found = append(found, p.faults...); found.Fatal() {
		return nil, found
	}
	return p, found
}

func planFor(b Book, pages int) *Plan {
	p := &Plan{
		Width: b.Paper.Width, Height: b.Paper.Height,
		book: b, theme: model.ThemeOf(b.Style), printer: press.Named(b.Paper.Printer), Margins: model.MarginsFor(b.Paper, pages),
		syllabus: model.SyllabusOf(b.Distinct, b.Sections...), tipPages: map[engine.Level]int{},
	}
	p.theme.TopLevel = p.syllabus.Top()
	if t := p.theme; p.printer.OnDemand {
		t.LeastType, t.LeastLine, t.LeastTint = max(t.LeastType, p.printer.LeastType), max(0.5, p.printer.LeastLine), p.printer.LeastTint
	}
	if b.Title == "" {
		p.book.Title = p.theme.Words.Say("title")
	}
	p.live, p.widestFolio = model.Live(b.Paper, p.Margins, 1), p.theme.Widest(pages)
	if p.faults.CheckRoom(p.live); p.faults.Fatal() {
		return p
	}
	for i, name := range b.Front {
		p.planFront(name)
		if name == "title" && p.printer.Bound() && p.Pages%2 == 1 && !slices.Equal(b.Front[i+1:min(i+2, len(b.Front))], []string{"copyright"}) {
			p.addBlank()
		}
	}
	for i, s := range b.Sections {
		p.planSection(i, s)
	}
	for _, name := range b.Back {
		switch {
		case p.faults.Fatal():
		case name == "hints":
			p.planHints()
		default:
			p.planAnswers()
		}
	}
	for p.Pages%p.printer.Multiple != 0 {
		p.addBlank()
	}
	return p
}

// Fill returns the book with its puzzles, given in printed order. Each answer is checked against the rules and its givens.
func (p *Plan) Fill(puzzles []engine.Puzzle) (*model.Document, error) {
	if err := model.Verify(puzzles, len(p.Places)); err != nil {
		return nil, err
	}
	d := p.reading(puzzles)
	if p.printer.OnDemand {
		if breaches := p.printer.Preflight(model.PagesOf(d), p.Pages, false); breaches != nil {
			return nil, fmt.Errorf("%s: %s", breaches[0].Problem, breaches[0].Fix)
		}
	}
	if !p.printer.Folded {
		return d, nil
	}
	options, pageAt := p.pdfOptions(), func(i int) page.Page { return p.drawPage(i+1, puzzles) }
	options.NoLinks = true
	return model.NewDocument(p.Pages/2, options, func(i int) page.Page {
		return press.Side(i, p.Pages, p.SheetWidth(), p.book.Paper.Flip, pageAt)
	}), nil
}

// reading returns the pages in reading order.
func (p *Plan) reading(puzzles []engine.Puzzle) *model.Document {
	return model.NewDocument(p.Pages, p.pdfOptions(), func(i int) page.Page { return p.drawPage(i+1, puzzles) })
}

func (p *Plan) pdfOptions() pdf.Options {
	return pdf.Options{
		Title: p.book.Title, Author: p.book.Author, Language: p.theme.Words.Language,
		ActualSize: !p.printer.OnDemand, NoLinks: p.printer.Bare, NoMetadata: p.printer.Bare,
	}
}

// SheetWidth returns the width of a booklet's sheet.
// That is a named paper if two pages all but fill one: A5 is a hair under half of A4.
func (p *Plan) SheetWidth() float64 {
	for _, size := range model.PaperSizes() {
		if spare := size.Height - 2*p.Width; math.Abs(size.Width-p.Height) < 0.01 && spare > 0 && spare < 1.01*mm {
			return size.Height
		}
	}
	return 2 * p.Width
}
