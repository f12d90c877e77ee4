package source

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"binarybook/books/lock"
	"binarybook/books/spec"
	"binarybook/books/textfile"
	"binarybook/engine"
	"binarybook/internal/problem"
)

// Printed is a puzzle from the lock, and the number or date by which --replace knows it.
type Printed struct {
	Name   string
	Puzzle engine.Puzzle
}

// RecordOwn puts the user's own puzzles in the lock, so that a sequel can avoid them.
func (s *Source) RecordOwn(sections []*spec.Section) {
	for _, section := range sections {
		for _, p := range s.Own(section) {
			if !s.Lock.Has(p) {
				s.Lock.Add(lock.Entry{Own: true, Puzzle: p})
			}
		}
	}
}

// WarnOfRepeats names the locked puzzles that have since turned up among the user's own or in a file to avoid.
// They are printed all the same, since a reprint must not change.
func (s *Source) WarnOfRepeats(printed []Printed) {
	own, repeats := map[uint64]string{}, map[string][]string{}
	for section, puzzles := range s.stock.Own {
		for _, p := range puzzles {
			own[p.Fingerprint()] = section.From
		}
	}
	if s.Lock.IsNew() || len(own)+len(s.stock.Avoided) == 0 { // none can be a repeat, and fingerprints take time
		printed = nil
	}
	for _, p := range printed {
		fingerprint, name := p.Puzzle.Fingerprint(), p.Name
		if file := cmp.Or(s.stock.Avoided[fingerprint], own[fingerprint]); file != "" && !slices.Contains(repeats[file], name) {
			repeats[file] = append(repeats[file], name)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(repeats)) {
		s.Warn("avoid", problem.Warning("locked-repeats", "file", file, "count", len(repeats[file]), "puzzles", strings.Join(repeats[file], ",")))
	}
	if other := s.stock.AvoidedSeeds[s.Seed]; other != "" && (len(repeats) > 0 || len(s.Lock.Entries) > s.firstNew) {
		s.Warn("seed", problem.Warning("seed-of-avoided-lock", "other", other, "file", filepath.Base(s.spec.LockPath())))
	}
}

// spotTwinLock warns when a book's new puzzles are also in another lock of its seed and folder,
// as when a sequel's spec is a copy of the first volume's.
func (s *Source) spotTwinLock() {
	const mostRead = 20
	fresh := map[string]bool{}
	for _, e := range s.Lock.Entries[s.firstNew:] {
		if !e.Own {
			fresh[e.Puzzle.Givens.String()] = true
		}
	}
	if s.spec.Kind != spec.KindBook || len(fresh) == 0 {
		return
	}
	folder := filepath.Dir(s.spec.LockPath())
	locks, _ := s.system.List(folder) // without a listing there is nothing to compare
	locks = slices.DeleteFunc(locks, func(e fs.DirEntry) bool { return !lock.IsName(e.Name()) || !e.Type().IsRegular() })
	seed, _ := json.Marshal(s.Seed) // a string always encodes
	for _, other := range locks[:min(len(locks), mostRead)] {
		path := filepath.Join(folder, other.Name())
		if s.system.Same(path, s.spec.LockPath()) {
			continue
		}
		text, _ := textfile.Read(s.system, path, lock.MostMB)
		for line := range strings.Lines(text) {
			_, rest, _ := strings.Cut(line, `"puzzle":"`)
			if givens, _, _ := strings.Cut(rest, `"`); fresh[givens] && strings.Contains(line, `"seed":`+string(seed)) {
				s.Warn("seed", problem.Warning("seed-of-twin-lock", "other", other.Name()))
				return
			}
		}
	}
}
