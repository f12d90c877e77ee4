package newspaper

import (
	"cmp"
	"slices"
	"time"

	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/internal/problem"
)

// run is the dates that a build covers.
type run struct {
	from, to time.Time
	redo     time.Time // zero unless the locked days from it on are to be replaced
	replace  []target  // in order
}

func (r run) holds(date time.Time) bool { return !date.Before(r.from) && !date.After(r.to) }

// runOf settles the dates from the spec, the request and the days in the lock.
func runOf(c calendar, asked source.Request, l *lock.Lock) (r run, err error) {
	locked := l.Days()
	r = run{from: c.spec.Newspaper.From, to: c.spec.Newspaper.To}
	for _, flag := range []struct {
		name, text string
		into       *time.Time
	}{{"--from", asked.From, &r.from}, {"--to", asked.To, &r.to}, {"--redo-from", asked.RedoFrom, &r.redo}} {
		if flag.text == "" {
			continue
		}
		*flag.into, err = parseDate(flag.name, flag.text)
		if err != nil {
			return r, err
		}
	}
	if asked.Renumber && (asked.RedoFrom != "" || len(asked.Replace) > 0) {
		return r, problem.Misuse("renumber-with-replace")
	}
	r.replace, err = targetsOf(asked.Replace, l)
	if err := cmp.Or(err, r.checkRedo(locked)); err != nil {
		return r, err
	}
	if asked.From+asked.To == "" {
		r.moveToChanges()
	}
	if !r.redo.IsZero() && asked.To == "" && locked != nil { // every day that is replaced is made again
		r.to = later(r.to, locked[len(locked)-1].Day())
	}
	if r.from.IsZero() || r.to.IsZero() {
		return r, problem.Fault("run-without-dates").At(c.spec.Place("")).For("from")
	}
	if fault := checkRun(r.from, r.to); fault != nil {
		return r, fault
	}
	// Days between the two would be replaced and not made again, and then the lock would refuse them.
	if !r.redo.IsZero() && (r.redo.After(r.to) || c.appearsBetween(r.redo, r.from)) {
		return r, r.outside("--redo-from", r.redo)
	}
	for _, t := range r.replace {
		if date := t.date; !r.holds(date) {
			return r, r.outside("--replace", date)
		} else if !r.redo.IsZero() && !date.Before(r.redo) {
			return r, problem.Misuse("redone-already", "date", iso(date))
		}
	}
	return r, nil
}

func (r run) outside(flag string, date time.Time) error {
	return problem.Fault("outside-the-run", "flag", flag, "date", iso(date), "from", iso(r.from), "to", iso(r.to))
}

func parseDate(flag, text string) (time.Time, error) {
	date, fault := spec.ParseDate(text)
	if fault != nil {
		return date, problem.Fault("bad-date-in-flag", "flag", flag, "problem", fault)
	}
	return date, nil
}

func later(a, b time.Time) time.Time   { return slices.MaxFunc([]time.Time{a, b}, time.Time.Compare) }
func earlier(a, b time.Time) time.Time { return slices.MinFunc([]time.Time{a, b}, time.Time.Compare) }

// dayAfter returns the first locked day after a date, or the zero time.
func dayAfter(date time.Time, locked []lock.Entry) time.Time {
	if at := slices.IndexFunc(locked, func(e lock.Entry) bool { return e.Date > iso(date) }); at >= 0 {
		return locked[at].Day()
	}
	return time.Time{}
}

func lockedSpan(locked []lock.Entry) *problem.Problem {
	if locked == nil {
		return problem.Phrase("no-day-locked")
	}
	return problem.Phrase("locked-span", "from", locked[0].Date, "to", locked[len(locked)-1].Date)
}

// checkRedo refuses a date that is most likely mistyped: it would replace every day, or else start a run far away.
func (r run) checkRedo(locked []lock.Entry) error {
	switch {
	case r.redo.IsZero():
	case locked != nil && iso(r.redo) < locked[0].Date:
		return problem.Fault("redo-before-first-day", "date", iso(r.redo), "span", lockedSpan(locked))
	case !r.holds(r.redo) && (locked == nil || iso(r.redo) > locked[len(locked)-1].Date):
		return problem.Fault("redo-of-no-day", "date", iso(r.redo)).Advising(lockedSpan(locked))
	}
	return nil
}

// moveToChanges takes the run to the days that are replaced, if they are of another run than the spec's.
func (r *run) moveToChanges() {
	if !r.redo.IsZero() && !r.holds(r.redo) {
		r.from = r.redo
	}
	if r.replace == nil {
		return
	}
	first, last := r.replace[0].date, r.replace[len(r.replace)-1].date
	switch {
	case r.holds(first) && r.holds(last):
	case r.redo.IsZero():
		r.from, r.to = first, last
	case first.Before(r.from):
		r.from = first
	}
}
