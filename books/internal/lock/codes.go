package lock

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"

	"binarybook/engine"
)

// sheet is a code that has been printed, and what it was printed on.
type sheet struct {
	Seed    string `json:"seed"`
	Set     string `json:"set,omitempty"`
	Pupil   string `json:"pupil"`
	Puzzles string `json:"puzzles,omitempty"` // a hash of them; empty for a sheet of version 1 that has not been built since
	Code    string `json:"code"`
}

// Sheet is a pupil's puzzles, waiting for a code.
type Sheet struct {
	Pupil   string // as in a Key
	Puzzles []engine.Puzzle
	Reprint bool // all its puzzles were in the lock before this build
}

// AdoptVersion1Codes records the codes that version 1 printed but did not store. It must come before any puzzle is added.
// Present are the pupils of this build. A set without puzzles of its own in the lock is named in ownOnly.
func (l *Lock) AdoptVersion1Codes(present []string, ownOnly *Key) {
	if l.version != 1 {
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
		var here, absent []string
		for _, pupil := range slices.Compact(slices.Sorted(slices.Values(classes[class]))) {
			if slices.Contains(present, pupil) {
				here = append(here, pupil)
			} else {
				absent = append(absent, pupil)
			}
		}
		taken := map[string]bool{}
		for _, pupil := range append(here, absent...) {
			code := freeCode(fmt.Sprintf("%q %s", class.Set, pupil), taken)
			l.sheets, l.changed = append(l.sheets, sheet{Seed: class.Seed, Set: class.Set, Pupil: pupil, Code: code}), true
		}
	}
}

// Codes returns each sheet's code: the one that those puzzles had before, or else one that no sheet has ever had.
func (l *Lock) Codes(seed, set string, sheets []Sheet) []string {
	taken, printed := map[string]bool{}, map[sheet]int{}
	for i, s := range l.sheets {
		taken[s.Code] = true
		printed[sheet{s.Seed, s.Set, s.Pupil, s.Puzzles, ""}] = i
	}
	order := make([]int, len(sheets))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return strings.Compare(sheets[i].Pupil, sheets[j].Pupil) })
	codes := make([]string, len(sheets))
	for _, i := range order { // so that the order of the class list changes nothing
		s := sheet{Seed: seed, Set: set, Pupil: sheets[i].Pupil, Puzzles: digest(sheets[i].Puzzles)}
		at, known := printed[s]
		if old, adopted := printed[sheet{Seed: seed, Set: set, Pupil: s.Pupil}]; !known && adopted && sheets[i].Reprint {
			at, known = old, true
			l.sheets[at].Puzzles, l.changed = s.Puzzles, true
		}
		if !known {
			s.Code = freeCode(fmt.Sprintf("%q %s %s", set, s.Pupil, s.Puzzles), taken)
			at, l.sheets, l.changed = len(l.sheets), append(l.sheets, s), true
		}
		codes[i] = l.sheets[at].Code
	}
	last := l.LastCodes(seed, set)
	for _, i := range order {
		if last[sheets[i].Pupil] != codes[i] {
			l.putLast(seed, set, codes[i])
		}
	}
	return codes
}

func digest(puzzles []engine.Puzzle) string {
	var text []byte
	for _, p := range puzzles {
		text = fmt.Appendln(text, p.Givens, p.Distinct)
	}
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
	l.sheets, l.changed = append(slices.Delete(l.sheets, at, at+1), back), true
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
