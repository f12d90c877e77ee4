package layout

import (
	"fmt"
	"slices"
	"strconv"

	"binarybook/engine"
	"binarybook/layout/internal/page"
	"binarybook/layout/internal/parts"
	"binarybook/layout/internal/pdf"
	"binarybook/layout/internal/press"
	"binarybook/layout/internal/teach"
)

// Book describes a book.
type Book struct {
	Style Style
	Paper Paper

	Title, Subtitle, Author       string
	Copyright, ISBN, Introduction string

	Distinct       bool
	Front          []string // of title, copyright, contents, introduction, rules, tips and example
	Sections       []Section
	Back           []string // of hints and answers
	AnswersPerPage int      // 0 for as many as stay legible
	Cover          *Cover   // nil for none
	BriefRules     bool     // under each section's heading, in place of what is new
}

// Section is a run of puzzles: either so many of one size and level, or the user's own.
type Section struct {
	Title         string
	Width, Height int
	Level         engine.Level
	Count         int
	PerPage       int             // 0 for as many as stay comfortable
	Own           []engine.Puzzle // if not nil, it decides the size, level and count
}

// BookPlan is a book with every page settled, waiting for its puzzles.
type BookPlan struct {
	Pages         int
	Width, Height float64
	Margins       Margins
	Spine         float64 // 0 unless the book is for a print-on-demand service
	Sections      []SectionPlan
	Places        []Place // of each puzzle, in printed order

	book     Book
	theme    *parts.Theme
	printer  *press.Printer
	syllabus parts.Syllabus
	live     page.Box
	farPage  int // the widest page number that there can be
	chapters []*chapter
	tipPages map[engine.Level]int
	faults   faults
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

// PlanBook settles a book's pages. The plan is nil if any fault is more than a warning.
func PlanBook(b Book) (*BookPlan, []Fault) {
	b.Paper, b.Sections = b.Paper.sized(), measured(b.Sections)
	b.Style.Labels = b.Style.Labels || slices.Contains(b.Back, "hints")
	texts := sectionTitles(b.Sections)
	texts["title"], texts["subtitle"], texts["author"] = b.Title, b.Subtitle, b.Author
	texts["copyright"], texts["introduction"] = b.Copyright, b.Introduction
	if b.Cover != nil {
		texts["cover.blurb"] = b.Cover.Blurb
	}
	found := b.Style.check(texts)
	if found.fatal() && len(b.Style.Text) > 0 { // faulty wording cannot be laid out
		return nil, found
	}
	// The gutter and the width of page numbers depend on the page count, and the count on them.
	// The guess only rises, so this ends.
	var p *BookPlan
	for guess := 1; ; guess = p.Pages {
		p = planBookFor(b, guess)
		if p.faults.fatal() || p.Pages <= guess || p.theme.Widest(p.Pages) == p.farPage && b.Paper.margins(p.Pages) == p.Margins {
			break
		}
	}
	if !p.faults.fatal() {
		p.checkPress()
	}
	if found = append(found, p.faults...); found.fatal() {
		return nil, found
	}
	return p, found
}

// measured gives sections of the user's own puzzles their count, greatest size and highest level.
func measured(sections []Section) []Section {
	sections = slices.Clone(sections)
	for i := range sections {
		s := &sections[i]
		for _, p := range s.Own {
			s.Width, s.Height, s.Level, s.Count = max(s.Width, p.Givens.Width()), max(s.Height, p.Givens.Height()), max(s.Level, p.Level), len(s.Own)
		}
	}
	return sections
}

func sectionKey(index int, key string) string { return "sections." + strconv.Itoa(index) + "." + key }

func sectionTitles(sections []Section) map[string]string {
	titles := map[string]string{}
	for i, s := range sections {
		titles[sectionKey(i, "title")] = s.Title
	}
	return titles
}

func syllabusOf(distinct bool, sections ...Section) parts.Syllabus {
	syllabus := parts.Syllabus{Distinct: distinct}
	for _, s := range sections {
		if s.Own == nil {
			syllabus.Add(s.Width, s.Height, s.Level)
		}
		for _, p := range s.Own {
			syllabus.Add(p.Givens.Width(), p.Givens.Height(), p.Level)
		}
	}
	return syllabus
}

func planBookFor(b Book, pages int) *BookPlan {
	p := &BookPlan{
		Width: b.Paper.Width, Height: b.Paper.Height,
		book: b, theme: b.Style.theme(), printer: press.Printers[b.Paper.Printer], Margins: b.Paper.margins(pages),
		syllabus: syllabusOf(b.Distinct, b.Sections...), tipPages: map[engine.Level]int{},
	}
	p.theme.TopLevel = p.syllabus.Top()
	if t := p.theme; p.printer != nil {
		t.LeastType, t.LeastLine, t.LeastTint = max(t.LeastType, p.printer.LeastType), max(0.5, p.printer.LeastLine), p.printer.LeastTint
	}
	if b.Title == "" {
		p.book.Title = p.theme.Words.Say("title")
	}
	p.live, p.farPage = b.Paper.live(p.Margins, 1), p.theme.Widest(pages)
	if b.Paper.checkRoom(p.live, &p.faults); p.faults.fatal() {
		return p
	}
	for i, name := range b.Front {
		p.planFront(name)
		if name == "title" && p.bound() && p.Pages%2 == 1 && !slices.Equal(b.Front[i+1:min(i+2, len(b.Front))], []string{"copyright"}) {
			p.addBlank()
		}
	}
	for i, s := range b.Sections {
		p.planSection(i, s)
	}
	for _, name := range b.Back {
		switch {
		case p.faults.fatal():
		case name == "hints":
			p.planHints()
		default:
			p.planAnswers()
		}
	}
	for p.bound() && (p.Pages%2 != 0 || p.printer == nil && p.Pages%4 != 0) {
		p.addBlank()
	}
	return p
}

// bound reports whether the pages are printed on both sides and bound.
func (p *BookPlan) bound() bool { return p.printer != nil || p.book.Paper.Printer == "booklet" }

// Samples returns the puzzles whose answers are given away in rules, tips and examples.
func Samples() (samples []engine.Puzzle) {
	for level := engine.Beginner; level <= engine.Master; level++ {
		samples = append(samples, teach.Sample(level))
	}
	return samples
}

// Fill returns the book with its puzzles, given in printed order. Each answer is checked against the rules and its givens.
func (p *BookPlan) Fill(puzzles []engine.Puzzle) (*Document, error) {
	if err := verify(puzzles, len(p.Places)); err != nil {
		return nil, err
	}
	d := p.reading(puzzles)
	if p.printer != nil {
		if breaches := p.printer.Preflight(d.all(), p.Pages); breaches != nil {
			return nil, fmt.Errorf("%s: %s", breaches[0].Problem, breaches[0].Fix)
		}
	}
	if p.book.Paper.Printer == "booklet" {
		pageAt := d.draw
		d.count, d.draw = p.Pages/2, func(i int) page.Page { return press.Side(i, p.Pages, p.SheetWidth(), p.book.Paper.Flip, pageAt) }
		d.options.NoLinks = true
	}
	return d, nil
}

// reading returns the pages in reading order.
func (p *BookPlan) reading(puzzles []engine.Puzzle) *Document {
	return &Document{count: p.Pages, options: p.pdfOptions(), draw: func(i int) page.Page { return p.drawPage(i+1, puzzles) }}
}

func (p *BookPlan) pdfOptions() pdf.Options {
	plain := p.printer != nil && p.printer.Plain
	return pdf.Options{
		Title: p.book.Title, Author: p.book.Author, Language: p.theme.Words.Language,
		ActualSize: p.printer == nil, NoLinks: plain, NoMetadata: plain,
	}
}

func verify(puzzles []engine.Puzzle, planned int) error {
	if len(puzzles) != planned {
		return fmt.Errorf("%d puzzles were planned, but %d given", planned, len(puzzles))
	}
	for i, puzzle := range puzzles {
		if err := puzzle.Verify(); err != nil {
			return fmt.Errorf("puzzle %d cannot be printed: %w", i+1, err)
		}
	}
	return nil
}
