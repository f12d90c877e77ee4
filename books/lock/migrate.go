package lock

// This file holds all that is known of older locks. The locks in testdata/locked are its tests.
//
//	version 1   puzzles alone: sections go by their order, and codes by the pupils of the day
//	version 2   sections, and sheets with a digest of their puzzles; no list of the class, and no newspaper's week

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"binarybook/engine"
)

// unknownDigest is that of a sheet of version 1 that has not been built since.
const unknownDigest = ""

// migrate works out what a lock that has just been read does not say.
func (l *Lock) migrate() {
	// Version 1 names only a seed that it drew itself. Any other shows in the puzzles made last.
	for i := len(l.Entries) - 1; l.Seed == "" && i >= 0; i-- {
		if !l.Entries[i].Own {
			l.Seed = l.Entries[i].Seed
		}
	}
	l.entriesRead = len(l.Entries)
	if l.weeks == nil {
		l.weeks = guessWeeks(l.Days())
	}
	if l.version != 2 || l.sheets == nil {
		return
	}
	all, found := l.handouts(), map[string][]int{unknownDigest: nil}
	for i, s := range l.sheets {
		if _, searched := found[s.Digest]; !searched {
			search := sheetSearch{lock: l, wanted: s.Digest, pool: all.poolFor(s)}
			found[s.Digest] = search.extend(nil)
		}
		l.sheets[i].Holds = found[s.Digest]
	}
}

// guessWeeks takes a weekday to hold from its first puzzle to its last,
// and on to either end of the lock if that is near enough for a holiday to explain it.
func guessWeeks(locked []Entry) (weeks []Week) {
	const fortnight = 14
	first, last := map[time.Weekday]string{}, map[time.Weekday]string{}
	for _, e := range locked {
		day := e.Day().Weekday()
		first[day], last[day] = cmp.Or(first[day], e.Date), e.Date
	}
	for _, e := range locked {
		begunBy := max(e.Date, locked[0].Day().AddDate(0, 0, fortnight).Format(time.DateOnly))
		goingOn := min(e.Date, locked[len(locked)-1].Day().AddDate(0, 0, -fortnight).Format(time.DateOnly))
		days := Weekdays(func(day time.Weekday) bool { return first[day] <= begunBy && last[day] >= goingOn })
		if weeks == nil || !slices.Equal(weeks[len(weeks)-1].Days, days) {
			weeks = append(weeks, Week{From: e.Date, Days: days})
		}
	}
	return weeks
}

// handouts is the places of a lock's puzzles, by who had them.
type handouts struct {
	byHolder map[Key][]int // all groups of a set count as one holder
	own      []int
}

func (l *Lock) handouts() *handouts {
	h := &handouts{byHolder: map[Key][]int{}}
	for i, e := range l.Entries {
		holder := Key{Seed: e.Seed, Set: e.Set, Pupil: e.holder()}
		if e.Own {
			h.own = append(h.own, i+1)
		} else {
			h.byHolder[holder] = append(h.byHolder[holder], i+1)
		}
	}
	return h
}

func (h *handouts) of(s sheet, holder string) []int {
	return h.byHolder[Key{Seed: s.Seed, Set: s.Set, Pupil: holder}]
}

func (h *handouts) poolFor(s sheet) []int {
	return slices.Concat(h.of(s, s.Pupil), h.of(s, GroupPrefix), h.own)
}

// placesOrGuess returns a function that gives a sheet's puzzles or, if those could not be worked out, all that it may have had.
func (l *Lock) placesOrGuess() func(sheet) []int {
	all := sync.OnceValue(l.handouts)
	return func(s sheet) []int {
		switch {
		case s.isKnown():
			return s.Holds
		case s.Digest == unknownDigest:
			return slices.Concat(all().of(s, s.Pupil), all().own)
		}
		return all().poolFor(s)
	}
}

// sheetSearch looks for the run of puzzles that has a digest.
type sheetSearch struct {
	lock   *Lock
	wanted string
	pool   []int
	tries  int
}

func (s *sheetSearch) extend(run []int) []int {
	const mostTries = 3000 // a sheet that was never edited takes one for each puzzle
	if digest(s.lock.puzzlesAt(run)) == s.wanted {
		return slices.Clone(run)
	}
	for _, place := range s.pool {
		if s.tries < mostTries+len(run) && s.mayFollow(run, place) {
			s.tries++
			if found := s.extend(append(run, place)); found != nil {
				return found
			}
		}
	}
	return nil
}

// mayFollow reports whether a puzzle goes on with a run's last section, or starts another.
func (s *sheetSearch) mayFollow(run []int, place int) bool {
	next := s.lock.Entries[place-1]
	switch {
	case next.Own:
		return !slices.Contains(run, place)
	case next.Position > 1:
		return run != nil && s.lock.Entries[run[len(run)-1]-1].Key == next.At(next.Position-1)
	}
	return !slices.ContainsFunc(run, func(earlier int) bool {
		e := s.lock.Entries[earlier-1]
		return e.Key == next.Key || !e.Own && e.Pupil != next.Pupil
	})
}

