package newspaper

import (
	"slices"

	"binarybook/books/lock"
	layout "binarybook/layout/newspaper"
)

// This file reads a day from the lock as its panel shows it.

func isPrize(e *lock.Entry) bool { return e.Puzzle.Total() > 0 }

// dayIn returns a locked day with those whose solutions it prints, or the zero day. It has no titles.
func dayIn(l *lock.Lock, date string) layout.Day {
	alone := func(date string) (d layout.Day) {
		for _, e := range l.Parts(date) {
			d.Date, d.Number, d.Parts = e.Day(), e.Number, append(d.Parts, layout.Part{Puzzle: e.Puzzle, Prize: isPrize(e)})
			d.Held, d.PutOff = e.Held, lock.Key{Date: e.Until}.Day()
		}
		return d
	}
	d := alone(date)
	if d.Parts != nil {
		for _, solved := range l.Find(lock.Key{Date: date}).Solved() {
			d.Solves = append(d.Solves, alone(solved))
		}
	}
	return d
}

func samePanel(a, b layout.Day) bool {
	same := func(a, b layout.Day) bool {
		return a.Number == b.Number && a.Date.Equal(b.Date) && slices.Equal(a.Parts, b.Parts)
	}
	return same(a, b) && a.PutOff.Equal(b.PutOff) && slices.EqualFunc(a.Solves, b.Solves, same)
}

// ChangedDays returns the dates whose panels differ from one lock to the next, or have gone.
func ChangedDays(was, now *lock.Lock) (dates []string) {
	for _, e := range was.Days() {
		if !samePanel(dayIn(was, e.Date), dayIn(now, e.Date)) {
			dates = append(dates, e.Date)
		}
	}
	return dates
}

// solverOf returns the day that prints a date's solutions, or the zero entry.
func solverOf(date string, locked []lock.Entry) lock.Entry {
	if at := slices.IndexFunc(locked, func(e lock.Entry) bool { return slices.Contains(e.Solved(), date) }); at >= 0 {
		return locked[at]
	}
	return lock.Entry{}
}
