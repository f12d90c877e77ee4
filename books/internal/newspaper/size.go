package newspaper

import (
	"fmt"
	"math"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/lock"
	"binarybook/books/internal/units"
)

// rememberSize locks the panel's size, and warns if it may no longer fit the slot that the last run's did.
func (k *Plan) rememberSize(l *lock.Lock) (notes []string) {
	s := k.calendar.spec
	millimetres := func(points float64) float64 { return math.Round(points/units.MM*10) / 10 }
	now := lock.Panel{Edition: s.Edition, Width: millimetres(k.plan.Width), Height: millimetres(k.plan.Height)}
	before := l.RememberPanel(now)
	if before == now || s.Newspaper.Height > 0 {
		return nil
	}
	keep := fmt.Sprintf("height: %gmm", before.Height)
	if before.Width != now.Width {
		keep = fmt.Sprintf("width: %gmm and %s", before.Width, keep)
	}
	warning := diag.Warning(s.Place("height"),
		fmt.Sprintf("the panel is now %g × %g mm, and in the last run it was %g × %g mm", now.Width, now.Height, before.Width, before.Height),
		"to keep the old size, set "+keep+"; or else have the slot on the page changed")
	if s.Edition != "" {
		warning = warning.InEdition(s.Edition)
	}
	return []string{warning.Error()}
}
