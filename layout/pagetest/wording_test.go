package pagetest_test

import (
	"io"
	"testing"

	"binarybook/engine"
	"binarybook/layout/book"
	"binarybook/layout/model"
	"binarybook/layout/newspaper"
	"binarybook/layout/page"
	"binarybook/layout/pagetest"
	"binarybook/layout/teach"
	"binarybook/layout/worksheet"
)

func TestAnyWordingMayBeEmptiedOrIsRefused(t *testing.T) {
	text := map[string]string{}
	sections := []model.Section{{Width: 6, Height: 6, Level: engine.Easy, Count: 1}, {Width: 6, Height: 6, Level: engine.Master, Count: 1}}
	for _, key := range model.TextKeys() {
		if text[key] = ""; model.CheckText(model.Style{Text: text}, map[string]string{}).Stops() {
			delete(text, key)
		}
	}
	style, puzzles := model.Style{Text: text, Counts: true}, pagetest.PuzzlesFor(t, sections)
	for _, paper := range []model.Paper{{}, {Width: 148 * page.MM, Height: 210 * page.MM}} {
		volume, faults := book.NewPlan(book.Book{Style: style, Paper: paper, Distinct: true, Sections: sections,
			Hints: pagetest.HintsFor(puzzles),
			Front: []string{"title", "copyright", "contents", "rules", "tips", "example"}, Back: []string{"hints", "answers"}})
		sheet, _ := worksheet.NewPlan(worksheet.Worksheet{Style: style, Paper: paper, Distinct: true,
			Sections: sections, Practise: []engine.Technique{engine.Gap}})
		daily, _ := newspaper.NewPlan(newspaper.Newspaper{Style: style, Distinct: true, Width: 85 * page.MM, Week: weekOf(sections)})
		if volume == nil || sheet == nil || daily == nil || len(text) < 100 {
			t.Fatalf("%d keys emptied: %v", len(text), faults)
		}
		class, key, _ := worksheet.Class{Sheets: []worksheet.Sheet{{Version: 1, Puzzles: puzzles}}, Plans: []*worksheet.Plan{sheet}}.Fill()
		interior, _ := volume.Fill(puzzles, teach.Gallery{})
		day := newspaper.Day{Parts: []newspaper.Part{{Puzzle: puzzles[0]}},
			Solves: []newspaper.Day{{Parts: []newspaper.Part{{Puzzle: puzzles[1]}}}}}
		panel, _ := daily.Set(day)
		for _, d := range []*model.Document{interior, class, key, daily.Proof([]newspaper.Panel{panel})} {
			if err := d.WritePDF(t.Context(), io.Discard, nil); err != nil {
				t.Error(err)
			}
		}
	}
}
