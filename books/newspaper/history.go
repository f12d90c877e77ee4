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
	if before == nil {
		before = guessHistory(l.Days())
	}
	days := weekdayNames(func(day time.Weekday) bool { return c.week[day] != nil })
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

// guessHistory is for a lock that records no week. A weekday is taken to hold from its first puzzle to its last,
// and on to either end of the lock if that is near enough for a holiday to explain it.
func guessHistory(locked []lock.Entry) (h history) {
	const fortnight = 14
	first, last := map[time.Weekday]time.Time{}, map[time.Weekday]time.Time{}
	for _, e := range locked {
		date := dateOf(e.Date)
		if first[date.Weekday()].IsZero() {
			first[date.Weekday()] = date
		}
		last[date.Weekday()] = date
	}
	for _, e := range locked {
		begunBy := later(dateOf(e.Date), dateOf(locked[0].Date).AddDate(0, 0, fortnight))
		goingOn := earlier(dateOf(e.Date), dateOf(locked[len(locked)-1].Date).AddDate(0, 0, -fortnight))
		days := weekdayNames(func(day time.Weekday) bool { return !first[day].After(begunBy) && !last[day].Before(goingOn) })
		if !h.endsWith(days) {
			h = append(h, lock.Week{From: e.Date, Days: days})
		}
	}
	return h
}

func weekdayNames(has func(time.Weekday) bool) (names []string) {
	for day := time.Sunday; day <= time.Saturday; day++ {
		if has(day) {
			names = append(names, day.String())
		}
	}
	return names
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
