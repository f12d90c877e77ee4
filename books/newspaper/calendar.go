package newspaper

import (
	"cmp"
	"slices"
	"time"

	"binarybook/books/spec"
	"binarybook/books/units"
	"binarybook/engine"
	"binarybook/internal/problem"
)

// calendar says on which days a newspaper appears, and with what puzzle.
type calendar struct {
	spec *spec.Spec
	week map[time.Weekday]*spec.Section // the spec's, or else the default
	past history                        // nil where the lock is not at hand
}

func calendarOf(s *spec.Spec) calendar {
	if s.Has("week") {
		return calendar{spec: s, week: s.Newspaper.Week}
	}
	main := cmp.Or(s.Main, s) // an edition's own width must not change its puzzles
	return calendar{spec: s, week: defaultWeek(main.Newspaper.Width, main.Distinct, main.Style.LargePrint)}
}

func iso(date time.Time) string { return date.Format(time.DateOnly) }

func datesFrom(first, last time.Time) (dates []time.Time) {
	for d := first; !d.After(last); d = d.AddDate(0, 0, 1) {
		dates = append(dates, d)
	}
	return dates
}

func checkRun(from, to time.Time) *problem.Problem {
	switch {
	case to.Before(from):
		return problem.Fault("run-ends-before-start", "from", iso(from), "to", iso(to))
	case !to.Before(from.AddDate(0, 0, spec.MostDays)):
		return problem.Fault("run-too-long", "from", iso(from), "to", iso(to), "limit", spec.MostDays)
	}
	return nil
}

func (c calendar) skipped(date time.Time) bool {
	return slices.ContainsFunc(c.spec.Newspaper.Skip, func(h spec.Holiday) bool { return h.Holds(date) })
}

func (c calendar) skippedByDate(date time.Time) bool {
	return slices.ContainsFunc(c.spec.Newspaper.Skip, func(h spec.Holiday) bool { return !h.Yearly && h.Holds(date) })
}

// appears reports whether a date is one to make a puzzle for.
func (c calendar) appears(date time.Time) bool {
	return c.week[date.Weekday()] != nil && !c.skipped(date) && (c.past == nil || c.past.has(date))
}

// appearsBetween reports whether there is a publishing day from first up to, but not including, end.
func (c calendar) appearsBetween(first, end time.Time) bool {
	for date := first; date.Before(end); date = date.AddDate(0, 0, 1) {
		if c.appears(date) {
			return true
		}
	}
	return false
}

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
