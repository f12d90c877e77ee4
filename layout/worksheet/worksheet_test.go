package worksheet

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/layout/model"
	"binarybook/layout/pagetest"
)

func TestWorksheetsAreTidyAndBlack(t *testing.T) {
	planned := 0
	for seed := range 240 {
		r := rand.New(rand.NewPCG(uint64(seed), 2))
		w := Worksheet{
			Style: pagetest.RandomStyle(r), Paper: pagetest.RandomPaper(r), Title: pagetest.RandomText(r),
			Set: pagetest.RandomText(r), Distinct: true,
			Sections: pagetest.RandomSections(r, 5), Practise: []engine.Technique{engine.Technique(1 + r.IntN(9))},
		}
		if seed >= 120 {
			w.Style = pagetest.RandomThemedStyle(r)
		}
		w.Style.Shade = false
		plan, _ := NewPlan(w)
		if plan == nil {
			continue
		}
		planned++
		puzzles := pagetest.PuzzlesFor(t, w.Sections)
		class, key, err := Class{[]Sheet{{Code: "WW4W", Pupil: strings.Repeat("Long Name ", 10), Puzzles: puzzles},
			{Code: "BC2D", Version: 1, Puzzles: puzzles}}, []*Plan{plan, plan}}.Fill()
		if err != nil {
			t.Fatal(err)
		}
		for _, sheet := range slices.AppendSeq(slices.Collect(model.PagesOf(class)), model.PagesOf(key)) {
			if fault := pagetest.Untidy(sheet, plan.live); fault != "" {
				t.Errorf("seed %d: %s", seed, fault)
			}
			pagetest.CheckBlack(t, sheet)
		}
	}
	if planned < 120 {
		t.Errorf("only %d worksheets could be planned", planned)
	}
}
