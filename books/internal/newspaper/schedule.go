package newspaper

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/lock"
	"binarybook/books/internal/source"
	"binarybook/books/internal/supply"
	"binarybook/layout"
)

// scheduler brings the lock up to date for one run.
type scheduler struct {
	run
	calendar
	src  *source.Source
	kept []lock.Entry // the days that were locked before, and are not redone
}

// schedule returns the run's days: those in the lock as they were, and new ones after them.
func schedule(ctx context.Context, src *source.Source, c calendar, asked source.Request) ([]layout.Day, error) {
	r, err := runOf(c, asked, src.Lock.Days())
	if err != nil {
		return nil, err
	}
	s := &scheduler{run: r, src: src, calendar: c}
	s.retireRedone()
	s.kept = src.Lock.Days()
	dates, fresh, err := s.sortDates()
	if err != nil {
		return nil, err
	}
	// The day before the run counts too, since the run's first panel shows its solution.
	before := s.last().Date
	if first := s.find(iso(dates[0])); first != nil {
		before = first.Previous
	}
	if c.skipped(dateOf(before)) {
		return nil, s.skippedButLocked(before)
	}
	src.BanLocked(func(lock.Entry) bool { return true })
	if err := s.lockNew(ctx, fresh); err != nil {
		return nil, err
	}
	for _, date := range r.replace {
		if err := s.replaceDay(ctx, date); err != nil {
			return nil, err
		}
	}
	s.checkNumbering(dates[0])
	return s.days(dates)
}

func (s *scheduler) find(date string) *lock.Entry { return s.src.Lock.Find(lock.Key{Date: date}) }

// last returns the last day that is kept, or the zero entry.
func (s *scheduler) last() lock.Entry {
	if s.kept == nil {
		return lock.Entry{}
	}
	return s.kept[len(s.kept)-1]
}

func (s *scheduler) order(date time.Time) source.Order {
	recipe := s.week[date.Weekday()].Recipe
	return source.Order{Key: lock.Key{Seed: s.src.Seed, Recipe: lock.RecipeName(recipe), Date: iso(date)}, Recipe: recipe}
}

func (s *scheduler) days(dates []time.Time) (days []layout.Day, err error) {
	dayOf := func(e *lock.Entry) *layout.Day {
		return &layout.Day{Date: dateOf(e.Date), Number: e.Number, Puzzle: e.Puzzle}
	}
	var printed []source.Printed
	for _, date := range dates {
		e := s.find(iso(date))
		day := dayOf(e)
		if before := s.find(e.Previous); before != nil {
			day.Previous = dayOf(before)
		} else if e.Previous != "" {
			return nil, diag.At(diag.Place{File: s.spec.LockPath()},
				fmt.Sprintf("the lock is damaged: it lacks %s, the day before %s", e.Previous, e.Date), "restore it from a backup")
		}
		days, printed = append(days, *day), append(printed, source.Printed{Name: e.Date, Puzzle: e.Puzzle})
	}
	s.src.WarnOfRepeats(printed)
	return days, nil
}

// retireRedone frees the locked days that are to be made again, and says how many they are.
func (s *scheduler) retireRedone() {
	if s.redo.IsZero() {
		return
	}
	redone := slices.DeleteFunc(s.src.Lock.Days(), func(e lock.Entry) bool { return e.Date < iso(s.redo) })
	if len(redone) == 0 {
		s.src.Note("replaced 0 days: none is locked from %s on", iso(s.redo))
		return
	}
	s.src.Note("replaced %s, from %s to %s", diag.Count(len(redone), "day"), redone[0].Date, redone[len(redone)-1].Date)
	beyond := 0
	for _, e := range redone {
		if s.src.Lock.Retire(e.Key); e.Date > iso(s.to) {
			beyond++
		} else if !s.appears(dateOf(e.Date)) {
			s.src.Note("warning: %s no longer appears; discard its old files", e.Date)
		}
	}
	if beyond > 0 {
		s.src.Note("warning: this run does not make the %s after %s; build them again, and discard their old files",
			diag.Count(beyond, "replaced day"), iso(s.to))
	}
}

func (s *scheduler) replaceDay(ctx context.Context, date time.Time) error {
	if s.week[date.Weekday()] == nil {
		return diag.At(s.spec.Place("week"), fmt.Sprintf("--replace %s: the week has no %s", iso(date), date.Weekday()), "add it to week")
	}
	if err := s.src.Replace(ctx, s.order(date)); err != nil {
		return err
	}
	if next := dayAfter(date, s.kept); next.IsZero() {
		s.src.Note("replaced the puzzle of %s; send that day's files again", iso(date))
	} else {
		s.src.Note("replaced the puzzle of %s; send that day's files again, and those of %s, which shows its solution", iso(date),
			iso(next))
	}
	return nil
}

