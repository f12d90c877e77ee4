package inputs

import (
	"fmt"
	"slices"

	"binarybook/books/lock"
	"binarybook/books/puzzlefile"
	"binarybook/books/supply"
	"binarybook/books/textfile"
	"binarybook/engine"
	"binarybook/internal/problem"
)

func (in *Inputs) readAvoided() {
	in.stock.Avoided, in.stock.AvoidedSeeds = map[uint64]string{}, map[string]string{}
	in.stock.AvoidedSolutions = map[engine.Grid]bool{}
	for i, path := range in.Spec.Avoid {
		key := fmt.Sprintf("avoid.%d", i)
		if path == "" || slices.Index(in.Spec.Avoid, path) < i {
			continue
		}
		if in.System.Same(path, in.Spec.LockPath()) {
			in.Add(key, problem.Fault("avoids-own-lock"))
			continue
		}
		in.Paths = append(in.Paths, path)
		puzzles, err := in.puzzlesToAvoid(key, path)
		if err != nil {
			in.FailInFile(key, err)
		}
		for _, p := range puzzles {
			in.stock.Avoided[p.Fingerprint()] = path
			if supply.IsSmall(p) {
				in.stock.AvoidedSolutions[p.Solution] = true
			}
		}
	}
}

func (in *Inputs) puzzlesToAvoid(key, path string) (puzzles []engine.Puzzle, err error) {
	limit := puzzlefile.MostMB
	if lock.IsName(path) {
		limit = lock.MostMB
	}
	text, err := textfile.Read(in.System, path, limit)
	if err != nil {
		return nil, err
	}
	if lock.Is(text) || lock.IsName(path) {
		l, err := lock.Parse(in.Cache, path, text)
		if err != nil {
			return nil, err
		}
		for _, e := range l.Entries {
			puzzles = append(puzzles, e.Puzzle)
			in.stock.AvoidedSeeds[e.Seed] = path
		}
		return puzzles, nil
	}
	entries, _ := in.readEntries(key, path, text, engine.ReadOptions{Distinct: true}, -1)
	puzzles = make([]engine.Puzzle, len(entries))
	supply.Each(0, len(entries), func(i int) {
		// The file may have been made under either rule.
		puzzles[i] = in.Cache.Grade(entries[i].Givens, entries[i].Distinct)
		if !puzzles[i].Sound() {
			puzzles[i] = in.Cache.Grade(entries[i].Givens, !entries[i].Distinct)
		}
	})
	return puzzles, nil
}
