package newspaper

import (
	"io"
	"strconv"

	"binarybook/books/lock"
	"binarybook/books/units"
	"binarybook/internal/problem"
	"binarybook/layout/model"
	"binarybook/layout/preview"
	"binarybook/layout/words"
)

// Show returns the run for the screen, a panel to a page.
func (k *Plan) Show(f Feed, said problem.Catalogue) (preview.View, error) {
	days, err := k.panels(f.days)
	if err != nil {
		return preview.View{}, err
	}
	width, height := k.usualSize()
	panels := preview.Document{Pages: len(days), Width: width / units.MM, Height: height / units.MM}
	panels.Label = said.Message(problem.Phrase("shown-panels"))
	panels.WriteSVG = func(w io.Writer, index int) error { return model.Show(days[index].Artwork()).WriteSVG(w, 0) }
	for i, d := range days {
		mark := preview.Mark{Label: said.Message(problem.Phrase("shown-day", "date", d.Date)), Page: i}
		if day := k.calendar.week[d.Date.Weekday()]; day != nil && k.calendar.spec.Has("week") {
			mark.Key = day.Key
		}
		panels.Marks = append(panels.Marks, mark)
		panels.Captions = append(panels.Captions, words.Facts(mark.Label, d.Totals()))
		panels.Sizes = append(panels.Sizes, [2]float64{d.W / units.MM, d.H / units.MM})
		for part := range d.Parts {
			letter := d.Letter(part)
			panels.Puzzles = append(panels.Puzzles, preview.Puzzle{ID: iso(d.Date) + letter, Label: strconv.Itoa(d.Number) + letter, Page: i})
		}
	}
	facts := problem.List{
		problem.Phrase("fact-days", "count", len(days)),
		problem.Phrase("fact-numbers", "first", days[0].Number, "last", days[len(days)-1].Number),
		problem.Phrase("fact-panel-size", "size", units.Short(width, height)),
	}
	if before := f.lock.Find(lock.Key{Date: iso(days[0].Date)}).Previous; before != "" {
		facts.Add(problem.Phrase("fact-carries-on", "date", before))
	}
	return preview.View{Documents: []preview.Document{panels}, Facts: preview.Facts(said, facts), Notes: k.checkSize(f.lock)}, nil
}
