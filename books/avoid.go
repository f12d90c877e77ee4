package books

import (
	"fmt"
	"slices"

	"binarybook/books/internal/lock"
	"binarybook/books/internal/safefile"
	"binarybook/books/internal/supply"
	"binarybook/books/internal/textfile"
	"binarybook/engine"
)

func (s *Spec) readAvoided() {
	s.avoided, s.avoidedSeeds = map[uint64]string{}, map[string]string{}
	for i, path := range s.spec.Avoid {
		key := fmt.Sprintf("avoid.%d", i)
		if path == "" || slices.Index(s.spec.Avoid, path) < i {
			continue
		}
		if safefile.Same(path, s.spec.LockPath()) {
			s.fail(key, "list only the locks of other volumes", "a spec cannot avoid its own lock")
			continue
		}
		s.inputs = append(s.inputs, path)
		puzzles, err := s.puzzlesToAvoid(key, path)
		if err != nil {
			s.failInFile(key, err)
		}
		for _, p := range puzzles {
			s.avoided[p.Fingerprint()] = path
		}
	}
}

func (s *Spec) puzzlesToAvoid(key, path string) (puzzles []engine.Puzzle, err error) {
	limit := mostPuzzleFileMB
	if lock.IsName(path) {
		limit = lock.MostMB
	}
	text, err := textfile.Read(path, limit)
	if err != nil {
		return nil, err
	}
	if lock.Is(text) || lock.IsName(path) {
		l, err := lock.Parse(path, text)
		if err != nil {
			return nil, err
		}
		for _, e := range l.Entries {
			puzzles, s.avoidedSeeds[e.Seed] = append(puzzles, e.Puzzle), path
		}
		return puzzles, nil
	}
	entries, _ := s.readEntries(key, path, text, engine.ReadOptions{Distinct: true}, -1)
	puzzles = make([]engine.Puzzle, len(entries))
	supply.Each(0, len(entries), func(i int) {
		// The file may have been made under either rule.
		if puzzles[i] = engine.Grade(entries[i].Givens, entries[i].Distinct); !puzzles[i].Sound() {
			puzzles[i] = engine.Grade(entries[i].Givens, !entries[i].Distinct)
		}
	})
	return puzzles, nil
}
