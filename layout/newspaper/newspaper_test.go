package newspaper

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/pagetest"
)

func TestPanelsAreTidyBlackAndOfOneSize(t *testing.T) {
	planned := 0
	for seed := range 400 {
		r := rand.New(rand.NewPCG(uint64(seed), 3))
		n := Newspaper{Style: pagetest.RandomStyle(r), Title: pagetest.RandomText(r), Distinct: true,
			Width: pagetest.Pick(r, 30, 39.6, 45, 52, 85, 108, 170) * mm, Week: pagetest.RandomSections(r, 3)}
		for i := 0; seed < 120 && i < len(n.Week); i++ {
			n.Week[i].Title = "" // or the panel would not be the plain one
		}
		if seed >= 120 {
			n.Style = pagetest.RandomThemedStyle(r)
		}
		if seed >= 240 {
			n.Width, n.Height = (45+170*r.Float64())*mm, pagetest.Pick(r, 0.0, 60, 70, 96, 120, 200)*mm
			n.HideRules, n.HideSolution, n.Author = r.IntN(4) == 0, r.IntN(4) == 0, pagetest.Pick(r, "", "© Lantern Puzzles")
			n.Title, n.Link = pagetest.Pick(r, "", "{weekday} Binary {number}, {date}"), pagetest.Pick(r, "", "https://example.com/{weekday}/{date}")
			n.Style.Theme = pagetest.Pick(r, "", n.Style.Theme)
			for i := range n.Week {
				n.Week[i].Title = pagetest.Pick(r, "", "", "Weekend Binary")
			}
		}
		n.Style.Shade = false
		plan, _ := NewPlan(n)
		if plan == nil {
			continue
		}
		if planned++; n.Height > 0 && plan.Height != n.Height {
			t.Errorf("seed %d: it is %g high, not %g", seed, plan.Height, n.Height)
		}
		var days []Day
		for i, p := range pagetest.PuzzlesFor(t, n.Week) {
			d := Day{Date: time.Date(2027, 1, 1+r.IntN(365), 0, 0, 0, 0, time.UTC), Number: pagetest.Pick(r, 1, 888_888), Puzzle: p}
			if at := slices.IndexFunc(n.Week, func(s model.Section) bool { return s.Width == p.Givens.Width() && s.Level == p.Level }); at >= 0 {
				d.Title = n.Week[at].Title
			}
			if i > 0 {
				d.Previous = &days[i-1]
			}
			days = append(days, d)
			panel, puzzle, solution, err := plan.Artwork(d)
			if err != nil {
				t.Fatal(err)
			}
			for _, document := range []*model.Document{panel, puzzle, solution} {
				sheet := slices.Collect(model.PagesOf(document))[0]
				if fault := pagetest.Untidy(sheet, page.Box{W: n.Width, H: sheet.H}); fault != "" || sheet.W > n.Width+1e-6 || sheet.W < n.Width-1e-6 {
					t.Errorf("seed %d: %g wide for %g; %s", seed, sheet.W, n.Width, fault)
				}
				pagetest.CheckBlack(t, sheet)
			}
			if h := slices.Collect(model.PagesOf(panel))[0].H; h > plan.Height+1e-6 || h < plan.Height-1e-6 {
				t.Errorf("seed %d: a panel is %g high, and the plan %g", seed, h, plan.Height)
			}
		}
		for sheet := range model.PagesOf(plan.Proof(days)) {
			if fault := pagetest.Untidy(sheet, page.Box{W: sheet.W, H: sheet.H}.Inset(8*mm)); fault != "" {
				t.Errorf("seed %d, proof: %s", seed, fault)
			}
		}
	}
	if planned < 180 {
		t.Errorf("only %d panels could be planned", planned)
	}
}
