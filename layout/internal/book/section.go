package book

import (
	"fmt"
	"slices"

	"binarybook/engine"
	"binarybook/layout/internal/flow"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/parts"
	"binarybook/layout/internal/teach"
)

// sectionNote says what is new at a section's level, and where its tip is.
func (p *Plan) sectionNote(s model.Section) string {
	w, level := p.theme.Words, min(s.Level, engine.Master)
	if p.book.BriefRules {
		return p.theme.BriefRules(p.syllabus)
	}
	key := "section-new"
	if slices.ContainsFunc(p.book.Sections[:len(p.Sections)], func(earlier model.Section) bool { return earlier.Level == s.Level }) {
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
func (p *Plan) puzzleRoom(s model.Section) (*chapter, parts.Room, *parts.Sizer) {
	t := p.theme
	c := p.open(model.SectionTitle(t, s), p.sectionNote(s))
	var captions []parts.Caption
	for _, level := range model.SyllabusOf(true, s).Levels {
		captions = append(captions, parts.Caption{Number: t.Widest(len(p.Places) + s.Count),
			Level: level, Refers: "answer-page", Page: p.answerPageToPlanFor()})
	}
	room := parts.Room{W: p.live.W, H: p.below(c.opening), GapX: 6 * mm, GapY: 4 * mm}
	return c, room, t.Sizer(t.PuzzleFrame(s.Width, s.Height), captions...)
}

func (p *Plan) planSection(index int, s model.Section) {
	c, room, sizer := p.puzzleRoom(s)
	limits := p.theme.PuzzleLimits(p.theme.PuzzleFrame(s.Width, s.Height))
	if !p.faults.CheckFit(index, s, sizer, room, limits, func() string { return p.paperFor(s) }) {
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
	p.Sections = append(p.Sections, SectionPlan{Title: c.title, Count: s.Count, PerPage: perPage,
		First: c.first, Pages: c.pages, Cell: slots.Cell, densest: densest})
}

// paperFor names the smallest paper on which a section's grids would fit.
func (p *Plan) paperFor(s model.Section) string {
	for name, paper := range model.PaperSizes() {
		trial := *p
		trial.live = model.Live(paper, model.MarginsFor(paper, 1), 1)
		_, room, sizer := trial.puzzleRoom(s)
		if sizer.Most(room, p.theme.PuzzleLimits(p.theme.PuzzleFrame(s.Width, s.Height)).Least) > 0 {
			return "use a smaller grid, or a page of size " + name + " with the usual margins"
		}
	}
	return "use a smaller grid"
}
