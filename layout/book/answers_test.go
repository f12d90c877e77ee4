package book

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/pagetest"
	"binarybook/layout/theme"
)

func squares(side, count int) model.Section {
	return model.Section{Width: side, Height: side, Level: engine.Easy, Count: count}
}

// answerPages is what the drawn pages of a book's answers show.
type answerPages struct {
	grids     [][]page.Grid
	texts     [][]string
	leastCell float64
}

// drawnAnswers reads the pages of answers, and fails unless each puzzle's solution stands under its number, in order.
func drawnAnswers(t *testing.T, b Book) (drawn answerPages) {
	t.Helper()
	plan, faults := NewPlan(b)
	if plan == nil {
		t.Fatalf("%+v", faults)
	}
	puzzles := pagetest.PuzzlesFor(t, b.Sections)
	drawn.leastCell = math.Inf(1)
	next := 0
	for number := plan.Places[0].AnswerPage; number <= plan.Pages; number++ {
		sheet := plan.drawPage(number, filling{puzzles: puzzles})
		if fault := pagetest.Untidy(sheet, model.Live(b.Paper, plan.Margins, number)); fault != "" {
			t.Fatalf("page %d: %.900s", number, fault)
		}
		grids := gridsOn(sheet)
		for i, g := range grids {
			want := page.WithGivens(puzzles[next].Solution, puzzles[next].Givens)
			if fmt.Sprint(g.Cells) != fmt.Sprint(want) || !numbered(sheet, g, next+1) || plan.Places[next].AnswerPage != number {
				t.Fatalf("grid %d of page %d is not answer %d", i+1, number, next+1)
			}
			if i > 0 && g.Y < grids[i-1].Bounds().Bottom() && g.X-grids[i-1].Bounds().Right() < 4*mm {
				t.Errorf("answer %d does not stand a cell to the right of the one before", next+1)
			}
			drawn.leastCell = min(drawn.leastCell, g.Cell)
			next++
		}
		if len(grids) > 0 {
			drawn.grids, drawn.texts = append(drawn.grids, grids), append(drawn.texts, textsOn(sheet))
		}
	}
	if next != len(puzzles) {
		t.Fatalf("%d puzzles have %d answers", len(puzzles), next)
	}
	return drawn
}

func numbered(sheet page.Page, g page.Grid, number int) bool {
	return slices.ContainsFunc(sheet.Items, func(item page.Item) bool {
		text, ok := item.(page.Text)
		return ok && text.Text == strconv.Itoa(number) && math.Abs(text.Bounds().X-g.X) < 2*mm && math.Abs(text.Bounds().Bottom()-g.Y) < 3*mm
	})
}

func textsOn(sheet page.Page) (texts []string) {
	for _, item := range sheet.Items {
		if text, ok := item.(page.Text); ok {
			texts = append(texts, strings.ToLower(text.Text))
		}
	}
	return texts
}

func TestThreeHundredAnswersTake38Pages(t *testing.T) {
	drawn := drawnAnswers(t, Book{
		Style: model.Style{Theme: "modern"}, Paper: usualPapers["6x9"], Front: []string{"title"}, Back: []string{"answers"},
		Sections: []model.Section{
			squares(6, 24), squares(8, 48), squares(10, 72), squares(10, 48), squares(12, 48), squares(14, 40), squares(14, 20),
		},
	})
	if len(drawn.grids) > 38 || drawn.leastCell < 4*mm {
		t.Errorf("they take %d pages, with cells from %.2f mm", len(drawn.grids), drawn.leastCell/mm)
	}
	// A page that holds twelve 8×8 or six 12×12 at 4 mm holds as many at 4.6 mm.
	for _, number := range []int{50, 200} {
		if g := slices.Concat(drawn.grids...)[number-1]; g.Cell < 4.6*mm {
			t.Errorf("a %d×%d answer has cells of %.2f mm", g.Cols, g.Rows, g.Cell/mm)
		}
	}
}

func TestEveryThemeKeepsItsLeastAnswerCellAndSaysWhichAnswersAPageHas(t *testing.T) {
	for _, name := range theme.Names() {
		for _, size := range []string{"6x9", "a4"} {
			t.Run(name+"-"+size, func(t *testing.T) {
				drawn := drawnAnswers(t, Book{
					Style: model.Style{Theme: name}, Paper: usualPapers[size], Back: []string{"answers"},
					Sections: []model.Section{squares(6, 31), {Width: 7, Height: 9, Level: engine.Medium, Count: 17}, squares(10, 61)},
				})
				least := 4 * mm
				if name == "clear" {
					least = 5.5 * mm
				}
				if drawn.leastCell < least {
					t.Errorf("the least cell is %.2f mm", drawn.leastCell/mm)
				}
				before := len(drawn.grids[0])
				for i, grids := range drawn.grids[1:] {
					if want := fmt.Sprintf("answers %d–%d", before+1, before+len(grids)); !slices.Contains(drawn.texts[i+1], want) {
						t.Errorf("no %q in %q", want, drawn.texts[i+1])
					}
					before += len(grids)
				}
			})
		}
	}
}

func TestAnswersHaveHeadingsOnlyWhereThoseCostNoPage(t *testing.T) {
	for _, c := range []struct {
		sections int
		headed   bool
	}{{2, true}, {12, false}} {
		b := Book{Style: model.Style{Theme: "modern"}, Paper: usualPapers["a4"], Back: []string{"answers"}}
		for i := range c.sections {
			b.Sections = append(b.Sections, squares(6+2*(i%2), 1))
		}
		drawn := drawnAnswers(t, b)
		if len(drawn.grids) != 1 || slices.Contains(drawn.texts[0], "easy 8×8") != c.headed || drawn.leastCell < 5*mm {
			t.Errorf("%d sections: cells from %.1f mm on pages with %q", c.sections, drawn.leastCell/mm, drawn.texts)
		}
	}
}

func TestAnswersDoNotShrinkABookBelowItsPrintersLeast(t *testing.T) {
	b := Book{Paper: usualPapers["6x9"], Back: []string{"answers"}, Sections: []model.Section{squares(14, 18)}}
	if drawn := drawnAnswers(t, b); len(drawn.grids) < 5 { // three would hold them, and KDP binds 24 pages or more
		t.Errorf("they take %d pages", len(drawn.grids))
	}
}

func TestAnAnswerTooWideFor4mmTakesThePagesWidth(t *testing.T) {
	b := Book{Paper: model.Paper{Width: 125 * mm, Height: 200 * mm}, Back: []string{"answers"}}
	b.Sections = []model.Section{{Width: 28, Height: 20, Level: engine.Easy, Count: 2}}
	if cell := drawnAnswers(t, b).leastCell; cell < 3.6*mm || cell >= 4*mm {
		t.Errorf("its cells are %.2f mm", cell/mm)
	}
}
