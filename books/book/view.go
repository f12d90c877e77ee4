package book

import (
	"fmt"
	"strconv"

	"binarybook/books/spec"
	"binarybook/books/units"
	layout "binarybook/layout/book"
	"binarybook/layout/model"
	"binarybook/layout/preview"
)

// Show returns the book for the screen.
func (k *Plan) Show(chosen Choice) (view preview.View, err error) {
	puzzles, art := chosen.puzzles, k.gallery(chosen)
	if k.spec.Book.Cover != nil && k.spec.Paper.OnDemand() {
		sheet, _ := k.plan.Covers(art)
		cover := model.Show(sheet)
		cover.Label, cover.Cover = "Cover", true
		view.Documents = append(view.Documents, cover)
	}
	pages, index := layout.Show(k.plan, puzzles, art, chosen.exercises...), 0
	pages.Label = "Pages"
	for _, section := range k.sections {
		for range section.Count {
			number := strconv.Itoa(index + 1)
			pages.Puzzles = append(pages.Puzzles, preview.Puzzle{ID: number, Label: number, Page: k.plan.Places[index].Page - 1,
				Own: section.Kind() == spec.OwnPuzzles, Graded: puzzles[index], Stem: "puzzle-" + number})
			index++
		}
	}
	view.Facts = k.facts(pages.Printer)
	view.Curve = k.curve(chosen, len(view.Documents))
	view.Documents = append(view.Documents, pages)
	if k.plan.Answers != nil {
		answers := model.Show(k.plan.AnswerPages(puzzles, chosen.exercises...))
		answers.Label, answers.Key = "Answers", "answers"
		view.Documents = append(view.Documents, answers)
	}
	if k.spec.Book.Listing {
		listing := model.Show(k.plan.Listing(puzzles, art, chosen.exercises...))
		listing.Label = "Picture for a shop"
		view.Documents = append(view.Documents, listing)
	}
	return view, nil
}

func (k *Plan) facts(printer string) []preview.Fact {
	p, paper := k.plan, k.spec.Paper
	facts := []preview.Fact{
		{Label: "Puzzles", Value: strconv.Itoa(len(p.Places))}, {Label: "Pages", Value: strconv.Itoa(p.Pages)},
		{Label: "Page size", Value: units.Short(p.Width, p.Height)},
	}
	if p.Spine > 0 {
		facts = append(facts, preview.Fact{Label: "Spine", Value: fmt.Sprintf("%.3f in (%s)", p.Spine/units.Inch, units.Millimetres(p.Spine))})
	}
	if paper.OnDemand() {
		facts = append(facts, preview.Fact{Label: "Printer", Value: "passes " + printer + "’s checks"})
	} else if paper.Folded() {
		facts = append(facts, preview.Fact{Label: "Sheets to fold", Value: strconv.Itoa(p.Pages / 4)})
	}
	return facts
}
