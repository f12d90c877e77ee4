package newspaper

import (
	"io"
	"strconv"
	"strings"
	"time"

	"binarybook/books/units"
	"binarybook/layout/model"
	"binarybook/layout/preview"
)

// Show returns the run for the screen, a panel to a page.
func (k *Plan) Show(f Feed) (preview.View, error) {
	days := k.titled(f.days)
	panels := preview.Document{Label: "Panels", Pages: len(days), Width: k.plan.Width / units.MM, Height: k.plan.Height / units.MM}
	panels.WriteSVG = func(w io.Writer, index int) error {
		panel, _, _, err := k.plan.Artwork(days[index])
		if err != nil {
			return err
		}
		return model.Show(panel).WriteSVG(w, 0)
	}
	marked := map[time.Weekday]bool{}
	for i, d := range days {
		mark := preview.Mark{Label: d.Date.Format("Mon 2 Jan 2006"), Page: i}
		if weekday := d.Date.Weekday(); !marked[weekday] {
			mark.Key = "week." + strings.ToLower(d.Date.Format("Mon"))
			marked[weekday] = true
		}
		panels.Marks = append(panels.Marks, mark)
		panels.Captions = append(panels.Captions, mark.Label)
		panels.Puzzles = append(panels.Puzzles, preview.Puzzle{ID: iso(d.Date), Label: strconv.Itoa(d.Number), Page: i})
	}
	facts := []preview.Fact{
		{Label: "Days", Value: strconv.Itoa(len(days))},
		{Label: "Numbers", Value: strconv.Itoa(days[0].Number) + " to " + strconv.Itoa(days[len(days)-1].Number)},
		{Label: "Panel size", Value: units.Short(k.plan.Width, k.plan.Height)},
	}
	if before := days[0].Previous; before != nil {
		facts = append(facts, preview.Fact{Label: "Carries on from", Value: before.Date.Format("2 Jan 2006")})
	}
	return preview.View{Documents: []preview.Document{panels}, Facts: facts, Notes: k.checkSize(f.lock)}, nil
}
