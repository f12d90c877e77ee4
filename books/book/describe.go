package book

import (
	"strings"

	"binarybook/books/spec"
	"binarybook/books/units"
	"binarybook/internal/problem"
	"binarybook/layout/model"
)

// Describe tells the plan, a phrase to a line.
func (k *Plan) Describe() (lines problem.List) {
	p, m, paper := k.plan, k.plan.Margins, k.spec.Paper
	lines.Add(problem.Phrase("plan-book", "count", len(p.Places), "pages", p.Pages, "size", units.Both(p.Width, p.Height)))
	lines.Add(problem.Phrase("plan-margins",
		"top", m.Top/units.MM, "bottom", m.Bottom/units.MM, "inner", m.Inner/units.MM, "inches", m.Inner/units.Inch, "outer", m.Outer/units.MM))
	if p.Spine > 0 {
		lines.Add(problem.Phrase("plan-spine", "width", k.spineWidth()))
	}
	if paper.OnDemand() {
		lines.Add(problem.Phrase("plan-printer", "printer", paper.Printer))
	} else if paper.Folded() {
		lines.Add(problem.Phrase("plan-booklet", "count", p.Pages/4, "size", units.Both(p.SheetWidth(), p.Height)))
	}
	lines.Add(model.PrinterOf(paper).Unlisted)
	if p.Answers != nil {
		lines.Add(problem.Phrase("plan-answers-apart", "pages", p.Answers.Pages))
	}
	if k.spec.Book.Cover != nil && paper.OnDemand() {
		lines.Add(problem.Phrase("plan-cover", "size", units.Both(p.CoverSize())))
	}
	lines = append(lines, problem.Phrase("empty-line"), problem.Phrase("plan-sections"))
	for i, s := range p.Sections {
		answer, held := problem.Phrase("no-answer-cell"), any(s.Count)
		if s.AnswerCell > 0 {
			answer = units.Millimetres(s.AnswerCell)
		}
		if s.Exercises > 0 {
			held = problem.Phrase("so-many-exercises", "count", s.Exercises)
		}
		lines.Add(problem.Phrase("plan-section", "title", shortTitle(s.Title), "held", held, "first", s.First, "last", s.First+s.Pages-1,
			"per-page", s.PerPage, "cell", units.Millimetres(s.Cell), "answer", answer, "signs", spec.WithSigns(k.sections[i].Recipe)))
	}
	for _, s := range p.Sections {
		if full := s.Count + s.EmptyPlaces; s.EmptyPlaces > 0 {
			lines.Add(problem.Phrase("plan-fill-last-page", "title", shortTitle(s.Title), "fewer", full-s.PerPage, "more", full))
		}
	}
	return lines
}

func (k *Plan) spineWidth() *problem.Problem {
	return problem.Phrase("spine-width", "inches", k.plan.Spine/units.Inch, "width", k.plan.Spine/units.MM)
}

func shortTitle(title string) string {
	return problem.Clipped(strings.Join(strings.Fields(title), " "))
}