// sortDates returns the run's publishing days, and those of them that are not locked yet.
func (s *scheduler) sortDates() (dates, fresh []time.Time, err error) {
	warned := !s.redo.IsZero() // then the editor has chosen which days to keep
	for _, date := range datesFrom(s.from, s.to) {
		switch e := s.find(iso(date)); {
		case e != nil && s.skipped(date):
			return nil, nil, s.skippedButLocked(e.Date)
		case e != nil:
			if !warned && !slices.ContainsFunc(s.replace, date.Equal) {
				warned = s.warnIfOutdated(e)
			}
			dates = append(dates, date)
		case !s.appears(date):
		case iso(date) < s.last().Date:
			return nil, nil, s.newDayAmongLocked(date)
		default:
			dates, fresh = append(dates, date), append(fresh, date)
		}
	}
	if dates == nil {
		return nil, nil, diag.At(s.spec.Place("week"), fmt.Sprintf("no day from %s to %s is a publishing day", iso(s.from), iso(s.to)),
			"check week, skip and the dates")
	}
	return dates, fresh, nil
}

const redoHint = "to replace that day and all later ones, add --redo-from "

// warnIfOutdated warns of a locked day that the spec would now make differently, and reports whether it is one.
func (s *scheduler) warnIfOutdated(e *lock.Entry) bool {
	cause := "the seed has changed"
	if day := s.week[dateOf(e.Date).Weekday()]; day == nil || e.Recipe != lock.RecipeName(day.Recipe) {
		cause = "week has changed"
	} else if e.Seed == s.src.Seed {
		return false
	}
	s.src.Warn("", diag.Problem{
		Message: fmt.Sprintf("%s, but %s is locked as %s, and locked days stay as they are", cause, e.Date, e.Recipe),
		Hint:    redoHint + e.Date + ", or the first date that is not in print yet",
	})
	return true
}

func (s *scheduler) newDayAmongLocked(date time.Time) error {
	hint := redoHint + iso(date)
	if first := s.kept[0].Date; iso(date) < first {
		hint = fmt.Sprintf("to replace every locked day, add --from %s --to %s --redo-from %s", iso(date), max(iso(s.to), s.last().Date),
			first)
	}
	return diag.At(s.spec.Place(""),
		fmt.Sprintf("%s is a new day before %s, the last one in the lock, and would change the numbers and solutions after it", iso(date),
			s.last().Date), hint+"; or start the run later")
}

func (s *scheduler) skippedButLocked(date string) error {
	return diag.At(s.spec.Place("skip"),
		fmt.Sprintf("%s is skipped, but the lock has a puzzle for it, and the next day shows its solution", date), redoHint+date)
}

// checkNumbering warns where the run's numbers are not the ones that the spec leads an editor to expect.
func (s *scheduler) checkNumbering(start time.Time) {
	wanted := s.spec.Newspaper.FirstNumber
	if s.kept == nil {
		if !s.spec.Newspaper.From.IsZero() && s.appearsBetween(s.spec.Newspaper.From, start) {
			s.src.Warn("from", diag.Problem{
				Message: fmt.Sprintf("the spec starts on %s, but no earlier day is locked, so %s is No. %d", iso(s.spec.Newspaper.From),
					iso(start), wanted),
				Hint: fmt.Sprintf("if earlier days have appeared, put their lock back as %s, and build again", s.spec.LockPath()),
			})
		}
		return
	}
	// An editor may also keep first-number up to date with from, run by run.
	days := s.src.Lock.Days()
	specStart := s.find(iso(dayAfter(s.spec.Newspaper.From.AddDate(0, 0, -1), days)))
	if !s.spec.Has("first-number") || wanted == days[0].Number || wanted == s.find(iso(start)).Number ||
		specStart != nil && wanted == specStart.Number {
		return
	}
	s.src.Warn("first-number", diag.Problem{
		Message: fmt.Sprintf("first-number is not used: the lock starts at No. %d, and locked days keep their numbers", days[0].Number),
		Hint:    fmt.Sprintf("set it back to %d; or, to number afresh with new puzzles, add --redo-from %s", days[0].Number, days[0].Date),
	})
}

// lockNew makes the puzzles of new days, which follow the last locked one.
func (s *scheduler) lockNew(ctx context.Context, fresh []time.Time) error {
	if fresh == nil {
		return nil
	}
	last := s.last()
	if last.Date == "" {
		last.Number = s.spec.Newspaper.FirstNumber - 1
	} else if s.appearsBetween(dateOf(last.Date).AddDate(0, 0, 1), fresh[0]) {
		s.src.Note("warning: the days between %s and %s were never made, so the first new panel shows the solution of %[1]s", last.Date,
			iso(fresh[0]))
	}
	orders := make([]source.Order, len(fresh))
	for i, date := range fresh {
		orders[i] = s.order(date)
	}
	s.src.Expect(len(orders))
	puzzles, err := s.src.Make(ctx, orders)
	if err != nil {
		failed := fresh[len(puzzles)]
		if _, short := errors.AsType[*supply.Exhausted](err); short {
			return diag.At(s.spec.Place(s.week[failed.Weekday()].Key+".size"),
				fmt.Sprintf("no puzzle for %s could be found that has not appeared before", iso(failed)), "use a larger size")
		}
		return s.src.Shortage(err, s.week[failed.Weekday()], 0)
	}
	for i, p := range puzzles {
		last = lock.Entry{Key: orders[i].Key, Number: last.Number + 1, Previous: last.Date, Puzzle: p}
		s.src.Lock.Add(last)
	}
	return nil
}
