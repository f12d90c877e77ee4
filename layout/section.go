package layout

import (
	"fmt"
	"slices"

	"binarybook/engine"
	"binarybook/layout/internal/flow"
	"binarybook/layout/internal/parts"
	"binarybook/layout/internal/teach"
	"binarybook/layout/internal/words"
)

func sectionTitle(t *parts.Theme, s Section) string {
	switch {
	case s.Title != "":
		return s.Title
	case s.Own != nil:
		return t.Words.Say("section-own")
	}
	return t.Words.Say("section-title", "level", t.Words.Say(s.Level.String()), "size", words.Size(s.Width, s.Height))
}

// sectionNote says what is new at a section's level, and where its tip is.
func (p *BookPlan) sectionNote(s Section) string {
	w, level := p.theme.Words, min(s.Level, engine.Master)
	if p.book.BriefRules {
		return p.theme.BriefRules(p.syllabus)
	}
	key := "section-new"
	if slices.ContainsFunc(p.book.Sections[:len(p.Sections)], func(earlier Section) bool { return earlier.Level == s.Level }) {
		key = "section-again"
	}
	note := w.Say(key, "techniques", w.Techniques(teach.Techniques(level, level, p.book.Distinct)))
	if level == engine.Master {
		note += " " + w.Say("section-trial")
	}
	if number, ok := p.tipPages[level]; ok {
		note += " " + w.Say("section-tip", "page", number)
	}
	return note
}

// puzzleRoom returns a section's opened chapter, the room for its grids, and their sizer.
func (p *BookPlan) puzzleRoom(s Section) (*chapter, parts.Room, *parts.Sizer) {
	t := p.theme
	c := p.open(sectionTitle(t, s), p.sectionNote(s))
	var captions []parts.Caption
	for _, level := range syllabusOf(true, s).Levels {
		captions = append(captions, parts.Caption{Number: t.Widest(len(p.Places) + s.Count), Level: level, Refers: "answer-page", Page: p.answerPageToPlanFor()})
	}
	room := parts.Room{W: p.live.W, H: p.below(c.opening), GapX: 6 * mm, GapY: 4 * mm}
	return c, room, t.Sizer(t.PuzzleFrame(s.Width, s.Height), captions...)
}

func (p *BookPlan) planSection(index int, s Section) {
	c, room, sizer := p.puzzleRoom(s)
	limits := puzzleLimits(p.theme, p.theme.PuzzleFrame(s.Width, s.Height))
	if !p.faults.checkFit(index, s, sizer, room, limits, func() string { return p.paperFor(s) }) {
		return
	}
	perPage, densest := s.PerPage, s.PerPage
	if perPage == 0 {
		densest = max(1, sizer.Most(room, limits.comfortable))
		perPage = ceilDiv(s.Count, ceilDiv(s.Count, densest))
	}
	slots := sizer.Arrange(room, perPage, limits.largest)
	if s.PerPage == 0 {
		perPage = slots.Cols * slots.Rows
	}
	slots = slots.Aired(limits.comfortable)
	if roomy := sizer.Most(room, limits.cramped); roomy > 0 {
		p.faults.warnCramped(sectionKey(index, "per-page"), fmt.Sprintf("put %d on a page, or fewer", roomy), s, slots.Cell, limits.cramped)
	} else {
		p.faults.warnCramped(sectionKey(index, "size"), "use larger paper or a smaller grid", s, slots.Cell, limits.cramped)
	}
	first := len(p.Places)
	c.pages = ceilDiv(s.Count, perPage)
	c.body = func(page int, puzzles []engine.Puzzle) flow.Block {
		return slots.Fill(min(perPage, s.Count-page*perPage), func(slot int) flow.Block {
			i := first + page*perPage + slot
			caption := parts.Caption{Number: i + 1, Level: puzzles[i].Level, Refers: "answer-page", Page: p.Places[i].AnswerPage}
			return slots.Of(caption, puzzles[i].Givens, puzzles[i].Givens)
		})
	}
	p.add(c)
	for i := range s.Count {
		p.Places = append(p.Places, Place{Page: c.first + i/perPage})
	}
	p.Sections = append(p.Sections, SectionPlan{Title: c.title, Count: s.Count, PerPage: perPage, First: c.first, Pages: c.pages, Cell: slots.Cell, densest: densest})
}

// paperFor names the smallest paper on which a section's grids would fit.
func (p *BookPlan) paperFor(s Section) string {
	for name, paper := range PaperSizes() {
		trial := *p
		trial.live = paper.live(paper.margins(1), 1)
		_, room, sizer := trial.puzzleRoom(s)
		if sizer.Most(room, puzzleLimits(p.theme, p.theme.PuzzleFrame(s.Width, s.Height)).least) > 0 {
			return "use a smaller grid, or a page of size " + name + " with the usual margins"
		}
	}
	return "use a smaller grid"
}
