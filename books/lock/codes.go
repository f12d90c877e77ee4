package lock

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"binarybook/engine"
	"binarybook/layout/model"
)

// sheet is a code that has been printed, and what it was printed on.
type sheet struct {
	Seed   string `json:"seed"`
	Set    string `json:"set,omitempty"`
	Pupil  string `json:"pupil"`
	Digest string `json:"puzzles,omitempty"` // of its puzzles
	Code   string `json:"code"`
	Holds  []int  `json:"holds,omitempty"` // its puzzles, by their places in the lock, from 1
	Runs   []Run  `json:"exercises,omitempty"`

	Secrets []model.Secret `json:"secrets,omitempty"`

	current bool // this build prints it
}

// isKnown reports whether the lock says what the sheet held, as older versions did not.
func (s sheet) isKnown() bool { return s.Holds != nil || s.Runs != nil }

func (s sheet) place() Key { return Key{Seed: s.Seed, Set: s.Set, Pupil: s.Pupil} }

// Sheet is a pupil's puzzles in one set.
type Sheet struct {
	Set, Pupil string // as in a Key
	Code       string
	Puzzles    []engine.Puzzle
	Runs       []Run          // its exercises
	Secrets    []model.Secret // which its puzzles' marks spell
}

// content tells the sheets of one set apart.
type content struct{ pupil, digest string }

// GiveCodes gives each sheet of a set the code that its puzzles had before, or else one that no sheet has ever had.
// Their puzzles must be in the lock.
func (l *Lock) GiveCodes(seed, set string, sheets []Sheet) {
	taken, known, last := map[string]bool{}, map[content]int{}, l.LastCodes(seed, set)
	for i, s := range l.sheets {
		taken[s.Code] = true
		if s.Seed == seed && s.Set == set {
			known[content{s.Pupil, s.Digest}] = i
		}
	}
	byPupil := make([]*Sheet, len(sheets)) // so that the order of the class list changes nothing
	for i := range sheets {
		byPupil[i] = &sheets[i]
	}
	slices.SortFunc(byPupil, func(a, b *Sheet) int { return strings.Compare(a.Pupil, b.Pupil) })
	var returned []string
	for _, s := range byPupil {
		sum := l.digestOf(*s)
		at, found := known[content{s.Pupil, sum}]
		if !found && s.Runs == nil && s.Secrets == nil {
			at, found = l.version1Sheet(known, s)
		}
		if !found {
			code := freeCode(fmt.Sprintf("%q %s %s", strings.ToLower(set), s.Pupil, sum), taken)
			at = len(l.sheets)
			l.sheets = append(l.sheets, sheet{Seed: seed, Set: set, Pupil: s.Pupil, Code: code, Secrets: s.Secrets})
		}
		record := &l.sheets[at]
		if !record.isKnown() || !slices.Equal(record.Runs, s.Runs) {
			record.Digest, record.Holds, record.Runs = sum, l.placesOf(s.Puzzles), s.Runs
			l.changed = true
		}
		s.Code = record.Code
		record.current = true
		if found && last[s.Pupil] != s.Code {
			returned = append(returned, s.Code)
		}
	}
	for _, code := range returned {
		l.putLast(seed, set, code)
	}
}

func (l *Lock) placesOf(puzzles []engine.Puzzle) (places []int) {
	for _, p := range puzzles {
		places = append(places, l.places[identityOf(p)])
	}
	return places
}

func (l *Lock) puzzlesAt(places []int) (puzzles []engine.Puzzle) {
	for _, place := range places {
		puzzles = append(puzzles, l.Entries[place-1].Puzzle)
	}
	return puzzles
}

// isWhole reports whether a sheet that was read holds the puzzles that it was written with.
func (l *Lock) isWhole(s sheet) bool {
	switch {
	case s.Code == "" || !s.isKnown():
		return s.Code != ""
	case slices.ContainsFunc(s.Holds, func(place int) bool { return place < 1 || place > len(l.Entries) }), !l.hasRuns(s.Runs):
		return false
	}
	return l.digestOf(Sheet{Puzzles: l.printedOn(s, s.Holds), Runs: s.Runs, Secrets: s.Secrets}) == s.Digest
}

// EarlierSheets returns every sheet that has had a code, apart from those of this build.
func (l *Lock) EarlierSheets() (earlier []Sheet) {
	placesOn := l.placesOrGuess()
	for _, s := range l.sheets {
		if s.current {
			continue
		}
		if places := placesOn(s); places != nil || s.isKnown() {
			earlier = append(earlier, Sheet{
				Set: s.Set, Pupil: s.Pupil, Code: s.Code, Puzzles: l.printedOn(s, places), Runs: s.Runs, Secrets: s.Secrets,
			})
		}
	}
	return earlier
}

// digestOf tells a sheet from any other. That of a sheet with nothing but puzzles must never change, or released codes would.
func (l *Lock) digestOf(s Sheet) string {
	sum := digest(s.Puzzles, l.ExercisesIn(s.Runs...)...)
	if s.Secrets == nil {
		return sum
	}
	text := fmt.Appendf(nil, "%s %s", sum, encoded(s.Secrets))
	for _, p := range s.Puzzles {
		text = fmt.Appendln(text, p.Marks.Names())
	}
	return shortSum(text)
}

func digest(puzzles []engine.Puzzle, exercises ...engine.Exercise) string {
	var text []byte
	for _, p := range puzzles {
		text = fmt.Appendln(text, p.Givens, p.Distinct)
	}
	for _, e := range exercises {
		text = fmt.Appendln(text, e.Kind, e.Givens)
	}
	return shortSum(text)
}

func shortSum(text []byte) string {
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:8])
}

// freeCode takes a code that is not taken. Its characters cannot be mistaken for each other on a photocopy, and
// spell no word. There are 41,154 codes of four; a lock that has used most of them goes on with five or six.
func freeCode(source string, taken map[string]bool) string {
	const consonants, digits = "BCDFGHJKLMNPRSTVWXZ", "234679"
	for clash := 0; ; clash++ {
		sum := sha256.Sum256(fmt.Appendf(nil, "%s %d", source, clash))
		var code []byte
		for i, choices := range []string{consonants, consonants, digits, consonants, digits, consonants}[:min(6, 4+clash/20)] {
			code = append(code, choices[int(sum[i])%len(choices)])
		}
		if !taken[string(code)] {
			taken[string(code)] = true
			return string(code)
		}
	}
}

// LastCodes returns, by pupil, the code that their sheet in a set had when it was last built.
func (l *Lock) LastCodes(seed, set string) map[string]string {
	codes := map[string]string{}
	for _, s := range l.sheets {
		if s.Seed == seed && s.Set == set {
			codes[s.Pupil] = s.Code
		}
	}
	return codes
}

// putLast moves a sheet that has come back behind the one that had taken its place.
func (l *Lock) putLast(seed, set, code string) {
	at := slices.IndexFunc(l.sheets, func(s sheet) bool { return s.Code == code && s.Set == set && s.Seed == seed })
	back := l.sheets[at]
	l.sheets = append(slices.Delete(l.sheets, at, at+1), back)
	l.changed = true
}

// Sets returns the names of the sets that have had sheets.
func (l *Lock) Sets(seed string) (names []string) {
	for _, s := range l.sheets {
		if s.Seed == seed && !slices.Contains(names, s.Set) {
			names = append(names, s.Set)
		}
	}
	return names
}
