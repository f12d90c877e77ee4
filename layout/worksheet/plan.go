// Package worksheet plans and draws a class's sheets and their key.
package worksheet

import (
	"cmp"
	"slices"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/export/pdf"
	"binarybook/layout/flow"
	"binarybook/layout/lesson"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
)

// Worksheet describes one pupil's sheet.
type Worksheet struct {
	Style model.Style
	Paper model.Paper

	Title, Subtitle, Author, Set string
	Logo                         *model.Picture // nil for none

	Week     int    // if not 0, it is printed in place of Set, in the sheet's language
	Class    string // filled in on each sheet
	PerSheet int    // 2 for two pupils on each piece of paper, to be cut apart
	Grouped  bool   // pupils work at different levels, so only the key shows them

	Note        string                   // for the teacher, in the key
	Front, Back []string                 // the names of the pages before and after the puzzles
	Pages       map[string]model.OwnPage // the teacher's own

	Distinct bool
	Sections []model.Section
	Secrets  []model.Secret     // all that a sheet may be dealt; it gets one of those that have the same First
	Practise []engine.Technique // those whose tips are printed
}

// Sheet is one pupil's, or one unnamed version.
type Sheet struct {
	Code    string
	Pupil   string // empty for a version
	Version int    // counted from 1; 0 for a pupil
	Group   string // printed only in the key
	Puzzles []engine.Puzzle
	Secrets []model.Secret // what they spell: one over the whole sheet, or one for each section that has one

	Exercises []engine.Exercise // of all its sections, in printed order
}

// Plan is a sheet with its pages settled.
type Plan struct {
	Width, Height float64       // of one pupil's page
	Pages         int           // of one sheet
	Cells         []float64     // of each section
	PageOf        []int         // of each puzzle on a sheet, from 1
	Example       engine.Puzzle // shown solved beside the rules

	sheet    Worksheet
	whole    model.Paper // before it is cut
	theme    *parts.Theme
	syllabus teach.Syllabus
	live     page.Box
	column   parts.Column // of the lessons
	pages    [][]sheetRow
	headings [][]flow.Block // of each section
	foot     []sheetRow

	showsExample bool
	exampleCell  float64
}

const mm = page.MM

// NewPlan settles a sheet. The plan is nil if any fault is more than a warning.
func NewPlan(w Worksheet) (*Plan, problem.List) {
	w.Paper, w.Sections = model.Sized(w.Paper), model.Measured(w.Sections)
	whole := w.Paper
	if w.PerSheet == 2 {
		w.Paper = half(whole)
	}
	w.Style.HideLevel = w.Style.HideLevel || w.Grouped
	texts := model.SectionTitles(w.Sections)
	texts["class"], texts["note"] = w.Class, w.Note
	for _, name := range slices.Concat(w.Front, w.Back) {
		w.Pages[name].AddTexts(texts, name)
	}
	texts["title"], texts["subtitle"], texts["author"], texts["set"] = w.Title, w.Subtitle, w.Author, w.Set
	found := model.CheckText(w.Style, texts)
	p := &Plan{Width: w.Paper.Width, Height: w.Paper.Height, whole: whole, sheet: w, theme: model.BlackThemeOf(w.Style, w.Paper),
		syllabus: model.SyllabusOf(w.Distinct, w.Sections...)}
	p.theme.Captions.TopLevel = p.syllabus.Top()
	if w.Week > 0 {
		p.sheet.Set = p.theme.Words.Say("week", "number", w.Week)
	}
	p.sheet.Title = cmp.Or(w.Title, p.theme.Words.Titled(p.theme.Words.Say("worksheet-title"), p.syllabus))
	p.live = p.liveOn(w.Paper)
	found.Add(model.CheckRoom(p.live))
	if found.Stops() {
		return nil, found
	}
	found.Add(model.CheckSharp("logo", w.Logo, p.logo().W))
	p, faults := p.withBestExample()
	found = append(found, faults...)
	if found.Stops() {
		return nil, found
	}
	found = append(found, model.CheckSymbols(p.theme, w.Style, slices.Max(p.Cells))...)
	if found.Stops() {
		return nil, found
	}
	return p, found
}

func (p *Plan) liveOn(paper model.Paper) page.Box {
	return p.theme.Furniture.OverFooter(model.Live(paper, model.MarginsFor(paper, 1), 1))
}

// lessons returns the rules in brief, with their picture, and the tips to practise. One tip alone stands in a box.
func (p *Plan) lessons(example engine.Puzzle) (blocks []flow.Block) {
	set, practise := lesson.Typesetter{Theme: p.theme, Column: p.column, Syllabus: p.syllabus}, p.sheet.Practise
	switch {
	case p.needsOnlyRule1(): // which the box states
	case !p.showsExample, p.hasTasks() && len(practise) == 1:
		blocks = p.theme.Body().Lines(p.theme.Words.BriefRules(p.syllabus), set.W)
	default:
		blocks = set.BriefRules(example, p.exampleCell)
	}
	if len(practise) == 1 {
		return append(blocks, set.BoxedTip(practise[0])...)
	}
	for _, technique := range practise {
		blocks = append(blocks, set.BriefTip(technique)...)
	}
	return blocks
}

// needsOnlyRule1 reports whether the whole sheet is a first lesson on pairs, or on gaps.
func (p *Plan) needsOnlyRule1() bool {
	goesFurther := func(s model.Section) bool {
		return s.Needs != engine.Pair && s.Needs != engine.Gap || s.Level > engine.Beginner || s.Signs || s.Exercise == engine.Blank
	}
	return len(p.sheet.Practise) == 1 && !slices.ContainsFunc(p.sheet.Sections, goesFurther)
}

func (p *Plan) pdfOptions() pdf.Options {
	return pdf.Options{
		Title: p.sheet.Title, Author: p.sheet.Author, Language: p.theme.Words.Language, ActualSize: true, X1a: p.sheet.Paper.PDFX,
		Tagged: true,
	}
}
