package newspaper

import (
	"context"
	"slices"
	"strings"
	"time"

	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/internal/problem"
	layout "binarybook/layout/newspaper"
)

// scheduler brings the lock up to date for one run.
type scheduler struct {
	run
	calendar
	src  *source.Source
	kept []lock.Entry // the days that were locked before, and are not redone

	yearlyFrom time.Time // the first locked day that a yearly holiday takes out
}

// Feed is what a build sends out, in every edition.
type Feed struct {
	lock     *lock.Lock
	from, to time.Time
	days     []layout.Day // the run's, and any others that have changed; without their titles
	changes  []change
}

// schedule returns the run's days: those in the lock as they were, and new ones after them.
func schedule(ctx context.Context, src *source.Source, c calendar, asked source.Request) (f Feed, err error) {
	r, err := runOf(c, asked, src.Lock.Days())
	if err != nil {
		return f, err
	}
	f.lock = src.Lock
	c.past = historyOf(src.Lock, c, r, asked)
	s := &scheduler{run: r, src: src, calendar: c}
	s.retireRedone()
	s.kept = src.Lock.Days()
	s.yearlyFrom = s.reachOfYearlyHolidays()
	src.BanLocked(func(lock.Entry) bool { return true })
	if asked.Renumber {
		f.changes, err = s.renumber(ctx)
		if err != nil {
			return f, err
		}
	}
	dates, fresh, err := s.sortDates()
	if err != nil {
		return f, err
	}
	if dates != nil {
		if err := s.checkDayBefore(dates[0]); err != nil {
			return f, err
		}
	}
	dates = s.withChanged(dates, f.changes)
	if dates == nil {
		return f, problem.Fault("no-publishing-day", "from", iso(s.from), "to", iso(s.to)).At(s.spec.Place("week"))
	}
	if err := s.lockNew(ctx, fresh); err != nil {
		return f, err
	}
	for _, date := range r.replace {
		if err := s.replaceDay(ctx, date); err != nil {
			return f, err
		}
	}
	if fresh != nil || asked.Renumber || !r.redo.IsZero() { // a reprint does not settle when a changed week starts
		src.Lock.RememberWeeks(c.past)
	}
	s.tellOfEarlierWeek()
	s.tellOfLateHoliday()
	s.checkNumbering(dates[0])
	f.from, f.to = earlier(r.from, dates[0]), later(r.to, dates[len(dates)-1])
	f.days, err = s.days(dates)
	return f, err
}

// checkDayBefore refuses a run whose first panel would show the solution of a skipped day.
func (s *scheduler) checkDayBefore(start time.Time) error {
	before := s.last().Key
	if first := s.find(iso(start)); first != nil {
		before = lock.Key{Date: first.Previous}
	}
	if before.Date != "" && s.cancelled(before.Day()) {
		return s.skippedButLocked(before.Date)
	}
	return nil
}

// withChanged adds the days that --renumber or --replace changes to the run's.
func (s *scheduler) withChanged(dates []time.Time, changes []change) []time.Time {
	for _, c := range changes {
		if c.now.Date != "" && !s.holds(c.now.Day()) {
			dates = append(dates, c.now.Day())
		}
	}
	for _, date := range s.replace { // the next day shows the new solution
		if next := dayAfter(date, s.kept); next.After(s.to) {
			dates = append(dates, next)
		}
	}
	if dates == nil && changes != nil && s.kept != nil { // only the last days were dropped, and a proof needs a panel
		return []time.Time{s.last().Day()}
	}
	slices.SortFunc(dates, time.Time.Compare)
	return dates
}

func (s *scheduler) find(date string) *lock.Entry { return s.src.Lock.Find(lock.Key{Date: date}) }

// last returns the last day that is kept, or the zero entry.
func (s *scheduler) last() lock.Entry {
	if s.kept == nil {
		return lock.Entry{}
	}
	return s.kept[len(s.kept)-1]
}

func (s *scheduler) days(dates []time.Time) (days []layout.Day, err error) {
	dayOf := func(e *lock.Entry) *layout.Day {
		return &layout.Day{Date: e.Day(), Number: e.Number, Puzzle: e.Puzzle}
	}
	var printed []source.Printed
	var givenAway []string // a released lock may hold such days, and a reprint must not change
	for _, date := range dates {
		e := s.find(iso(date))
		day := dayOf(e)
		if before := s.find(e.Previous); before != nil {
			day.Previous = dayOf(before)
			if givesAway(e.Puzzle, before.Puzzle) {
				givenAway = append(givenAway, e.Date)
			}
		} else if e.Previous != "" {
			return nil, problem.Fault("lock-lacks-day", "date", e.Date, "previous", e.Previous).In(s.spec.LockPath())
		}
		days = append(days, *day)
		printed = append(printed, source.Printed{Name: e.Date, Puzzle: e.Puzzle})
	}
	s.src.WarnOfRepeats(printed)
	if givenAway != nil {
		s.src.Warn("week", problem.Warning("days-given-away", "count", len(givenAway), "puzzles", strings.Join(givenAway, ",")))
	}
	return days, nil
}

// retireRedone frees the locked days that are to be made again, and says how many they are.
func (s *scheduler) retireRedone() {
	if s.redo.IsZero() {
		return
	}
	redone := slices.DeleteFunc(s.src.Lock.Days(), func(e lock.Entry) bool { return e.Date < iso(s.redo) })
	if len(redone) == 0 {
		s.src.Report(problem.Note("nothing-to-redo", "from", iso(s.redo)))
		return
	}
	s.src.Report(problem.Note("redone", "count", len(redone), "from", redone[0].Date, "to", redone[len(redone)-1].Date))
	beyond := 0
	for _, e := range redone {
		s.src.Lock.Retire(e.Key)
		if e.Date > iso(s.to) {
			beyond++
		} else if !s.appears(e.Day()) {
			s.src.Report(problem.Warning("redone-day-gone", "date", e.Date))
		}
	}
	if beyond > 0 {
		s.src.Report(problem.Warning("redone-beyond-run", "count", beyond, "to", iso(s.to)))
	}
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
			dates = append(dates, date)
			fresh = append(fresh, date)
		}
	}
	return dates, fresh, nil
}

// lockNew makes the puzzles of new days, which follow the last locked one.
func (s *scheduler) lockNew(ctx context.Context, fresh []time.Time) error {
	if fresh == nil {
		return nil
	}
	last := s.last()
	if last.Date == "" {
		last.Number = s.spec.Newspaper.FirstNumber - 1
	} else if s.appearsBetween(last.Day().AddDate(0, 0, 1), fresh[0]) {
		s.src.Report(problem.Warning("days-never-made", "last", last.Date, "next", iso(fresh[0])).For("from"))
	}
	if err := s.lockPuzzles(ctx, fresh); err != nil {
		return err
	}
	for _, date := range fresh {
		s.src.Lock.Follow(iso(date), last.Number+1, last.Date)
		last = *s.find(iso(date))
	}
	return nil
}
