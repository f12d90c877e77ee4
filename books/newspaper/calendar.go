package newspaper

import (
	"slices"
	"time"

	"binarybook/books/inputs"
	"binarybook/books/spec"
	"binarybook/internal/problem"
)

// calendar says on which days a newspaper appears, and with what puzzle.
type calendar struct {
	spec *spec.Spec
	week map[time.Weekday]*spec.Section
	past history // nil where the lock is not at hand
}

func calendarOf(in *inputs.Inputs) calendar {
	c := calendar{spec: in.Spec, week: map[time.Weekday]*spec.Section{}}
	for _, day := range in.Sections {
		c.week[day.Day.Weekday] = day
	}
	return c
}

// puzzlesOn returns what the spec says of a date's puzzles, or nil if its weekday is not in the week.
func (c calendar) puzzlesOn(date time.Time) []*spec.Section {
	if day := c.week[date.Weekday()]; day != nil {
		return spec.Unmixed(day)
	}
	return nil
}

func (c calendar) waitsAWeek(date time.Time) bool {
	day := c.week[date.Weekday()]
	return day != nil && day.Day.NextWeek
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
