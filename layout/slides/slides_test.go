package slides

import (
	"slices"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/pagetest"
	"binarybook/layout/teach"
	"binarybook/layout/words"
)

const beyond = "........../........../.10.1..0.0/.1..10...0/0.....1.../.......0.."

func graded(t *testing.T, text string) engine.Puzzle {
	t.Helper()
	g, err := engine.ParseGrid(text)
	if err != nil {
		t.Fatal(err)
	}
	return engine.Grade(g, true)
}

// textOf returns a slide's words but for the grid's labels, without spaces, so that line breaks do not matter.
func textOf(p page.Page, labels int) (text string) {
	for _, item := range p.Items {
		if line, ok := item.(page.Text); ok {
			if labels--; labels < 0 {
				text += line.Text
			}
		}
	}
	return squeezed(text)
}

func squeezed(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }

func TestEveryStepIsShownBetweenPuzzleAndSolution(t *testing.T) {
	puzzles := []engine.Puzzle{graded(t, beyond)}
	for level := engine.Beginner; level <= engine.Master; level++ {
		puzzles = append(puzzles, teach.Sample(level, false))
	}
	for _, p := range puzzles {
		d, err := New(t.Context(), model.Style{}, []engine.Puzzle{p}, false)
		if err != nil {
			t.Fatal(err)
		}
		w, wanted, grid := model.WordsOf(model.Style{}), []string{"The puzzle"}, p.Givens
		grids := []engine.Grid{grid}
		for step := range engine.Steps(p.Givens, true) {
			fills, reason, _ := strings.Cut(w.Step(step), ": ")
			said := w.Say(step.Technique.String()) + fills + "." + reason
			if step.Trial != nil {
				wrong := grid.With(engine.Fill{Cell: step.Fills[0].Cell, Symbol: step.Fills[0].Symbol.Other()})
				wanted, grids, said = append(wanted, reason), append(grids, teach.Scene{Before: wrong, Steps: step.Trial.Steps}.After()), fills
			}
			grid = grid.With(step.Fills...)
			wanted, grids = append(wanted, said), append(grids, grid)
		}
		if p.Level == engine.Beyond {
			wanted, grids = append(wanted, "No technique goes further"), append(grids, grid)
		}
		wanted, grids = append(wanted, "The solution"), append(grids, p.Solution)
		pages := slices.Collect(model.PagesOf(d))
		if len(pages) != len(wanted) {
			t.Fatalf("%v: %d slides, want %d", p.Level, len(pages), len(wanted))
		}
		for i, slide := range pages {
			if got := textOf(slide, grid.Width()+grid.Height()); !strings.Contains(got, squeezed(wanted[i])) {
				t.Errorf("%v, slide %d says %q, want %q", p.Level, i+1, got, wanted[i])
			}
			shown := slide.Items[0].(page.Grid)
			for col, row := range shown.Where(func(page.Cell) bool { return true }) {
				if cell := (engine.Cell{Row: row, Col: col}); shown.At(col, row).Symbol != grids[i].At(cell) {
					t.Fatalf("%v, slide %d is wrong at %s", p.Level, i+1, words.Cell(cell))
				}
			}
		}
	}
}

func TestTheWordiestSlidesAreTidyAndReadable(t *testing.T) {
	puzzles := []engine.Puzzle{graded(t, beyond)}
	for _, r := range []engine.Recipe{
		{Width: 4, Height: 4, Level: engine.Easy}, {Width: 7, Height: 9, Level: engine.Medium}, {Width: 14, Height: 14, Level: engine.Master},
		{Width: 40, Height: 4, Level: engine.Easy}, {Width: 4, Height: 40, Level: engine.Easy}, {Width: 30, Height: 10, Level: engine.Master},
		{Width: 24, Height: 24, Level: engine.Master}, {Width: 40, Height: 24, Level: engine.Expert},
		{Width: 40, Height: 40, Level: engine.Expert},
	} {
		p, err := engine.Generate(t.Context(), r, "slides")
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, p)
	}
	for _, p := range puzzles {
		for i, language := range model.Languages() {
			style := model.Style{Theme: "modern", Language: language, Symbols: []string{"flower-butterfly", "snowflake-tree", "discs"}[i%3]}
			s := story{stage: newStage(style, p.Givens.Width(), p.Givens.Height()), puzzle: p, ask: true}
			s.name = s.Words.Say("puzzle-title", "number", 888)
			all, seen := s.slides(), map[string]int{}
			slices.SortStableFunc(all, func(a, b slide) int { return len(b.lead+b.text) - len(a.lead+a.text) })
			for _, each := range all {
				if seen[each.title]++; seen[each.title] > 2 {
					continue
				}
				drawn := each.page()
				if fault := pagetest.Untidy(drawn, live); fault != "" {
					t.Fatalf("%v in %s: %.300s", s.frame, language, fault)
				}
				drawn.Items = slices.DeleteFunc(drawn.Items, func(item page.Item) bool {
					return item.Bounds().X < s.panel.X || item.Bounds().Y < s.panel.Y
				})
				pagetest.CheckType(t, drawn, 12, false)
			}
		}
	}
}

func TestALongTrialIsToldWholeOverSeveralSlides(t *testing.T) {
	givens, err := engine.ParseGrid(".1.......0..../....1....00.../..0.........11/.....0.0....1./...1...0..1..0/.....1.....0../" +
		"....1.0.....1./0.0.....1...../...11.1..0...1/........1..0.0/00...0......../...0........../......1..11..0/11.11.......1.")
	if err != nil {
		t.Fatal(err)
	}
	p, most := engine.Grade(givens, false), 0
	for _, language := range model.Languages() {
		s := story{stage: newStage(model.Style{Theme: "modern", Language: language}, 14, 14), puzzle: p}
		for step := range engine.Steps(p.Givens, p.Distinct) {
			if step.Trial == nil {
				continue
			}
			all, told := s.step(1, p.Givens, step), ""
			for _, part := range all[:len(all)-1] {
				told += part.text
			}
			_, reason, _ := strings.Cut(s.Words.Step(step), ":")
			if most = max(most, len(all)-1); strings.ReplaceAll(squeezed(told), "……", ",") != squeezed(reason) {
				t.Errorf("got %q, want %q", told, reason)
			}
		}
	}
	if most < 2 {
		t.Error("no trial was long")
	}
}

func TestEndlessWordingStillGivesASlide(t *testing.T) {
	style := model.Style{Text: map[string]string{"key-framed": strings.Repeat("Look here. ", 300)}}
	s := story{stage: newStage(style, 4, 4), puzzle: graded(t, ".011/1100/0110/1001")}
	if text := textOf(s.slides()[1].page(), 8); !strings.Contains(text, squeezed("A1 is a ring")) {
		t.Errorf("got %.100q", text)
	}
}

func TestWhatCannotBeShownIsRefused(t *testing.T) {
	for want, puzzles := range map[string][]engine.Puzzle{
		"no puzzle":            nil,
		"puzzle 2 has no":      {teach.Sample(engine.Easy, false), graded(t, "..../..../..../....")},
		"limit of 3000 slides": slices.Repeat([]engine.Puzzle{teach.Sample(engine.Easy, false)}, 300),
	} {
		if _, err := New(t.Context(), model.Style{}, puzzles, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
