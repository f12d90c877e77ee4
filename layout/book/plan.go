// Package book plans and draws the interior of a book.
package book

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/cover"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/press"
	"binarybook/layout/teach"
)

const (
	mm, inch = page.MM, page.Inch
	cellStep = mm / 2 // from one cell that is tried to the next
)

// Book describes a book.
type Book struct {
	Style model.Style
	Paper model.Paper

	Title, Subtitle, Author       string
	Copyright, ISBN, Introduction string
	Volume                        string                   // a number, or any text
	Logo                          *model.Picture           // nil for none
	Pages                         map[string]model.OwnPage // the user's own, by the names that Front, Back and a section's Before may use

	Distinct       bool
	Front          []string // of title, copyright, contents, introduction, rules, tips, example, and the extras
	Sections       []model.Section
	Secret         model.Secret // over all the sections, which then have none of their own
	Back           []string     // of hints, answers, and the extras: blank, belongs-to, notes and tracker
	AnswersPerPage int          // 0 for as many as stay legible
	AnswersApart   bool         // in a document of their own, and not in Back
	Cover          *cover.Cover // nil for none
	BriefRules     bool         // under each section's heading, in place of what is new

	// Hints has each puzzle's list, in printed order. Until it is given, a book with hints can only be drafted.
	Hints      [][]engine.Hint
	DraftPages int             // the pages that it had without them
	Puzzles    []engine.Puzzle // once they are chosen, if the worked example must keep clear of them
}

// Plan is a book with every page settled, waiting for its puzzles.
type Plan struct {
	// Draft says that the hints are still to come. The pages are then too few, and cannot be filled.
	Draft bool

	Pages          int
	Width, Height  float64
	Margins        model.Margins
	Spine          float64 // 0 unless the book is for a print-on-demand service
	Sections       []SectionPlan
	Places         []Place // of each puzzle, in printed order
	ExercisePlaces []Place // likewise
	Answers        *Plan   // of the answers alone, if they are apart; only its Places have their pages

	book        Book
	theme       *parts.Theme
	kept        *keptTheme // the same
	printer     *press.Printer
	syllabus    teach.Syllabus
	live        page.Box
	widestFolio int // the page number that takes the most room, for planning
	chapters    []*chapter
	tipPages    map[engine.Technique]int
	outline     []part
	secrets     []secret
	hintPages   map[int]int // by the puzzle's index
	wrap        *cover.Wrap // nil for a book without a cover
	faults      problem.List
}

// SectionPlan is how a section is set.
type SectionPlan struct {
	Title                        string
	Count, PerPage, First, Pages int     // First is its first page
	Cell, AnswerCell             float64 // AnswerCell is the least among its answers

	Exercises   int // in place of puzzles
	EmptyPlaces int // on its last page

	densest int // per page, if there were more puzzles
}

// Place is where a puzzle is printed. AnswerPage is 0 in a book without answers.
type Place struct {
	Page, AnswerPage int
	Date             time.Time // zero unless its page has one
}

// texts returns all that the user has written, by spec key.
func (b Book) texts() map[string]string {
	texts := model.SectionTitles(b.Sections)
	texts["title"], texts["subtitle"], texts["author"], texts["volume"] = b.Title, b.Subtitle, b.Author, b.Volume
	texts["copyright"], texts["introduction"] = parts.Characters(b.Copyright), parts.Characters(b.Introduction)
	if b.Cover != nil {
		texts["cover.blurb"], texts["cover.badge"] = parts.Characters(b.Cover.Blurb), b.Cover.Badge
	}
	for name, own := range b.Pages {
		own.AddTexts(texts, name)
	}
	return texts
}

// NewPlan settles a book's pages. The plan is nil if any fault is more than a warning.
func NewPlan(b Book) (*Plan, problem.List) {
	b.Paper, b.Sections = model.Sized(b.Paper), model.Measured(b.Sections)
	for i, s := range b.Sections {
		if s.Parts != nil || isDated(s) && s.PerPage == 0 {
			b.Sections[i].PerPage = len(s.Unmixed())
		}
	}
	b.Style.Labels = b.Style.Labels || slices.Contains(b.Back, "hints")
	found := model.CheckText(b.Style, b.texts())
	needsHints := func(s model.Section) bool { return s.Count > 0 && s.Level > engine.Beginner }
	if slices.Contains(b.Back, "hints") && !slices.ContainsFunc(b.Sections, needsHints) {
		b.Back = slices.DeleteFunc(slices.Clone(b.Back), func(name string) bool { return name == "hints" })
		found.Add(problem.Note("no-hints-needed").For("back"))
	}
	b.Back = slices.DeleteFunc(slices.Clone(b.Back), func(part string) bool {
		return b.hasNothingFor(part) || part == "answers" && b.AnswersApart
	})
	b.Front = slices.DeleteFunc(slices.Clone(b.Front), b.hasNothingFor)
	if found.Stops() && len(b.Style.Text) > 0 { // faulty wording cannot be laid out
		return nil, found
	}
	// The gutter and the width of page numbers depend on the page count, and the count on them.
	// The guess only rises, so this ends.
	var p *Plan
	syllabus := syllabusOf(b)
	t := themeOf(b.Style, b.Paper, syllabus.Top())
	for guess := max(1, b.DraftPages); ; guess = p.Pages {
		p = planFor(b, t, syllabus, guess)
		if p.faults.Stops() || p.Pages <= guess || t.Widest(p.Pages) == p.widestFolio && p.marginsFor(p.Pages) == p.Margins {
			break
		}
	}
	if !p.faults.Stops() && b.AnswersApart && !b.hasNothingFor("answers") {
		p.planAnswersApart()
	}
	if !p.faults.Stops() {
		largest := slices.MaxFunc(p.Sections, func(a, b SectionPlan) int { return cmp.Compare(a.Cell, b.Cell) })
		p.faults = append(p.faults, model.CheckSymbols(t.Theme, b.Style, largest.Cell)...)
		p.checkPress()
	}
	if !p.faults.Stops() && b.Cover != nil && !p.Draft {
		p.wrap = p.newWrap()
		p.faults = append(p.faults, p.wrap.Check()...)
	}
	found = append(found, p.faults...)
	if found.Stops() {
		return nil, found
	}
	return p, found
}