// adoptClass gives a class of an older lock the IDs that its pupils had there, if one of their names has been corrected since.
// It returns that pupil's index, if there is one. The others find theirs by their names.
func (l *Lock) adoptClass(seed string, class []Member) (renamed []int) {
	enrolled := slices.ContainsFunc(l.members, func(m Member) bool { return m.Seed == seed && m.Roll == Pupils })
	if l.version >= 3 || class[0].Roll != Pupils || enrolled {
		return nil
	}
	everHad, lastHad := map[string]bool{}, map[string]map[string]bool{}
	lastSet := ""
	had := func(k Key) {
		if k.Seed == seed && k.Pupil != "" && !IsGroup(k.Pupil) {
			if lastHad[k.Set] == nil {
				lastHad[k.Set] = map[string]bool{}
			}
			everHad[k.Pupil], lastHad[k.Set][k.Pupil], lastSet = true, true, k.Set
		}
	}
	for _, e := range l.Entries {
		had(e.Key)
	}
	for _, s := range l.sheets {
		had(s.place())
	}
	gone, namesakes := lastHad[lastSet], map[string]int{}
	var strangers []int
	for i, m := range class {
		namesakes[m.Spelling]++
		if id := m.NewID(namesakes[m.Spelling]); everHad[id] {
			delete(gone, id)
		} else {
			strangers = append(strangers, i)
		}
	}
	strangers = slices.DeleteFunc(strangers, func(i int) bool {
		for id := range class[i].OtherIDs {
			if gone[id] {
				class[i].ID = id
				delete(gone, id)
				return true
			}
		}
		return false
	})
	if len(strangers) != 1 || len(gone) != 1 {
		return nil
	}
	class[strangers[0]].ID = slices.Collect(maps.Keys(gone))[0]
	return strangers
}

// AdoptVersion1Codes records the codes that version 1 printed but did not store. It must come before any puzzle is added.
// Present are the pupils of this build. A set without puzzles of its own in the lock is named in ownOnly.
func (l *Lock) AdoptVersion1Codes(present []string, ownOnly *Key) {
	if l.version != 1 || l.sheets != nil {
		return
	}
	classes := map[Key][]string{}
	for _, e := range l.Entries {
		if class := (Key{Seed: e.Seed, Set: e.Set}); e.Pupil != "" {
			classes[class] = append(classes[class], e.Pupil)
		}
	}
	if ownOnly != nil {
		classes[*ownOnly] = append(classes[*ownOnly], present...)
	}
	for _, class := range slices.SortedFunc(maps.Keys(classes), func(a, b Key) int { return strings.Compare(a.String(), b.String()) }) {
		// Version 1 served the pupils of the day in the order of their hashes.
		pupils := slices.Compact(slices.Sorted(slices.Values(classes[class])))
		here, absent := partition(pupils, func(pupil string) bool { return slices.Contains(present, pupil) })
		taken := map[string]bool{}
		for _, pupil := range append(here, absent...) {
			code := freeCode(fmt.Sprintf("%q %s", class.Set, pupil), taken)
			l.sheets = append(l.sheets, sheet{Seed: class.Seed, Set: class.Set, Pupil: pupil, Code: code})
			l.changed = true
		}
	}
}

// version1Sheet returns the index of the code of version 1 that a sheet inherits: it does if it needed no new puzzle, and no group's.
func (l *Lock) version1Sheet(known map[content]int, s *Sheet) (at int, found bool) {
	at, found = known[content{s.Pupil, unknownDigest}]
	if !found {
		return 0, false
	}
	old, had := l.sheets[at], map[identity]bool{}
	for i, e := range l.Entries {
		if e.Seed == old.Seed && e.Set == old.Set && (e.Pupil == s.Pupil || IsGroup(e.Pupil)) {
			had[identityOf(e.Puzzle)] = had[identityOf(e.Puzzle)] || e.Pupil == s.Pupil && i < l.entriesRead
		}
	}
	return at, !slices.ContainsFunc(s.Puzzles, func(p engine.Puzzle) bool {
		hadIt, wasMade := had[identityOf(p)]
		return wasMade && !hadIt
	})
}

// unsettled returns a test for the sheets that may yet inherit a code of version 1. These cannot be withheld:
// a new puzzle that stayed without its sheet would pass for an old one, and take the old code.
func (l *Lock) unsettled() func(sheet) bool {
	all, places := l.version == 1, map[Key]bool{}
	for _, s := range l.sheets {
		if s.Digest == unknownDigest {
			places[s.place()] = true
		}
	}
	return func(s sheet) bool { return all || places[s.place()] }
}

// recogniseVersion1 numbers sections that the lock has no record of. It goes by their order, since version 1 knew no titles.
func (l *Lock) recogniseVersion1(sections []Section) (known []Section, unclear []int) {
	known = l.version1Sections(sections[0])
	now, before := countRecipes(sections), countRecipes(known)
	earlier := map[string]int{}
	for i, s := range sections {
		earlier[s.Recipe]++
		sections[i].Number = earlier[s.Recipe]
		if earlier[s.Recipe] == 1 && before[s.Recipe] > 0 && before[s.Recipe] != now[s.Recipe] {
			unclear = append(unclear, i)
		}
	}
	return known, unclear
}

// version1Sections returns the sections that the puzzles of a seed and set bear witness to.
func (l *Lock) version1Sections(like Section) (sections []Section) {
	indexes := map[Key]int{}
	for _, e := range l.Entries {
		if e.Own || e.Date != "" || e.Seed != like.Seed || e.Set != like.Set {
			continue
		}
		s := Section{Seed: e.Seed, Set: e.Set, Recipe: e.Recipe, Number: e.Section, Order: e.Section}
		if _, seen := indexes[s.Key()]; !seen {
			indexes[s.Key()] = len(sections)
			sections = append(sections, s)
		}
		found := &sections[indexes[s.Key()]]
		found.Count = max(found.Count, e.Position)
	}
	return sections
}

func countRecipes(sections []Section) map[string]int {
	counts := map[string]int{}
	for _, s := range sections {
		counts[s.Recipe]++
	}
	return counts
}
