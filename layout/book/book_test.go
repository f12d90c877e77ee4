package book

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/model"
	"binarybook/layout/pagetest"
)

func TestNothingOverlapsOrLeavesTheMarginsOfABook(t *testing.T) {
	planned := 0
	for seed := range 250 {
		r := rand.New(rand.NewPCG(uint64(seed), 1))
		b := Book{
			Style: pagetest.RandomStyle(r), Paper: pagetest.RandomPaper(r), Title: pagetest.RandomText(r),
			Subtitle: pagetest.RandomText(r), Author: pagetest.RandomText(r), Distinct: true,
			Introduction: strings.Repeat("Some **bold** and *slanted* words to fill a line or two of it. \n\n", 1+r.IntN(50)),
			Copyright:    pagetest.RandomText(r),
			Front:        []string{"title", "copyright", "contents", "introduction", "rules", "tips", "example"},
			Sections:     pagetest.RandomSections(r, 40), Back: pagetest.Pick(r, []string{"answers"}, []string{"hints", "answers"}, nil),
			AnswersPerPage: pagetest.Pick(r, 0, 0, 0, 4),
		}
		plan, faults := settled(t, b)
		if plan == nil {
			if i := slices.IndexFunc(faults, func(f *problem.Problem) bool { return f.Stops() && f.Key == "page.size" }); i >= 0 &&
				!b.Style.LargePrint && b.Paper.Margins == nil {
				t.Errorf("seed %d, %.0f × %.0f mm: %s", seed, b.Paper.Width/mm, b.Paper.Height/mm, problem.Terminal().Message(faults[i]))
			}
			continue
		}
		planned++
		d, err := plan.Fill(pagetest.PuzzlesFor(t, b.Sections), plan.Gallery("", nil))
		if err != nil {
			t.Fatal(err)
		}
		for i, sheet := range slices.Collect(model.PagesOf(d)) {
			if fault := pagetest.Untidy(sheet, model.Live(b.Paper, plan.Margins, i+1)); fault != "" {
				t.Errorf("seed %d, page %d: %s", seed, i+1, fault)
				break
			}
			if b.Style.LargePrint {
				pagetest.CheckType(t, sheet, 16, false)
			}
		}
		for _, s := range plan.Sections {
			if b.Style.LargePrint && (s.Cell < 11*mm-1e-6 || s.AnswerCell > 0 && s.AnswerCell < 5.5*mm-1e-6) || s.Cell < 3.5*mm-1e-6 {
				t.Errorf("seed %d: %+v has cells that are too small", seed, s)
			}
		}
	}
	if planned < 130 {
		t.Errorf("only %d books could be planned", planned)
	}
}

func TestAWrongAnswerIsNeverPrinted(t *testing.T) {
	b := Book{Sections: []model.Section{{Width: 6, Height: 6, Level: engine.Easy, Count: 2}}}
	plan, _ := NewPlan(b)
	puzzles := pagetest.PuzzlesFor(t, b.Sections)
	puzzles[1].Solution = puzzles[0].Solution
	if _, err := plan.Fill(puzzles, plan.Gallery("", nil)); err == nil || !strings.Contains(err.Error(), "puzzle 2") {
		t.Errorf("got %v", err)
	}
}
