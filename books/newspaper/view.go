package newspaper

import (
	"io"
	"strconv"
	"strings"
	"time"

	"binarybook/books/lock"
	"binarybook/books/units"
	"binarybook/layout/model"
	"binarybook/layout/preview"
	"binarybook/layout/words"
)

// Show returns the run for the screen, a panel to a page.
func (k *Plan) Show(f Feed) (preview.View, error) {
	days, err := k.panels(f.days)
	if err != nil {
		return preview.View{}, err
	}
	width, height := k.usualSize()
	panels := preview.Document{Label: "Panels", Pages: len(days), Width: width / units.MM, Height: height / units.MM}
	panels.WriteSVG = func(w io.Writer, index int) error { return model.Show(days[index].Artwork()).WriteSVG(w, 0) }
	marked := map[time.Weekday]bool{}
	for i, d := range days {
		mark := preview.Mark{Label: d.Date.Format("Mon 2 Jan 2006"), Page: i}
		if weekday := d.Date.Weekday(); !marked[weekday] {
			mark.Key = "week." + strings.ToLower(d.Date.Format("Mon"))
			marked[weekday] = true
		}
		panels.Marks = append(panels.Marks, mark)
		panels.Captions = append(panels.Captions, words.Facts(mark.Label, d.Totals()))
		panels.Sizes = append(panels.Sizes, [2]float64{d.W / units.MM, d.H / units.MM})
		for part := range d.Parts {
			letter := d.Letter(part)
			panels.Puzzles = append(panels.Puzzles, preview.Puzzle{ID: iso(d.Date) + letter, Label: strconv.Itoa(d.Number) + letter, Page: i})
		}
	}
	facts := []preview.Fact{
		{Label: "Days", Value: strconv.Itoa(len(days))},
		{Label: "Numbers", Value: strconv.Itoa(days[0].Number) + " to " + strconv.Itoa(days[len(days)-1].Number)},
		{Label: "Panel size", Value: units.Short(width, height)},
	}
	if before := f.lock.Find(lock.Key{Date: iso(days[0].Date)}).Previous; before != "" {
		facts = append(facts, preview.Fact{Label: "Carries on from", Value: lock.Key{Date: before}.Day().Format("2 Jan 2006")})
	}
	return preview.View{Documents: []preview.Document{panels}, Facts: facts, Notes: k.checkSize(f.lock)}, nil
}
