package layout

import (
	"io"
	"testing"

	"binarybook/engine"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/page"
	"binarybook/layout/internal/pagetest"
)

func TestAnyWordingMayBeEmptiedOrIsRefused(t *testing.T) {
	text := map[string]string{}
	sections := []Section{{Width: 6, Height: 6, Level: engine.Easy, Count: 1}, {Width: 6, Height: 6, Level: engine.Master, Count: 1}}
	for _, key := range TextKeys() {
		if text[key] = ""; model.CheckText(Style{Text: text}, map[string]string{}).Fatal() {
			delete(text, key)
		}
	}
	style, puzzles := Style{Text: text, Counts: true}, pagetest.PuzzlesFor(t, sections)
	for _, paper := range []Paper{{}, {Width: 148 * page.MM, Height: 210 * page.MM}} {
		book, faults := PlanBook(Book{Style: style, Paper: paper, Distinct: true, Sections: sections,
			Front: []string{"title", "copyright", "contents", "rules", "tips", "example"}, Back: []string{"hints", "answers"}})
		sheet, _ := PlanWorksheet(Worksheet{Style: style, Paper: paper, Distinct: true,
			Sections: sections, Practise: []engine.Technique{engine.Gap}})
		daily, _ := PlanNewspaper(Newspaper{Style: style, Distinct: true, Width: 85 * page.MM, Week: sections})
		if book == nil || sheet == nil || daily == nil || len(text) < 100 {
			t.Fatalf("%d keys emptied: %v", len(text), faults)
		}
		class, key, _ := sheet.Fill([]Sheet{{Version: 1, Puzzles: puzzles}})
		interior, _ := book.Fill(puzzles, Gallery{})
		for _, d := range []*Document{interior, class, key, daily.Proof([]Day{{Puzzle: puzzles[0], Previous: &Day{Puzzle: puzzles[1]}}})} {
			if err := d.WritePDF(t.Context(), io.Discard); err != nil {
				t.Error(err)
			}
		}
	}
}
