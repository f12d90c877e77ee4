package book

import (
	"slices"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/model"
)

// sectionNote says what is new at a section's level, and where its tips are.
func (p *Plan) sectionNote(index int) string {
	w := p.theme.Words
	techniques, isNew := p.techniquesOf(index)
	key := "section-again"
	switch {
	case p.book.BriefRules:
		return p.briefRules(index)
	case p.theme.Captions.HideLevel && p.introducesSigns(index):
		return w.BriefSigns(model.SyllabusOf(true, p.book.Sections[index]))
	case p.theme.Captions.HideLevel:
		return ""
	case isNew:
		key = "section-new"
	}
	note := w.Say(key, "techniques", w.Techniques(techniques))
	if p.newForSigns(index) != nil { // the level itself may not be new
		note = w.Say("new-here", "techniques", w.Techniques(techniques)) + "."
	}
	if p.introducesSigns(index) {
		note = w.BriefSigns(model.SyllabusOf(true, p.book.Sections[index])) + " " + note
	}
	if slices.Contains(techniques, engine.WhatIf) {
		note += " " + w.Say("section-trial")
	}
	if first, last := p.pagesOfTips(techniques); first != last {
		note += " " + w.Say("section-tips", "first", first, "last", last)
	} else if first > 0 {
		note += " " + w.Say("section-tip", "page", first)
	}
	return note
}

// briefRules returns the book's rules in brief, which speak of signs only if the section has them.
func (p *Plan) briefRules(index int) string {
	syllabus, own := p.syllabus, model.SyllabusOf(true, p.book.Sections[index])
	syllabus.Signs, syllabus.Unsigned = own.Signs, own.Unsigned
	return p.theme.Words.BriefRules(syllabus)
}

func (p *Plan) planSection(index int) {
	if p.book.Sections[index].Exercise != "" {
		p.planExercisePages(index)
		return
	}
	if p.hasDividers() {
		p.planDivider(index)
	}
	p.planPuzzlePages(index)
}

// paperFor names the smallest paper on which a section's grids would fit.
func (p *Plan) paperFor(index int) *problem.Problem {
	for _, size := range model.PaperSizes {
		trial, paper := *p, model.Paper{Width: size.Width, Height: size.Height}
		trial.book.Paper, trial.kept = paper, themeOf(p.book.Style, paper, p.syllabus.Top())
		trial.theme = trial.kept.Theme
		trial.Margins = trial.marginsFor(1)
		trial.live = trial.bodyOf(1)
		pages := trial.puzzlePagesOf(index)
		if pages.sizer.Most(pages.room, pages.limits.Least, 1) > 0 {
			return problem.Phrase("use-paper-size", "size", size.Name)
		}
	}
	return problem.Phrase("use-smaller-grid")
}
