package newspaper

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"binarybook/engine"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/pagetest"
)

func TestPanelsAreTidyBlackAndOfOneSize(t *testing.T) {
	planned := 0
	for seed := range 400 {
		r := rand.New(rand.NewPCG(uint64(seed), 3))
		n := Newspaper{Style: pagetest.RandomStyle(r), Title: pagetest.RandomText(r), Distinct: true,
			Width: pagetest.Pick(r, 30, 39.6, 45, 52, 85, 108, 170) * mm, Week: fromMonday(pagetest.RandomSections(r, 3))}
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
		planned++
		checkWeeks(t, seed, r, n, plan)
	}
	if planned < 180 {
		t.Errorf("only %d panels could be planned", planned)
	}
}

// checkWeeks draws two weeks, and holds every panel to its slot.
func checkWeeks(t *testing.T, seed int, r *rand.Rand, n Newspaper, plan *Plan) {
	t.Helper()
	var panels []Panel
	monday := firstMonday.AddDate(0, 0, 7*r.IntN(52))
	for i := range 2 * len(n.Week) {
		w, planned := n.Week[i%len(n.Week)], plan.Week[i%len(n.Week)]
		d := dayOf(t, w, monday.AddDate(0, 0, i/len(n.Week)*7), pagetest.Pick(r, 1, 888_888))
		if w.Held && i >= len(n.Week) {
			d.Solves = append(d.Solves, panels[i-len(n.Week)].Day)
		}
		if i > 0 && !panels[i-1].Held {
			d.Solves = append(d.Solves, panels[i-1].Day)
		}
		panels = append(panels, set(t, plan, d))
		if asked := cmp.Or(w.Slot.H, n.Height); asked > 0 && planned.H != asked || planned.W != cmp.Or(w.Slot.W, n.Width) {
			t.Errorf("seed %d: %v is planned as %v", seed, w.Day, planned.Size)
		}
		puzzle := d.Parts[0].Puzzle
		for k, document := range []*model.Document{panels[i].Artwork(), plan.Bare(d, puzzle, false), plan.Bare(d, puzzle, true)} {
			sheet := slices.Collect(model.PagesOf(document))[0]
			wrongSize := k == 0 && sheet.H != planned.H || (k == 0 || !d.isPage()) && math.Abs(sheet.W-planned.W) > 1e-6
			if fault := pagetest.Untidy(sheet, page.Box{W: sheet.W, H: sheet.H}); fault != "" || wrongSize {
				t.Errorf("seed %d, day %d: %g by %g for %v; %s", seed, i, sheet.W, sheet.H, planned.Size, fault)
			}
			pagetest.CheckBlack(t, sheet)
		}
	}
	for sheet := range model.PagesOf(plan.Proof(panels)) {
		if fault := pagetest.Untidy(sheet, page.Box{W: sheet.W, H: sheet.H}.Inset(8*mm)); fault != "" {
			t.Errorf("seed %d, proof: %s", seed, fault)
		}
	}
}

func TestPagesOfSeveralPuzzlesAreTidyToo(t *testing.T) {
	planned := 0
	for seed := range 40 {
		r := rand.New(rand.NewPCG(uint64(seed), 4))
		weekend := Weekday{Day: time.Saturday, Held: r.IntN(4) > 0}
		weekend.Slot = pagetest.Pick(r, pack.Size{W: 260 * mm, H: 170 * mm}, pack.Size{W: 200 * mm, H: 290 * mm}, pack.Size{W: 190 * mm})
		for range 1 + r.IntN(6) {
			side := pagetest.Pick(r, 6, 6, 8, 10, 12)
			weekend.Parts = append(weekend.Parts, model.Section{
				Width: side, Height: side, Level: engine.Easy, Signs: r.IntN(5) == 0, Prize: weekend.Held && r.IntN(4) == 0,
				Title: pagetest.Pick(r, "", "Warm up", "A heading that is far too long for any small grid"),
			})
		}
		n := Newspaper{Style: pagetest.RandomThemedStyle(r), Distinct: true, Width: 96 * mm, Week: append(weekOf(8, 10), weekend)}
		n.Style.Shade, n.Author, n.Link = false, pagetest.Pick(r, "", "© Lantern"), pagetest.Pick(r, "", "https://example.com/{date}")
		if plan, _ := NewPlan(n); plan != nil {
			planned++
			checkWeeks(t, seed, r, n, plan)
		}
	}
	if planned < 23 {
		t.Errorf("only %d weeks could be planned", planned)
	}
}
