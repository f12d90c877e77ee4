package newspaper

import (
	"slices"
	"time"

	"binarybook/books/lock"
	"binarybook/books/source"
)

// history is the weekdays on which a newspaper has appeared over time. The last of its weeks is the spec's.
type history []lock.Week

// historyOf adds the spec's week to those in the lock. A changed week starts with the run. One that the lock
// knows already keeps its start, so that a later correction in an earlier month leaves that month's weekdays alone.
func historyOf(l *lock.Lock, c calendar, r run, asked source.Request) history {
	before := history(l.Weeks())
	days := lock.Weekdays(func(day time.Weekday) bool { return c.week[day] != nil })
	start := r.from
	if !r.redo.IsZero() {
		start = r.redo
	}
	takenBack := !r.redo.IsZero() || asked.Renumber && asked.From != ""
	if before.endsWith(days) && !takenBack {
		return before
	}
	before = slices.DeleteFunc(before, func(w lock.Week) bool { return w.From >= iso(start) })
	if before.endsWith(days) {
		return before
	}
	return append(before, lock.Week{From: iso(start), Days: days})
}

func (h history) endsWith(days []string) bool {
	return len(h) > 0 && slices.Equal(h[len(h)-1].Days, days)
}

// has reports whether a date's weekday is in the week that holds then. The first week also holds before its start.
func (h history) has(date time.Time) bool {
	week := h[0]
	for _, next := range h[1:] {
		if next.From <= iso(date) {
			week = next
		}
	}
	return slices.Contains(week.Days, date.Weekday().String())
}
