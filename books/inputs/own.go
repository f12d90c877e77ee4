package inputs

import (
	"fmt"
	"slices"

	"binarybook/books/puzzlefile"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/books/supply"
	"binarybook/books/textfile"
	"binarybook/engine"
	"binarybook/internal/problem"
)

// readOwn returns, by key, the puzzles of the sections with from, and settles rule 3 now that their signs are known.
func (in *Inputs) readOwn() map[string][]engine.Entry {
	read, total := map[string][]engine.Entry{}, 0
	for _, section := range in.Spec.Sections {
		if section.From != "" && !in.Spec.Faulty(section.Key) && total <= spec.MostPuzzles {
			read[section.Key] = in.ownEntries(section)
			total += len(read[section.Key])
		}
	}
	in.Spec = in.Spec.SettleRule3(func(section *spec.Section) bool {
		entries := read[section.Key]
		return entries != nil && !slices.ContainsFunc(entries, func(e engine.Entry) bool { return !e.Givens.HasSigns() || e.Distinct })
	})
	return read
}

// gradeOwn grades the puzzles of the sections with from, under the spec's own rules.
// It returns, by key, a copy of each sound one that has its true count.
func (in *Inputs) gradeOwn(read map[string][]engine.Entry) map[string]*spec.Section {
	in.stock.Own = map[*spec.Section][]engine.Puzzle{}
	counted := map[string]*spec.Section{}
	seenInList := map[string]map[uint64]string{} // the groups of a class may use one file
	for _, section := range in.Spec.Sections {
		if read[section.Key] == nil {
			continue
		}
		if seenInList[section.List()] == nil {
			seenInList[section.List()] = map[uint64]string{}
		}
		entries, seen := read[section.Key], seenInList[section.List()]
		puzzles := make([]engine.Puzzle, len(entries))
		faults := 0
		const atOnce = 64 // a file of faulty puzzles is slow to grade, so it is given up early
		for first := 0; first < len(entries) && faults < mostFileFaults; first += atOnce {
			chunk := entries[first:min(first+atOnce, len(entries))]
			supply.Each(0, len(chunk), func(i int) { puzzles[first+i] = in.Cache.Grade(chunk[i].Givens, in.Spec.Distinct) })
			for i, entry := range chunk {
				if faults < mostFileFaults && !in.acceptOwn(section, entry, puzzles[first+i], seen) {
					faults++
				}
			}
		}
		if faults == 0 {
			whole := *section
			whole.Count = len(puzzles)
			if slices.ContainsFunc(puzzles, func(p engine.Puzzle) bool { return p.Givens.HasSigns() }) {
				whole.Recipe.Signs = engine.AnySigns
			}
			in.stock.Own[&whole], counted[section.Key] = puzzles, &whole
		}
	}
	return counted
}

func (in *Inputs) ownEntries(section *spec.Section) []engine.Entry {
	key, most := section.Key+".from", section.Count
	in.Paths = append(in.Paths, section.From)
	text, err := textfile.Read(in.System, section.From, puzzlefile.MostMB)
	if err != nil {
		in.FailInFile(key, err)
		return nil
	}
	if most == 0 {
		most = spec.MostPuzzles + 1
	}
	entries, ok := in.readEntries(key, section.From, text, section.Reading, most)
	switch {
	case !ok:
	case len(entries) > spec.MostPuzzles:
		in.Add(key, problem.Fault("too-many-own-puzzles", "file", section.From, "limit", spec.MostPuzzles))
	case len(entries) < section.Count:
		in.Add(section.Key+".count", problem.Fault("too-few-own-puzzles", "file", section.From, "count", len(entries)))
	default:
		return entries
	}
	return nil
}

func (in *Inputs) acceptOwn(section *spec.Section, entry engine.Entry, p engine.Puzzle, seen map[uint64]string) bool {
	place := problem.Place{File: section.From, Line: entry.Line, Key: section.Key + ".from"}
	fault, fingerprint := puzzlefile.Fault(entry, p), p.Fingerprint()
	switch avoidedIn := in.stock.Avoided[fingerprint]; {
	case !p.Sound() && p.Distinct && engine.Grade(p.Givens, false).Sound():
		fault = fault.Advising(problem.Phrase("sound-without-rule-3", "problem", fault))
	case !p.Sound() && !p.Distinct && engine.Grade(p.Givens, true).Sound():
		fault = fault.Advising(problem.Phrase("sound-with-rule-3", "problem", fault))
	case fault != nil:
	case seen[fingerprint] != "":
		fault = problem.Fault("own-puzzle-repeats", "earlier", seen[fingerprint])
	case avoidedIn != "" && in.wasLocked(p): // a reprint is never refused
		in.Report(problem.Warning("locked-own-puzzle-avoided", "file", avoidedIn).At(place))
		return true
	case avoidedIn != "":
		fault = problem.Fault("own-puzzle-avoided", "file", avoidedIn)
	default:
		seen[fingerprint] = fmt.Sprintf("%s:%d", place.File, place.Line)
		if p.Level == engine.Beyond {
			in.Report(problem.Warning("own-puzzle-beyond").At(place))
		}
		return true
	}
	in.Report(fault.At(place))
	return false
}

// wasLocked reports whether an earlier build has printed one of the user's own puzzles.
func (in *Inputs) wasLocked(p engine.Puzzle) bool {
	if in.lockedEarlier == nil {
		in.lockedEarlier = map[engine.Grid]bool{}
		if l, _ := source.ReadLock(in.System, in.Cache, in.Spec); l != nil { // a damaged one is the build's to report
			for _, e := range l.Entries {
				in.lockedEarlier[e.Puzzle.Givens] = true
			}
		}
	}
	return in.lockedEarlier[p.Givens]
}

// mostFileFaults is how many faults a spec reports for one puzzle file.
const mostFileFaults = 10

// readEntries returns up to most puzzles of a file's text, and reports whether there was no fault.
func (in *Inputs) readEntries(key, path, text string, o engine.ReadOptions, most int) (entries []engine.Entry, ok bool) {
	faults := 0
	for entry, err := range puzzlefile.Parse(path, text, o) {
		if err != nil {
			in.FailInFile(key, err)
			faults++
		} else {
			entries = append(entries, entry)
		}
		if faults > mostFileFaults || len(entries) == most {
			break
		}
	}
	return entries, faults == 0
}
