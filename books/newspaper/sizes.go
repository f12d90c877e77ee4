package newspaper

import (
	"math"
	"slices"

	"binarybook/books/lock"
	"binarybook/books/units"
	"binarybook/internal/problem"
	layout "binarybook/layout/newspaper"
)

// This file keeps the panels' sizes from changing unnoticed.

// usualSize is that of the days without a slot of their own, or else that of the first day.
func (k *Plan) usualSize() (width, height float64) {
	at := max(0, slices.IndexFunc(k.plan.Week, func(day layout.WeekdayPlan) bool { return !day.OwnSlot }))
	return k.plan.Week[at].W, k.plan.Week[at].H
}

// sizes returns each weekday's size as the lock keeps it.
func (k *Plan) sizes() (sizes []lock.Panel) {
	millimetres := func(points float64) float64 { return math.Round(points/units.MM*10) / 10 }
	for i, day := range k.plan.Week {
		size := lock.Panel{Edition: k.calendar.spec.Edition, Width: millimetres(day.W), Height: millimetres(day.H)}
		if day.OwnSlot {
			size.Day = k.days[i].Day.Weekday.String()
		}
		sizes = append(sizes, size)
	}
	return sizes
}

// checkSize warns if a panel may no longer fit the slot that the last run's did.
func (k *Plan) checkSize(l *lock.Lock) (warnings problem.List) {
	s, sizes := k.calendar.spec, k.sizes()
	for i, now := range sizes {
		before := l.PanelBefore(now)
		if before == now || s.Newspaper.Height+k.days[i].Day.Height > 0 || slices.Contains(sizes[:i], now) {
			continue
		}
		keep, key := problem.Phrase("keep-panel-height", "height", before.Height), "height"
		if before.Width != now.Width {
			keep = problem.Phrase("keep-panel-size", "width", before.Width, "height", before.Height)
		}
		if now.Day != "" {
			key = k.days[i].Key + ".height"
		}
		warning := problem.Warning("panel-size-changed",
			"width", now.Width, "height", now.Height, "old-width", before.Width, "old-height", before.Height, "keep", keep)
		warnings.Add(warning.At(s.Place(key)).InEdition(s.Edition))
	}
	return warnings
}
