package newspaper

import (
	"math"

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
	keep := problem.Phrase("keep-panel-height", "height", before.Height)
	if before.Width != now.Width {
		keep = problem.Phrase("keep-panel-size", "width", before.Width, "height", before.Height)
	}
	warning := problem.Warning("panel-size-changed",
		"width", now.Width, "height", now.Height, "old-width", before.Width, "old-height", before.Height, "keep", keep)
	return problem.List{warning.At(s.Place("height")).InEdition(s.Edition)}
}
