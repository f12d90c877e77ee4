package worksheet

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/pagetest"
)

func planned(t *testing.T, w Worksheet, size int, level engine.Level, count int) (*Plan, []engine.Puzzle) {
	t.Helper()
	w.Distinct, w.Sections = true, []model.Section{{Width: size, Height: size, Level: level, Count: count}}
	plan, faults := NewPlan(w)
	if len(faults) > 0 {
		t.Fatalf("%+v", faults)
	}
	return plan, pagetest.PuzzlesFor(t, w.Sections)
}

func itemsOf[T page.Item](items []page.Item) (found []T) {
	for _, item := range items {
		if group, ok := item.(page.Group); ok {
			found = append(found, itemsOf[T](group.Items)...)
		} else if wanted, ok := item.(T); ok {
			found = append(found, wanted)
		}
	}
	return found
}

func filled(t *testing.T, c Class) (class, key []page.Page) {
	t.Helper()
	sheets, answers, err := c.Fill()
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(model.PagesOf(sheets)), slices.Collect(model.PagesOf(answers))
}

func textOf(pages ...page.Page) (text string) {
	for _, p := range pages {
		for _, line := range itemsOf[page.Text](p.Items) {
			text += line.Text + " "
		}
	}
	return text
}

func TestOnlyTheKeyShowsAGroupsLevel(t *testing.T) {
	w := Worksheet{Grouped: true, Class: "5b", Practise: []engine.Technique{engine.Gap}}
	red, easy := planned(t, w, 6, engine.Beginner, 2)
	blue, hard := planned(t, w, 10, engine.Hard, 5)
	c := Class{[]Sheet{{Pupil: "Ana", Group: "blue", Puzzles: hard}, {Pupil: "Ben", Group: "red", Puzzles: easy}}, []*Plan{blue, red}}
	class, key := filled(t, c)
	for _, told := range []string{"Beginner", "Hard", "red", "blue"} {
		if strings.Contains(textOf(class...), told) || !strings.Contains(textOf(key...), told) {
			t.Errorf("%q is on a sheet, or not in the key", told)
		}
	}
	if bens := class[c.PagesOf()[1][0]-1]; blue.Pages < 2 || !strings.Contains(textOf(bens), "Ben") || !strings.Contains(textOf(bens), "5b") {
		t.Errorf("Ben's page says %q", textOf(bens))
	}
}

func TestTwoPupilsShareAPage(t *testing.T) {
	for _, paper := range []model.Paper{{}, {Width: 297 * mm, Height: 210 * mm}} {
		plan, puzzles := planned(t, Worksheet{PerSheet: 2, Paper: paper}, 6, engine.Easy, 2)
		c := classOf(plan, []Sheet{{Pupil: "Ana", Puzzles: puzzles}, {Pupil: "Ben", Puzzles: puzzles}, {Pupil: "Cy", Puzzles: puzzles}})
		class, key := filled(t, c)
		if len(class) != 2 || class[0].W*class[0].H != key[0].W*key[0].H || max(class[0].W, class[0].H) != 297*mm {
			t.Fatalf("%d pages of %g × %g", len(class), class[0].W, class[0].H)
		}
		if fault := pagetest.Untidy(class[0], page.Box{W: class[0].W, H: class[0].H}.Inset(5*mm)); fault != "" || len(class[0].Items) < 20 {
			t.Errorf("a sheet meets the other or the line, or there is no line: %.300s", fault)
		}
		if got := c.PagesOf(); got[1][0] != 1 || got[2][0] != 2 || !strings.Contains(textOf(class[0]), "Ben") {
			t.Errorf("the pages are %v", got)
		}
	}
}

func TestAnInfantsSheet(t *testing.T) {
	for colour, want := range map[bool]string{true: "red circles", false: "striped circles"} {
		w := Worksheet{Style: model.Style{Symbols: "crayons"}, Paper: model.Paper{Color: colour}}
		plan, puzzles := planned(t, w, 4, engine.Beginner, 2)
		class, _ := filled(t, classOf(plan, []Sheet{{Version: 1, Puzzles: puzzles}}))
		grids := itemsOf[page.Grid](class[0].Items)
		if len(class) != 1 || plan.Cells[0] < 21*mm || len(grids) != 4 || grids[0].Cols != 4 || !strings.Contains(textOf(class...), want) {
			t.Errorf("cells of %.0f mm, an example %d wide, and %q", plan.Cells[0]/mm, grids[0].Cols, textOf(class...))
		}
		if !slices.ContainsFunc(grids[2].Stamps, func(s page.Stamp) bool { return s.On.Has(page.Cell{Symbol: engine.Empty}) }) {
			t.Error("an empty cell has nothing to colour in")
		} else if !colour {
			pagetest.CheckBlack(t, class[0])
		}
	}
}

func TestAnExampleWithSignsGrowsUnlessItCostsAPage(t *testing.T) {
	for theme, grows := range map[string]bool{"plain": true, "playful": true, "clear": false} {
		sections := []model.Section{{Width: 6, Height: 6, Level: engine.Easy, Count: 4, Signs: true}}
		plan, faults := NewPlan(Worksheet{Style: model.Style{Theme: theme}, Sections: sections})
		if len(faults) > 0 {
			t.Fatalf("%+v", faults)
		}
		class, _ := filled(t, classOf(plan, []Sheet{{Version: 1, Puzzles: pagetest.PuzzlesFor(t, sections)}}))
		if example := itemsOf[page.Grid](class[0].Items)[0]; len(class) != 1 || (example.Cell > 6*mm) != grows {
			t.Errorf("%s: %d pages, and an example with cells of %.1f mm", theme, len(class), example.Cell/mm)
		}
	}
}

func TestTheKeyMarksGivensAndRepeatsOneRow(t *testing.T) {
	plan, puzzles := planned(t, Worksheet{}, 8, engine.Easy, 1)
	_, key := filled(t, classOf(plan, []Sheet{{Pupil: "Ana", Puzzles: puzzles}, {Pupil: "Ben", Puzzles: puzzles}}))
	grids, corners := itemsOf[page.Grid](key[0].Items), itemsOf[page.Polygon](key[0].Items)
	if len(grids) != 1 || len(corners) != puzzles[0].Givens.Filled() || !strings.Contains(textOf(key...), "Ben") {
		t.Fatalf("%d answers for two sheets alike, and %d corners", len(grids), len(corners))
	}
	g := grids[0]
	for _, corner := range corners {
		at := corner.Bounds()
		if puzzles[0].Givens.At(engine.Cell{Row: int((at.Y + 1 - g.Y) / g.Cell), Col: int((at.X + 1 - g.X) / g.Cell)}) == engine.Empty {
			t.Errorf("the corner at %v marks no given", at)
		}
	}
	check := ""
	for _, piece := range itemsOf[page.Image](key[0].Items) {
		isRing := len(slices.DeleteFunc(slices.Clone(piece.Picture.Layers[0].Outline), func(s fonts.Segment) bool { return !s.Move })) == 2
		check += map[bool]string{true: "0", false: "1"}[isRing]
	}
	row := slices.Index(strings.Split(puzzles[0].Solution.String(), "/"), check)
	if row < 0 || !strings.HasSuffix(textOf(key...), strings.Repeat(strconv.Itoa(row+1)+" ", 2)) {
		t.Errorf("%q is row %d of the answer, in %q", check, row+1, textOf(key...))
	}
}

// classOf gives every sheet the same plan.
func classOf(plan *Plan, sheets []Sheet) Class {
	return Class{sheets, slices.Repeat([]*Plan{plan}, len(sheets))}
}
