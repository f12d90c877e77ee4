package newspaper

import (
	"fmt"
	"math"

	"binarybook/books/diag"
	"binarybook/books/lock"
	"binarybook/books/units"
	"binarybook/internal/problem"
)

// panel returns the panel's size as the lock keeps it.
func (k *Plan) panel() lock.Panel {
	millimetres := func(points float64) float64 { return math.Round(points/units.MM*10) / 10 }
	return lock.Panel{Edition: k.calendar.spec.Edition, Width: millimetres(k.plan.Width), Height: millimetres(k.plan.Height)}
}

// checkSize warns if the panel may no longer fit the slot that the last run's did.
func (k *Plan) checkSize(l *lock.Lock) problem.List {
	s, now := k.calendar.spec, k.panel()
	before := l.PanelBefore(now)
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
	return problem.List{warning.InEdition(s.Edition)}
}
