package newspaper

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"binarybook/books/lock"
	"binarybook/books/spec"
	"binarybook/engine"
	"binarybook/internal/problem"
	layout "binarybook/layout/newspaper"
)

// target is what --replace names.
type target struct {
	date time.Time
	part int // or wholeDay
}

const wholeDay = -1

var withLetter = regexp.MustCompile(`^(.*\d)[ -]?([A-Za-z])$`)

// SplitPart takes the letter of a part off a date or a number. Without one, the part is -1.
func SplitPart(typed string) (day string, part int) {
	if found := withLetter.FindStringSubmatch(strings.TrimSpace(typed)); found != nil {
		return found[1], int(strings.ToUpper(found[2])[0] - 'A')
	}
	return strings.TrimSpace(typed), wholeDay
}

// targetsOf reads dates, or the numbers that the panels print, each perhaps with a part's letter.
func targetsOf(typed []string, l *lock.Lock) (targets []target, err error) {
	locked := l.Days()
	for _, text := range typed {
		var date time.Time
		day, part := SplitPart(text)
		number, err := strconv.Atoi(day)
		if err != nil {
			date, err = parseDate("--replace", day)
		}
		if err != nil {
			return nil, err
		}
		at := slices.IndexFunc(locked, func(e lock.Entry) bool { return e.Number == number || e.Date == iso(date) })
		if at < 0 {
			return nil, problem.Fault("day-not-locked", "day", text).Advising(lockedSpan(locked))
		}
		if parts := len(l.Parts(locked[at].Date)); part >= parts {
			return nil, problem.Fault("no-such-part", "date", locked[at].Date, "count", parts, "part", layout.Letter(part))
		}
		targets = append(targets, target{locked[at].Day(), part})
	}
	slices.SortFunc(targets, func(a, b target) int { return cmp.Or(a.date.Compare(b.date), a.part-b.part) })
	return slices.CompactFunc(targets, func(a, b target) bool {
		return a.date.Equal(b.date) && (a.part == b.part || min(a.part, b.part) == wholeDay)
	}), nil
}

// replaceTarget gives a whole day what the week says by now, and one part another puzzle for its place.
func (s *scheduler) replaceTarget(ctx context.Context, t target) error {
	if err := s.src.NeedLock("--replace"); err != nil {
		return err
	}
	date, name := iso(t.date), iso(t.date)
	first, locked, slots := *s.find(date), s.src.Lock.Parts(date), s.slotsOn(t.date)
	if slots == nil || t.part != wholeDay && len(slots) != len(locked) {
		slots = nil
		for _, e := range locked {
			slots = append(slots, s.slotAsMade(e))
		}
	}
	for _, e := range locked[min(len(slots), len(locked)):] {
		s.src.Lock.Retire(e.Key)
	}
	if t.part != wholeDay {
		slots, name = slots[t.part:][:1], date+" "+layout.Letter(t.part)
	}
	solver := solverOf(date, s.kept)
	for _, at := range slots {
		if at.section.Prize && solver.Date != "" && solver.Day().Before(t.date.AddDate(0, 0, week)) {
			return problem.Fault("prize-solved-too-soon", "redo", date, "next", solver.Date).At(s.spec.Place(at.section.Key + ".prize"))
		}
		if err := s.replaceIn(ctx, at); err != nil {
			return err
		}
	}
	s.src.Lock.Follow(date, first.Number, first.Previous, first.Solved())
	if solver.Date == "" {
		s.src.Report(problem.Note("replaced-last-day", "date", name))
		return nil
	}
	s.src.Report(problem.Note("replaced-day", "date", name, "next", solver.Date))
	return nil
}

// replaceIn puts another puzzle in a slot, which may be free. From the editor's file, that is the next in turn.
func (s *scheduler) replaceIn(ctx context.Context, at slot) error {
	old := s.src.Lock.Find(at.key)
	if old != nil && at.section.Kind() == spec.MadePuzzles {
		return cmp.Or(s.src.Replace(ctx, s.order(at, s.lineUp(nil))), s.settlePrize(at))
	}
	if old != nil {
		s.src.Lock.Retire(at.key)
	}
	return s.fill(ctx, []slot{at}, s.lineUp([]time.Time{at.key.Day()}))
}

// slotAsMade returns the slot for another puzzle of a locked one's size and level, whatever the week says by now.
func (s *scheduler) slotAsMade(e *lock.Entry) slot {
	p := e.Puzzle
	section := spec.Section{Key: "week", Recipe: engine.Recipe{
		Width: p.Givens.Width(), Height: p.Givens.Height(), Level: min(p.Level, engine.Master), Distinct: p.Distinct,
		Signs: len(p.Givens.Signs()),
	}}
	if now := s.puzzlesOn(e.Day()); e.Part < len(now) && recipeName(now[e.Part]) == e.Recipe && e.Recipe != lock.OwnRecipe {
		section = *now[e.Part]
	}
	section.Prize = isPrize(e)
	return s.slotOf(e.Day(), e.Part, &section)
}
