package newspaper

import (
	"time"

	"binarybook/books/spec"
	"binarybook/books/units"
	"binarybook/engine"
)

// defaultWeek climbs from an easy Monday to a hard weekend, with cells of about 5.5 mm or more.
func defaultWeek(width float64, distinct, largePrint bool) map[time.Weekday]*spec.Section {
	cell := 5.5
	if largePrint {
		cell = 12.5
	}
	largest := min(14, max(6, int(width/units.MM/cell)/2*2))
	week := map[time.Weekday]*spec.Section{}
	for day, plan := range map[time.Weekday]struct {
		smaller int
		level   engine.Level
	}{
		time.Monday: {6, engine.Easy}, time.Tuesday: {4, engine.Easy}, time.Wednesday: {4, engine.Medium},
		time.Thursday: {2, engine.Medium}, time.Friday: {0, engine.Medium}, time.Saturday: {0, engine.Hard}, time.Sunday: {0, engine.Hard},
	} {
		side := max(largest-plan.smaller, min(largest, 8))
		if largest == 8 && day == time.Monday {
			side = 6
		}
		if side == 6 && !distinct { // without rule 3, hardly any 6×6 puzzle is hard
			plan.level = min(plan.level, engine.Medium)
		}
		week[day] = &spec.Section{Key: "width", Recipe: engine.Recipe{Width: side, Height: side, Level: plan.level, Distinct: distinct}}
	}
	return week
}
