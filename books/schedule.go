package books

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/lock"
	"binarybook/books/internal/spec"
	"binarybook/books/internal/supply"
	"binarybook/engine"
	"binarybook/layout"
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

func (k newspaper) appears(date time.Time) bool {
	return k.spec.Week[date.Weekday()] != nil && !slices.ContainsFunc(k.spec.Skip, date.Equal)
}

// run is the dates that a build is asked for. Redo is zero unless locked days are to be replaced.
type run struct{ from, to, redo time.Time }

func (k newspaper) runOf(b *build) (run, error) {
	r := run{from: k.spec.From, to: k.spec.To}
	for _, flag := range []struct {
		name, text string
		into       *time.Time
	}{{"--from", b.From, &r.from}, {"--to", b.To, &r.to}, {"--redo-from", b.RedoFrom, &r.redo}} {
		if flag.text != "" {
			date, problem, fix := spec.ParseDate(flag.text)
			if problem != "" {
				return r, diag.At(diag.Place{}, fix, "%s: %s", flag.name, problem)
			}
			*flag.into = date
		}
	}
	if !r.redo.IsZero() && b.From+b.To == "" && (r.redo.Before(r.from) || r.redo.After(r.to)) { // the day is of another run than the spec's
		if r.from = r.redo; r.to.Before(r.redo) {
			r.to = r.redo
		}
		for key := range b.locked.byPlace {
			if dateOf(key.Date).After(r.to) {
				r.to = dateOf(key.Date)
			}
		}
	}
	if r.from.IsZero() || r.to.IsZero() {
		return r, b.problemAt("", "add lines such as from: 2027-01-04 and to: 2027-01-31, or use --from and --to", "the run needs a first and a last date")
	}
	if problem, fix := checkRun(r.from, r.to); problem != "" {
		return r, diag.At(diag.Place{}, fix, "%s", problem)
	}
	// Days between the two would be replaced and not made again, and then the lock would refuse them.
	if !r.redo.IsZero() && (r.redo.After(r.to) || slices.ContainsFunc(datesFrom(r.redo, r.from.AddDate(0, 0, -1)), k.appears)) {
		return r, diag.At(diag.Place{}, "set --from and --to so that the run takes in that day", "--redo-from %s lies outside the run from %s to %s", iso(r.redo), iso(r.from), iso(r.to))
	}
	return r, nil
}

// schedule returns the run's days: those in the lock as they were, and new ones after them.
func (k newspaper) schedule(ctx context.Context, b *build) (days []layout.Day, err error) {
	r, err := k.runOf(b)
	if err != nil {
		return nil, err
	}
	last := k.retireFrom(b, r)
	dates, fresh, err := k.sortDates(b, r, last)
	if err != nil {
		return nil, err
	}
	// The day before the run counts too, since the run's first panel shows its solution.
	before := last.Date
	if first := b.locked.find(lock.Key{Date: iso(dates[0])}); first != nil {
		before = first.Previous
	}
	if slices.ContainsFunc(k.spec.Skip, dateOf(before).Equal) {
		return nil, b.skippedButLocked(before)
	}
	if err := k.lockNew(ctx, b, fresh, last); err != nil {
		return nil, err
	}
	dayOf := func(e *lock.Entry) *layout.Day {
		return &layout.Day{Date: dateOf(e.Date), Number: e.Number, Puzzle: e.Puzzle}
	}
	for _, date := range dates {
		e := b.locked.find(lock.Key{Date: iso(date)})
		d := dayOf(e)
		if before := b.locked.find(lock.Key{Date: e.Previous}); e.Previous != "" && before != nil {
			d.Previous = dayOf(before)
		} else if e.Previous != "" {
			return nil, diag.At(diag.Place{File: b.lockPath()}, "restore it from a backup", "the lock is damaged: it lacks %s, the day before %s", e.Previous, e.Date)
		}
		days = append(days, *d)
	}
	return days, nil
}

