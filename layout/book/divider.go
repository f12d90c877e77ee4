package book

import (
	"slices"
	"strconv"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/lesson"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
	"binarybook/layout/theme"
)

// techniquesOf returns what a section's level adds, and whether that is new. Techniques for signs that no earlier section needs come first.
func (p *Plan) techniquesOf(section int) (techniques []engine.Technique, isNew bool) {
	level := p.book.Sections[section].Level
	before := model.WithPuzzles(p.book.Sections[:section])
	isNew = !slices.ContainsFunc(before, func(earlier model.Section) bool { return earlier.Level == level })
	level, forSigns := min(level, engine.Master), p.newForSigns(section)
	switch {
	case forSigns == nil:
		return teach.Techniques(level, level, p.book.Distinct, p.book.Sections[section].Signs), isNew
	case isNew && !p.theme.Captions.HideLevel:
		return append(forSigns, teach.Techniques(level, level, p.book.Distinct, false)...), true
	}
	return forSigns, true
}

// newForSigns returns the techniques for signs that a section is the first to need.
func (p *Plan) newForSigns(section int) (techniques []engine.Technique) {
	for _, technique := range engine.Techniques() {
		needs := func(s model.Section) bool { return s.Count > 0 && s.Signs && s.Level >= technique.Level() }
		if technique.NeedsSigns() && slices.IndexFunc(p.book.Sections, needs) == section {
			techniques = append(techniques, technique)
		}
	}
	return techniques
}

// introducesSigns reports whether a section is the first with signs.
func (p *Plan) introducesSigns(section int) bool {
	return slices.Contains(p.newForSigns(section), engine.BySign)
}

// planDivider gives a section a page of its own: its title, what it holds, and its new technique.
func (p *Plan) planDivider(section int) {
	const (
		titleSize, partSize = 33, 9.5
		fullest, tallestArt = 0.86, 0.36 // of the page's height: the head with its panel, and the art
		artShare            = 0.72       // of the room that they leave
	)
	t, w, h := p.theme, p.live.W, p.live.H
	title := model.SectionTitle(t, p.book.Sections[section])
	align := t.Align()
	if t.Look.Art == theme.Pair {
		align = flow.Middle
	}
	var rows []flow.Block
	display, facts := t.Display(titleSize).AlignedTo(align), t.Quiet(t.Body()).Scaled(1.12).AlignedTo(align)
	if len(p.book.Sections) > 1 {
		part := len(model.WithPuzzles(p.book.Sections[:section+1])) // exercises have no divider
		pen, label := t.Eyebrow(t.Words.Say("part", "number", part), partSize+t.Roomy)
		pen = t.Quiet(pen).AlignedTo(align)
		if t.Palette.Colour {
			pen.Ink = t.Palette.Strong
		}
		rows = append(rows, pen.Text(label, w))
	}
	rows = append(rows, t.Fitted(display, title, w, h/4).As(page.Heading1).SpaceBefore(display.Size*0.12))
	if t.Look.Art == theme.Ornament {
		facts = t.Aside(facts)
		rows = append(rows, t.Furniture.Ornament(2*mm).SpaceBefore(display.Size*0.4), flow.Space(0, display.Size*0.3))
	}
	head := flow.Stack(align, append(rows, p.withPips(facts, section, w).SpaceBefore(display.Size*0.2))...)
	panel := p.reminder(section, h*fullest-head.H)
	if head.H > h {
		p.faults.Add(problem.Fault("divider-overfull").For(model.SectionKey(section, "title")))
	}
	p.add(&chapter{title: title, bare: true, pages: 1, body: func(_ int, f filling) flow.Block {
		if t.Look.Art != theme.Field && t.Look.Art != theme.Pair {
			return p.spaced([]float64{3, 1, 4}, head, panel)
		}
		answer := f.art.Answer("divider "+strconv.Itoa(section), artSide)
		art := t.Furniture.Art(answer, w, min(h*tallestArt, (h-head.H-panel.H)*artShare))
		if t.Look.Art == theme.Pair {
			return p.spaced([]float64{2, 1.5, 3, 1}, art, head, panel)
		}
		return p.spaced([]float64{0, 3, 2.2, 0.3}, art, head, panel)
	}})
}

// reminder is the panel that shows a section's technique, with as much as fits in a height.
func (p *Plan) reminder(section int, height float64) flow.Block {
	r := lesson.Reminder{FirstSigns: p.introducesSigns(section)}
	if p.theme.Captions.HideLevel && !r.FirstSigns {
		return flow.Space(0, 0)
	}
	r.Techniques, r.New = p.techniquesOf(section)
	r.FirstPage, r.LastPage = p.pagesOfTips(r.Techniques)
	syllabus := p.syllabus
	syllabus.Signs = p.book.Sections[section].Signs
	return lesson.Typesetter{Theme: p.theme, Column: parts.Column{W: p.live.W, H: height}, Syllabus: syllabus}.Reminder(r)
}
