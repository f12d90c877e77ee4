package book

import (
	"strconv"

	"binarybook/books/spec"
	"binarybook/books/units"
	"binarybook/internal/problem"
	layout "binarybook/layout/book"
	"binarybook/layout/model"
	"binarybook/layout/preview"
)

// Show returns the book for the screen.
func (k *Plan) Show(chosen Choice, words problem.Catalogue) (view preview.View, err error) {
	puzzles, art := chosen.puzzles, k.gallery(chosen)
	if k.spec.Book.Cover != nil && k.spec.Paper.OnDemand() {
		sheet, _ := k.plan.Covers(art)
		cover := model.Show(sheet)
		cover.Label, cover.Cover = words.Message(problem.Phrase("shown-cover")), true
		view.Documents = append(view.Documents, cover)
	}
	pages, index := layout.Show(k.plan, puzzles, art, chosen.exercises...), 0
	pages.Label = words.Message(problem.Phrase("shown-pages"))
	for _, section := range k.sections {
		for range section.Count {
			number := strconv.Itoa(index + 1)
			pages.Puzzles = append(pages.Puzzles, preview.Puzzle{ID: number, Label: number, Page: k.plan.Places[index].Page - 1,
				Own: section.Kind() == spec.OwnPuzzles, Graded: puzzles[index], Stem: "puzzle-" + number})
			index++
		}
	}
	view.Facts = preview.Facts(words, k.facts(pages.Printer))
	view.Curve = k.curve(chosen, len(view.Documents))
	view.Documents = append(view.Documents, pages)
	if k.plan.Answers != nil {
		answers := model.Show(k.plan.AnswerPages(puzzles, chosen.exercises...))
		answers.Label, answers.Key = words.Message(problem.Phrase("shown-answers")), "answers"
		view.Documents = append(view.Documents, answers)
	}
	if k.spec.Book.Listing {
		listing := model.Show(k.plan.Listing(puzzles, art, chosen.exercises...))
		listing.Label = words.Message(problem.Phrase("shown-listing"))
		view.Documents = append(view.Documents, listing)
	}
	return view, nil
}

func (k *Plan) facts(printer string) problem.List {
	p, paper := k.plan, k.spec.Paper
	facts := problem.List{
		problem.Phrase("fact-puzzles", "count", len(p.Places)), problem.Phrase("fact-pages", "count", p.Pages),
		problem.Phrase("fact-page-size", "size", units.Short(p.Width, p.Height)),
	}
	if p.Spine > 0 {
		facts.Add(problem.Phrase("fact-spine", "width", k.spineWidth()))
	}
	if paper.OnDemand() {
		facts.Add(problem.Phrase("fact-printer", "printer", printer))
	} else if paper.Folded() {
		facts.Add(problem.Phrase("fact-sheets-to-fold", "count", p.Pages/4))
	}
	return facts
}
