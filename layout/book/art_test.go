package book

import (
	"fmt"
	"slices"
	"testing"

	"binarybook/engine"
	"binarybook/layout/cover"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/teach"
	"binarybook/layout/theme"
)

// couldBe reports whether every piece that a grid shows is that of an answer.
func couldBe(shown page.Cells, answer engine.Grid) bool {
	for col, row := range shown.Where(page.IsFilled) {
		if shown.Cols != answer.Width() || shown.At(col, row).Symbol != answer.At(engine.Cell{Row: row, Col: col}) {
			return false
		}
	}
	return true
}

func TestArtGivesWayToTheUsersOwnPuzzles(t *testing.T) {
	for _, name := range theme.Names() {
		b := Book{Style: model.Style{Theme: name}, Paper: usualPapers["a4"], Front: []string{"title"}, Cover: &cover.Cover{}}
		b.Sections = []model.Section{{Width: 6, Height: 6, Level: engine.Easy, Count: 1}}
		plan, _ := NewPlan(b)
		draw := func(number int, own ...engine.Puzzle) page.Page {
			return plan.drawPage(number, filling{art: plan.Gallery("1", own)})
		}
		title := slices.IndexFunc(plan.chapters[1:], func(c *chapter) bool { return !c.blank }) + 2

		// The user's puzzles are those of the title page, one after another, until no reserved answer of that size is left.
		var own []engine.Puzzle
		for range 5 {
			shown := gridsOn(draw(title, own...))[0].Cells
			for _, p := range own {
				if couldBe(shown, p.Solution) {
					t.Fatalf("%s: the title page answers %s", name, p.Givens)
				}
			}
			givens := teach.Blank(shown.Cols, shown.Rows)
			for col, row := range shown.Where(page.IsFilled) {
				givens = givens.With(engine.Fill{Cell: engine.Cell{Row: row, Col: col}, Symbol: shown.At(col, row).Symbol})
			}
			own = append(own, engine.Grade(givens, true))
		}
		if last := own[4].Givens; last.Width() != 8 {
			t.Errorf("%s: the last sample is %s", name, last)
		}

		onPlainCover, _ := plan.Gallery("1", nil).Puzzle("cover", 8, false)
		if name == "plain" && fmt.Sprint(draw(1).Items) == fmt.Sprint(draw(1, onPlainCover).Items) {
			t.Error("the plain cover answers a puzzle")
		}
	}
}

func TestLessonsGiveWayToTheUsersOwnPuzzles(t *testing.T) {
	for _, signs := range []bool{false, true} {
		b := Book{Style: model.Style{Theme: "modern"}, Paper: usualPapers["a4"], Front: []string{"rules", "tips", "example"}}
		for _, level := range []engine.Level{engine.Easy, engine.Medium, engine.Master} {
			b.Sections = append(b.Sections, model.Section{Own: []engine.Puzzle{teach.Sample(level, signs)}})
		}
		plan, _ := NewPlan(b)
		grids := 0
		for number := 1; number <= plan.Pages; number++ {
			if slices.ContainsFunc(plan.Places, func(p Place) bool { return p.Page == number }) {
				continue
			}
			for _, g := range gridsOn(plan.drawPage(number, filling{})) {
				if g.Rows < teach.SampleSide {
					continue
				}
				grids++
				for _, s := range b.Sections {
					if couldBe(g.Cells, s.Own[0].Solution) {
						t.Errorf("signs %t: page %d answers the user's %s puzzle", signs, number, s.Own[0].Level)
					}
				}
			}
		}
		if grids < 12 {
			t.Errorf("signs %t: the lessons show only %d whole grids", signs, grids)
		}
	}
}