// hasNothingFor reports whether a part would be empty, as it can be in a book of exercises alone.
func (b Book) hasNothingFor(part string) bool {
	return part == "tracker" && model.WithPuzzles(b.Sections) == nil || part == "answers" && !slices.ContainsFunc(b.Sections, hasAnswers)
}

func (p *Plan) marginsFor(pages int) model.Margins {
	if p.theme.Look.Compact {
		return model.MarginsFor(p.book.Paper, pages)
	}
	return model.WideMarginsFor(p.book.Paper, pages)
}

func planFor(b Book, t *keptTheme, syllabus teach.Syllabus, pages int) *Plan {
	p := &Plan{
		Width: b.Paper.Width, Height: b.Paper.Height, book: b, theme: t.Theme, kept: t, printer: model.PrinterOf(b.Paper),
		syllabus: syllabus, outline: outlineOf(b), secrets: secretsOf(b),
		tipPages: map[engine.Technique]int{}, hintPages: map[int]int{},
	}
	p.Draft = slices.Contains(b.Back, "hints") && b.Hints == nil
	title := t.Words.Say("title")
	if p.syllabus.AllSigns() {
		title = t.Words.Say("title-signs", "title", title)
	}
	p.book.Title = cmp.Or(b.Title, title)
	p.Margins = p.marginsFor(pages)
	p.live, p.widestFolio = p.bodyOf(1), t.Widest(pages)
	p.faults.Add(model.CheckRoom(p.live))
	if !p.faults.Stops() {
		p.planFrontCover()
		p.planParts()
		p.planBackCover()
	}
	return p
}

// Fill returns the book with its puzzles, given in printed order. Each answer is checked against the rules and its givens.
func (p *Plan) Fill(puzzles []engine.Puzzle, art teach.Gallery, exercises ...engine.Exercise) (*model.Document, error) {
	if p.Draft {
		return nil, errors.New("the book was planned without its hints")
	}
	if err := model.Verify(puzzles, len(p.Places)); err != nil {
		return nil, err
	}
	if len(exercises) != len(p.ExercisePlaces) {
		return nil, fmt.Errorf("%d exercises were planned, but %d given", len(p.ExercisePlaces), len(exercises))
	}
	f := filling{puzzles, exercises, art}
	d := p.reading(f)
	if p.printer.OnDemand { // the pages are measured again, with their puzzles
		breaches := p.printer.Preflight(model.PagesOf(d), p.Pages, p.book.Paper.Color)
		if at := slices.IndexFunc(breaches, (*problem.Problem).Stops); at >= 0 {
			return nil, breaches[at]
		}
	}
	if !p.printer.Folded {
		return d, nil
	}
	options, pageAt := p.pdfOptions(), func(i int) page.Page { return p.drawPage(i+1, f) }
	options.NoLinks = true
	return model.NewDocument(p.Pages/2, options, func(i int) page.Page {
		return press.Side(i, p.Pages, p.SheetWidth(), p.book.Paper.Flip, pageAt)
	}), nil
}

// reading returns the pages in reading order.
func (p *Plan) reading(f filling) *model.Document {
	return model.NewDocument(p.Pages, p.pdfOptions(), func(i int) page.Page { return p.drawPage(i+1, f) })
}

// SheetWidth returns the width of a booklet's sheet.
// That is a named paper if two pages all but fill one: A5 is a hair under half of A4.
func (p *Plan) SheetWidth() float64 {
	const sameLength, hair = 0.01, 1.01 * mm
	for _, size := range model.PaperSizes {
		if spare := size.Height - 2*p.Width; math.Abs(size.Width-p.Height) < sameLength && spare > 0 && spare < hair {
			return size.Height
		}
	}
	return 2 * p.Width
}
