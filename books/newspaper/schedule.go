package newspaper

import (
	"context"
	"slices"
	"strings"
	"time"

	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/internal/problem"
	layout "binarybook/layout/newspaper"
)

// scheduler brings the lock up to date for one run.
type scheduler struct {
	run
	calendar
	src  *source.Source
	kept []lock.Entry // the days that were locked before, and are not redone

	yearlyFrom time.Time       // the first locked day that a yearly holiday takes out
	held       map[string]bool // see heldAmong

	ownUsed map[uint64]bool       // by fingerprint, the editor's puzzles that have had a day
	ownRead map[*spec.Section]int // how far each file is known to be used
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
	r, err := runOf(c, asked, src.Lock)
	if err != nil {
		return f, err
	}
	f.lock = src.Lock
	c.past = historyOf(src.Lock, c, r, asked)
	s := &scheduler{run: r, src: src, calendar: c, ownRead: map[*spec.Section]int{}}
	before := map[string]layout.Day{}
	for _, e := range src.Lock.Days() {
		if asked.OnlyChanged {
			before[e.Date] = dayIn(src.Lock, e.Date)
		}
	}
	s.retireRedone()
	s.kept = src.Lock.Days()
	s.yearlyFrom, s.held = s.reachOfYearlyHolidays(), heldAmong(s.kept)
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
	if err := s.checkSolved(dates); err != nil {
		return f, err
	}
	dates = s.withChanged(dates, f.changes)
	if dates == nil {
		return f, problem.Fault("no-publishing-day", "from", iso(s.from), "to", iso(s.to)).At(s.spec.Place("week"))
	}
	if err := s.lockNew(ctx, fresh); err != nil {
		return f, err
	}
	for _, t := range r.replace {
		if err := s.replaceTarget(ctx, t); err != nil {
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
	for _, date := range dates {
		s.promise(date)
	}
	isAsBefore := func(date time.Time) bool { return samePanel(before[iso(date)], dayIn(src.Lock, iso(date))) }
	if changed := slices.DeleteFunc(slices.Clone(dates), isAsBefore); asked.OnlyChanged && len(changed) > 0 {
		dates, f.from, f.to = changed, changed[0], changed[len(changed)-1]
	}
	f.days, err = s.days(dates)
	return f, err
}

// checkSolved refuses a run that would print the solutions of a skipped day.
func (s *scheduler) checkSolved(dates []time.Time) error {
	var solved []string
	for _, date := range dates {
		e := s.find(iso(date))
		if e == nil { // it is new, as are all after it
			solved = append(solved, s.queueAfter(s.kept).unsolved...)
			break
		}
		solved = append(solved, e.Solved()...)
	}
	if at := slices.IndexFunc(solved, func(date string) bool { return s.cancelled(lock.Key{Date: date}.Day()) }); at >= 0 {
		return s.skippedButLocked(solved[at])
	}
	return nil
}

// withChanged adds the days that --renumber or --replace changes to the run's.
func (s *scheduler) withChanged(dates []time.Time, changes []change) []time.Time {
	for _, c := range changes {
		if c.now.Parts != nil && !s.holds(c.now.Date) {
			dates = append(dates, c.now.Date)
		}
	}
	for _, t := range s.replace { // a later day shows the new solution
		if next := solverOf(iso(t.date), s.kept).Day(); next.After(s.to) {
			dates = append(dates, next)
		}
	}
	if dates == nil && changes != nil && s.kept != nil { // only the last days were dropped, and a proof needs a panel
		return []time.Time{s.last().Day()}
	}
	slices.SortFunc(dates, time.Time.Compare)
	return slices.CompactFunc(dates, time.Time.Equal)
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
	var printed []source.Printed
	var spoilt []string // a released lock may hold such days, and a reprint must not change
	for _, date := range dates {
		day := dayIn(s.src.Lock, iso(date))
		if at := slices.IndexFunc(day.Solves, func(solved layout.Day) bool { return solved.Parts == nil }); at >= 0 {
			return nil, problem.Fault("lock-lacks-day", "date", iso(date), "previous", s.find(iso(date)).Solved()[at]).In(s.spec.LockPath())
		}
		days = append(days, day)
		shown := givenAway(day)
		for i, e := range s.src.Lock.Parts(iso(date)) {
			name := e.Date + day.Letter(i)
			if _, isShown := shown[i]; isShown {
				spoilt = append(spoilt, name)
			}
			if e.Recipe != lock.OwnRecipe {
				printed = append(printed, source.Printed{Name: name, Puzzle: e.Puzzle})
			}
		}
	}
	s.src.WarnOfRepeats(printed)
	if spoilt != nil {
		s.src.Warn("week", problem.Warning("days-given-away", "count", len(spoilt), "puzzles", strings.Join(spoilt, ",")))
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
		for _, part := range s.src.Lock.Parts(e.Date) {
			part.Dropped = part.Recipe == lock.OwnRecipe // the editor's own puzzles come again, in turn
			s.src.Lock.Retire(part.Key)
		}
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
			if !warned && !slices.ContainsFunc(s.replace, func(t target) bool { return t.date.Equal(date) }) {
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
	q := s.queueAfter(s.kept)
	for i, date := range fresh {
		q.follow(date, last.Number+1+i)
		if err := s.partFromSolutions(ctx, iso(date)); err != nil {
			return err
		}
	}
	return nil
}
