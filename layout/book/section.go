package book

import (
	"fmt"
	"slices"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/parts"
)

// sectionNote says what is new at a section's level, and where its tips are.
func (p *Plan) sectionNote(index int) string {
	return p.noteCiting(index, "section-tips")
}

// noteCiting is sectionNote with some wording for tips on two pages. Without one it cites only the first.
func (p *Plan) noteCiting(index int, twoPages string) string {
	w := p.theme.Words
	techniques, isNew := p.techniquesOf(index)
	key := "section-again"
	switch {
	case p.book.BriefRules:
		return p.briefRules(index)
	case p.theme.HideLevel && p.introducesSigns(index):
		return p.theme.Words.BriefSigns(model.SyllabusOf(true, p.book.Sections[index]))
	case p.theme.HideLevel:
		return ""
	case isNew:
		key = "section-new"
	}
	note := w.Say(key, "techniques", w.Techniques(techniques))
	if p.newForSigns(index) != nil { // the level itself may not be new
		note = w.Say("new-here", "techniques", w.Techniques(techniques)) + "."
	}
	if p.introducesSigns(index) {
		note = p.theme.Words.BriefSigns(model.SyllabusOf(true, p.book.Sections[index])) + " " + note
	}
	if slices.Contains(techniques, engine.WhatIf) {
		note += " " + w.Say("section-trial")
	}
	if first, last := p.pagesOfTips(techniques); first != last && twoPages != "" {
		note += " " + w.Say(twoPages, "first", first, "last", last)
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

// openSection opens a plain section. Its heading is as high as when it cited one tip, so that no page break moves.
func (p *Plan) openSection(index int) *chapter {
	title := model.SectionTitle(p.theme, p.book.Sections[index])
	released := p.open(title, p.noteCiting(index, ""))
	for _, key := range []string{"section-tips", "section-tips-short"} {
		if c := p.open(title, p.noteCiting(index, key)); c.opening.H <= released.opening.H {
			c.opening = c.opening.In(0, released.opening.H, flow.Start, flow.Start)
			return c
		}
	}
	return released
}

// puzzleRoom returns a plain section's opened chapter, the room for its grids, and their sizer.
func (p *Plan) puzzleRoom(index int) (*chapter, parts.Room, *parts.Sizer) {
	t, s, c := p.theme, p.book.Sections[index], p.openSection(index)
	var captions []parts.Caption
	for _, level := range model.SyllabusOf(true, s).Levels {
		captions = append(captions, parts.Caption{Number: t.Widest(len(p.Places) + s.Count),
			Level: level, Refers: "answer-page", Page: p.pageToPlanFor("answers")})
	}
	room := parts.Room{W: p.live.W, H: p.below(c.opening), GapX: 6 * mm, GapY: 4 * mm}
	return c, room, t.Sizer(t.PuzzleFrame(s.Width, s.Height), captions...)
}

func (p *Plan) planSection(index int) {
	if p.hasDividers() {
		p.planDivider(index)
	}
	if p.theme.Look.Plain {
		p.planPlainSection(index)
	} else {
		p.planPuzzlePages(index)
	}
}

func (p *Plan) planPlainSection(index int) {
	s := p.book.Sections[index]
	c, room, sizer := p.puzzleRoom(index)
	c.continues = p.hasDividers()
	limits, ok := p.faults.FixCell(index, s, sizer, room, p.theme.PuzzleLimits(p.theme.PuzzleFrame(s.Width, s.Height)))
	if !ok || !p.faults.CheckFit(index, s, sizer, room, limits, func() string { return p.paperFor(index) }) {
		return
	}
	perPage, densest := s.PerPage, s.PerPage
	if perPage == 0 {
		densest = max(1, sizer.Most(room, limits.Comfortable))
		perPage = flow.Needed(s.Count, flow.Needed(s.Count, densest))
	}
	slots := sizer.Arrange(room, perPage, limits.Largest)
	if s.PerPage == 0 {
		perPage = slots.Cols * slots.Rows
	}
	slots = slots.Aired(limits.Comfortable)
	if roomy := sizer.Most(room, limits.Cramped); roomy > 0 {
		p.faults.WarnCramped(model.SectionKey(index, "per-page"), fmt.Sprintf("put %d on a page, or fewer", roomy), s, slots.Cell, limits.Cramped)
	} else {
		p.faults.WarnCramped(model.SectionKey(index, "size"), "use larger paper or a smaller grid", s, slots.Cell, limits.Cramped)
	}
	first := len(p.Places)
	c.pages = flow.Needed(s.Count, perPage)
	c.body = func(page int, f filling) flow.Block {
		return slots.Fill(min(perPage, s.Count-page*perPage), func(slot int) flow.Block {
			i := first + page*perPage + slot
			caption := parts.Caption{Number: i + 1, Level: f.puzzles[i].Level, Refers: "answer-page", Page: p.Places[i].AnswerPage}
			return slots.Of(caption, f.puzzles[i].Givens, f.puzzles[i].Givens)
		})
	}
	p.add(c)
	for i := range s.Count {
		p.Places = append(p.Places, Place{Page: c.first + i/perPage})
	}
	p.Sections = append(p.Sections, SectionPlan{Title: c.title, Count: s.Count, PerPage: perPage,
		First: c.first, Pages: c.pages, Cell: slots.Cell, densest: densest})
}

// paperFor names the smallest paper on which a section's grids would fit.
func (p *Plan) paperFor(index int) string {
	s := p.book.Sections[index]
	for name, paper := range model.PaperSizes() {
		trial := *p
		trial.book.Paper, trial.theme = paper, model.ThemeOf(p.book.Style, paper)
		trial.Margins = trial.marginsFor(1)
		trial.live = trial.bodyOf(1)
		least := trial.theme.PuzzleLimits(trial.theme.PuzzleFrame(s.Width, s.Height)).Least
		var fits bool
		if p.theme.Look.Plain {
			_, room, sizer := trial.puzzleRoom(index)
			fits = sizer.Most(room, least) > 0
		} else {
			pages := trial.puzzlePagesOf(index)
			fits = pages.sizer.Most(pages.room, least, 1) > 0
		}
		if fits {
			return "use a smaller grid, or a page of size " + name + " with the usual margins"
		}
	}
	return "use a smaller grid"
}
