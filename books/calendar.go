package books

import (
	"fmt"
	"slices"
	"time"

	"binarybook/books/internal/spec"
)

func iso(date time.Time) string { return date.Format(time.DateOnly) }

// dateOf reads a date that the lock has checked.
func dateOf(text string) time.Time {
	date, _ := time.Parse(time.DateOnly, text)
	return date
}

func datesFrom(first, last time.Time) (dates []time.Time) {
	for d := first; !d.After(last); d = d.AddDate(0, 0, 1) {
		dates = append(dates, d)
	}
	return dates
}

func checkRun(from, to time.Time) (problem, fix string) {
	switch {
	case to.Before(from):
		return fmt.Sprintf("the run ends on %s, before it starts on %s", iso(to), iso(from)), "give both dates, the earlier one as from"
	case !to.Before(from.AddDate(0, 0, spec.MostDays)):
		return fmt.Sprintf("the run from %s to %s is longer than the limit of %d days", iso(from), iso(to), spec.MostDays), "make it in several runs"
	}
	return "", ""
}

func skipped(s *spec.Spec, date time.Time) bool { return slices.ContainsFunc(s.Skip, date.Equal) }

func appears(s *spec.Spec, date time.Time) bool {
	return s.Week[date.Weekday()] != nil && !skipped(s, date)
}

// appearsBetween reports whether there is a publishing day from first up to, but not including, end.
func appearsBetween(s *spec.Spec, first, end time.Time) bool {
	for date := first; date.Before(end); date = date.AddDate(0, 0, 1) {
		if appears(s, date) {
			return true
		}
	}
	return false
}