// retireFrom marks the locked days that are to be redone as replaced, and returns the last one that stands.
func (k newspaper) retireFrom(b *build, r run) (last lock.Entry) {
	beyond := 0
	for i := range b.locked.Entries {
		switch e := &b.locked.Entries[i]; {
		case e.Replaced || e.Date == "":
		case !r.redo.IsZero() && e.Date >= iso(r.redo):
			delete(b.locked.byPlace, e.Place())
			if e.Replaced, b.locked.changed = true, true; e.Date > iso(r.to) {
				beyond++
			} else if !k.appears(dateOf(e.Date)) {
				b.note("warning: %s no longer appears; discard its old files", e.Date)
			}
		case e.Date > last.Date:
			last = *e
		}
	}
	if beyond > 0 {
		b.note("warning: %s after %s were replaced too; build them again, and discard their old files", plural(beyond, "locked day"), iso(r.to))
	}
	return last
}

// sortDates returns the run's publishing days, and those of them that are not locked yet.
func (k newspaper) sortDates(b *build, r run, last lock.Entry) (dates, fresh []time.Time, err error) {
	warned := !r.redo.IsZero() // then the editor has chosen which days to keep
	for _, date := range datesFrom(r.from, r.to) {
		e, section := b.locked.find(lock.Key{Date: iso(date)}), k.spec.Week[date.Weekday()]
		redo := redoHint + iso(date)
		switch {
		case e != nil && slices.ContainsFunc(k.spec.Skip, date.Equal):
			return nil, nil, b.skippedButLocked(e.Date)
		case e != nil:
			if changed := section == nil || e.Recipe != lock.RecipeName(section.Recipe); !warned && (changed || e.Seed != b.seed) {
				cause := map[bool]string{true: "week has changed", false: "the seed has changed"}[changed]
				b.note("%s: warning: %s, but %s is locked as %s, and locked days stay as they are\nhint: %s, or the first date that is not in print yet", b.spec.Path, cause, iso(date), e.Recipe, redo)
				warned = true
			}
			dates = append(dates, date)
		case !k.appears(date):
		case iso(date) < last.Date:
			return nil, nil, b.problemAt("", redo+"; or start the run later", "%s is a new day before %s, the last one in the lock, and would change the numbers and solutions after it", iso(date), last.Date)
		default:
			dates, fresh = append(dates, date), append(fresh, date)
		}
	}
	if dates == nil {
		return nil, nil, b.problemAt("week", "check week, skip and the dates", "no day from %s to %s is a publishing day", iso(r.from), iso(r.to))
	}
	return dates, fresh, nil
}

const redoHint = "to replace that day and all later ones, add --redo-from "

func (b *build) skippedButLocked(date string) error {
	return b.problemAt("skip", redoHint+date, "%s is skipped, but the lock has a puzzle for it, and the next day shows its solution", date)
}

// lockNew makes the puzzles of new days, which follow the last locked one.
func (k newspaper) lockNew(ctx context.Context, b *build, fresh []time.Time, last lock.Entry) error {
	if fresh == nil {
		return nil
	}
	if last.Date == "" {
		last.Number = k.spec.FirstNumber - 1
	} else if between := datesFrom(dateOf(last.Date).AddDate(0, 0, 1), fresh[0].AddDate(0, 0, -1)); slices.ContainsFunc(between, k.appears) {
		b.note("warning: the days between %s and %s were never made, so the first new panel shows the solution of %[1]s", last.Date, iso(fresh[0]))
	}
	b.banLocked(func(lock.Entry) bool { return true })
	b.maker.Progress = counter(b.Progress, "puzzles", len(fresh))
	keyOf := func(i int) lock.Key {
		return lock.Key{Seed: b.seed, Recipe: lock.RecipeName(k.spec.Week[fresh[i].Weekday()].Recipe), Date: iso(fresh[i])}
	}
	puzzles, err := b.maker.Collect(ctx, len(fresh), func(i int) supply.Order {
		return supply.Order{Recipe: k.spec.Week[fresh[i].Weekday()].Recipe, Key: keyOf(i).String()}
	})
	if err != nil {
		failed := slices.IndexFunc(puzzles, func(p engine.Puzzle) bool { return p.Level == 0 })
		if _, short := errors.AsType[*supply.Exhausted](err); short {
			return b.problemAt(k.spec.Week[fresh[failed].Weekday()].Key+".size", "use a larger size", "no puzzle for %s could be found that has not appeared before", iso(fresh[failed]))
		}
		return b.explainShortage(err, k.spec.Week[fresh[failed].Weekday()], 0)
	}
	for i, p := range puzzles {
		last = lock.Entry{Key: keyOf(i), Number: last.Number + 1, Previous: last.Date, Puzzle: p}
		b.locked.add(last)
	}
	return nil
}
