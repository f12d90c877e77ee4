// Package slides shows how puzzles are solved, a step a slide, for a projector or a whiteboard.
package slides

import (
	"context"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/export/pdf"
	"binarybook/layout/model"
	"binarybook/layout/page"
)

// mostSlides leaves room for the largest puzzle. Questions do not count.
const mostSlides = 3000

// New returns the slides of some puzzles, each of which must have one solution. With ask, a question comes before each step.
func New(ctx context.Context, s model.Style, puzzles []engine.Puzzle, ask bool) (*model.Document, error) {
	if len(puzzles) == 0 {
		return nil, problem.Fault("no-puzzle-to-show")
	}
	s.Shade = true // the last slide tells the givens by it
	counted := 0
	var all []slide
	stages := map[[2]int]*stage{} // one for each size, so that a file holds its pieces once
	for i, p := range puzzles {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if !p.Sound() || p.Verify() != nil {
			return nil, problem.Fault("unsound-puzzle-to-show", "number", i+1)
		}
		size := [2]int{p.Givens.Width(), p.Givens.Height()}
		if stages[size] == nil {
			stages[size] = newStage(s, size[0], size[1])
		}
		story := story{stage: stages[size], puzzle: p, ask: ask}
		if len(puzzles) > 1 {
			story.name = story.Words.Say("puzzle-title", "number", i+1)
		}
		for _, each := range story.slides() {
			all = append(all, each)
			if !each.isQuestion {
				counted++
			}
		}
		if counted > mostSlides {
			return nil, problem.Fault("too-many-slides", "limit", mostSlides, "fit", i)
		}
	}
	w := model.WordsOf(s)
	options := pdf.Options{Title: w.Say("title"), Language: w.Language}
	return model.NewDocument(len(all), options, func(i int) page.Page { return all[i].page() }), nil
}
