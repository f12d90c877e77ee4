package books

import (
	"fmt"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/source"
	"binarybook/books/internal/spec"
	"binarybook/books/internal/supply"
	"binarybook/books/internal/textfile"
	"binarybook/engine"
)

// readOwn reads and grades the puzzles of the sections with from, under the spec's own rules.
func (s *Spec) readOwn() {
	s.own = map[*spec.Section][]engine.Puzzle{}
	seen, total := map[uint64]string{}, 0
	for _, section := range s.spec.Sections {
		if section.From == "" || s.spec.Faulty(section.Key) || total > spec.MostPuzzles {
			continue
		}
		entries := s.ownEntries(section)
		puzzles := make([]engine.Puzzle, len(entries))
		faults := 0
		for first := 0; first < len(entries) && faults < mostFileFaults; first += 64 {
			chunk := entries[first:min(first+64, len(entries))]
			supply.Each(0, len(chunk), func(i int) { puzzles[first+i] = engine.Grade(chunk[i].Givens, s.spec.Book.Distinct) })
			for i, entry := range chunk {
				if faults < mostFileFaults && !s.acceptOwn(section, entry, puzzles[first+i], seen) {
					faults++
				}
			}
		}
		if total += len(entries); len(entries) > 0 && faults == 0 {
			s.own[section], section.Count = puzzles, len(puzzles)
		}
	}
}

func (s *Spec) ownEntries(section *spec.Section) []engine.Entry {
	key, most := section.Key+".from", section.Count
	s.inputs = append(s.inputs, section.From)
	text, err := textfile.Read(section.From, mostPuzzleFileMB)
	if err != nil {
		s.failInFile(key, err)
		return nil
	}
	if most == 0 {
		most = spec.MostPuzzles + 1
	}
	entries, ok := s.readEntries(key, section.From, text, section.Reading, most)
	switch {
	case !ok:
	case len(entries) > spec.MostPuzzles:
		s.fail(key, "give the section a count, to take only the first so many", "%s holds more than the limit of %d puzzles", section.From, spec.MostPuzzles)
	case len(entries) < section.Count:
		s.fail(section.Key+".count", "leave count out to take them all", "%s holds only %d puzzles", section.From, len(entries))
	default:
		return entries
	}
	return nil
}

func (s *Spec) acceptOwn(section *spec.Section, entry engine.Entry, p engine.Puzzle, seen map[uint64]string) bool {
	place := diag.Place{File: section.From, Line: entry.Line}
	problem, fix := Fault(entry, p)
	switch fingerprint := p.Fingerprint(); {
	case !p.Sound() && engine.Grade(p.Givens, !p.Distinct).Sound():
		fix += fmt.Sprintf("; it has one solution with distinct: %t", !p.Distinct)
	case problem != "":
	case seen[fingerprint] != "":
		problem, fix = "the puzzle repeats the one at "+seen[fingerprint]+", perhaps turned, mirrored or with its symbols swapped", "remove one of the two"
	case s.avoided[fingerprint] != "" && s.wasLocked(p): // a reprint is never refused
		s.problems = append(s.problems, &diag.Problem{
			Place: place, Warning: true, Message: "the puzzle is now also in " + s.avoided[fingerprint] + ", which the spec avoids",
			Hint: "if this is not in print yet, remove it from one of the two",
		})
		return true
	case s.avoided[fingerprint] != "":
		problem, fix = "the puzzle is also in "+s.avoided[fingerprint]+", which the spec avoids", "remove it from one of the two"
	default:
		seen[fingerprint] = fmt.Sprintf("%s:%d", place.File, place.Line)
		if p.Level == engine.Beyond {
			s.problems = append(s.problems, &diag.Problem{
				Place: place, Warning: true, Message: "the puzzle has one solution, but it cannot be reached without long trials", Hint: "add a given or two",
			})
		}
		return true
	}
	s.problems = append(s.problems, diag.At(place, fix, "%s", problem))
	return false
}

// wasLocked reports whether an earlier build has printed one of the user's own puzzles.
func (s *Spec) wasLocked(p engine.Puzzle) bool {
	if s.lockedEarlier == nil {
		s.lockedEarlier = map[engine.Grid]bool{}
		if l, _ := source.ReadLock(s.spec); l != nil { // a damaged one is the build's to report
			for _, e := range l.Entries {
				s.lockedEarlier[e.Puzzle.Givens] = true
			}
		}
	}
	return s.lockedEarlier[p.Givens]
}
