package newspaper

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"binarybook/books/diag"
	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/internal/problem"
)

// run is the dates that a build covers.
type run struct {
	from, to time.Time
	redo     time.Time   // zero unless the locked days from it on are to be replaced
	replace  []time.Time // single days, in order
}

func (r run) holds(date time.Time) bool { return !date.Before(r.from) && !date.After(r.to) }

// runOf settles the dates from the spec, the request and the days in the lock.
func runOf(c calendar, asked source.Request, locked []lock.Entry) (r run, err error) {
	r = run{from: c.spec.Newspaper.From, to: c.spec.Newspaper.To}
	for _, flag := range []struct {
		name, text string
		into       *time.Time
	}{{"--from", asked.From, &r.from}, {"--to", asked.To, &r.to}, {"--redo-from", asked.RedoFrom, &r.redo}} {
		if flag.text != "" {
			if *flag.into, err = parseDate(flag.name, flag.text); err != nil {
				return r, err
			}
		}
	}
	if asked.Renumber && (asked.RedoFrom != "" || len(asked.Replace) > 0) {
		return r, diag.WrongOption("--renumber keeps the puzzles, so it does not go with --replace or --redo-from",
			"build with --renumber first, and then with the other")
	}
	if r.replace, err = daysToReplace(asked.Replace, locked); err != nil {
		return r, err
	}
	if err := r.checkRedo(locked); err != nil {
		return r, err
	}
	if asked.From+asked.To == "" {
		r.moveToChanges()
	}
	if !r.redo.IsZero() && asked.To == "" && locked != nil { // every day that is replaced is made again
		r.to = later(r.to, dateOf(locked[len(locked)-1].Date))
	}
	if r.from.IsZero() || r.to.IsZero() {
		return r, diag.At(c.spec.Place(""), "the run needs a first and a last date",
			"add lines such as from: 2027-01-04 and to: 2027-01-31, or use --from and --to")
	}
	if trouble, fix := checkRun(r.from, r.to); trouble != "" {
		return r, diag.At(problem.Place{}, trouble, fix)
	}
	// Days between the two would be replaced and not made again, and then the lock would refuse them.
	if !r.redo.IsZero() && (r.redo.After(r.to) || c.appearsBetween(r.redo, r.from)) {
		return r, r.outside("--redo-from", r.redo)
	}
	for _, date := range r.replace {
		if !r.holds(date) {
			return r, r.outside("--replace", date)
		} else if !r.redo.IsZero() && !date.Before(r.redo) {
			return r, diag.WrongOption(fmt.Sprintf("--redo-from replaces %s already", iso(date)), "leave --replace out")
		}
	}
	return r, nil
}

func (r run) outside(flag string, date time.Time) error {
	return diag.At(problem.Place{}, fmt.Sprintf("%s %s lies outside the run from %s to %s", flag, iso(date), iso(r.from), iso(r.to)),
		"set --from and --to so that the run takes in that day")
}

func parseDate(flag, text string) (time.Time, error) {
	date, trouble, fix := spec.ParseDate(text)
	if trouble != "" {
		return date, diag.At(problem.Place{}, fmt.Sprintf("%s: %s", flag, trouble), fix)
	}
	return date, nil
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

func earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

// dayAfter returns the first locked day after a date, or the zero time.
func dayAfter(date time.Time, locked []lock.Entry) time.Time {
	if at := slices.IndexFunc(locked, func(e lock.Entry) bool { return e.Date > iso(date) }); at >= 0 {
		return dateOf(locked[at].Date)
	}
	return time.Time{}
}

// daysToReplace reads dates, or the numbers that the panels print.
func daysToReplace(typed []string, locked []lock.Entry) (dates []time.Time, err error) {
	for _, text := range typed {
		var date time.Time
		number, notNumber := strconv.Atoi(strings.TrimSpace(text))
		if notNumber != nil {
			if date, err = parseDate("--replace", strings.TrimSpace(text)); err != nil {
				return nil, err
			}
		}
		at := slices.IndexFunc(locked, func(e lock.Entry) bool { return e.Number == number || e.Date == iso(date) })
		if at < 0 {
			return nil, diag.At(problem.Place{}, fmt.Sprintf("--replace: the lock has no puzzle for %s", diag.Clip(text)), lockedSpan(locked))
		}
		dates = append(dates, dateOf(locked[at].Date))
	}
	slices.SortFunc(dates, time.Time.Compare)
	return slices.CompactFunc(dates, time.Time.Equal), nil
}

func lockedSpan(locked []lock.Entry) string {
	if locked == nil {
		return "no day is locked yet, so leave the option out"
	}
	return fmt.Sprintf("check the date and its year: the locked days run from %s to %s", locked[0].Date, locked[len(locked)-1].Date)
}

// checkRedo refuses a date that is most likely mistyped: it would replace every day, or else start a run far away.
func (r run) checkRedo(locked []lock.Entry) error {
	switch {
	case r.redo.IsZero():
	case locked != nil && iso(r.redo) < locked[0].Date:
		return diag.At(problem.Place{}, fmt.Sprintf("--redo-from %s is before the first locked day", iso(r.redo)),
			lockedSpan(locked)+"; to replace them all, give the first")
	case !r.holds(r.redo) && (locked == nil || iso(r.redo) > locked[len(locked)-1].Date):
		return diag.At(problem.Place{}, fmt.Sprintf("--redo-from %s is no day of the lock or of the run", iso(r.redo)), lockedSpan(locked))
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
	first, last := r.replace[0], r.replace[len(r.replace)-1]
	switch {
	case r.holds(first) && r.holds(last):
	case r.redo.IsZero():
		r.from, r.to = first, last
	case first.Before(r.from):
		r.from = first
	}
}
