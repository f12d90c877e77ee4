package inputs

import (
	"fmt"
	"slices"
	"strconv"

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
	for _, section := range spec.Unmixed(in.Spec.Sections...) {
		if section.Kind() == spec.OwnPuzzles && !in.Spec.Faulty(section.Key) && total <= spec.MostPuzzles {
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
	for _, section := range spec.Unmixed(in.Spec.Sections...) {
		if read[section.Key] == nil {
			continue
		}
		list := section.List()
		if in.Spec.Newspaper != nil { // its days may share a file too
			list = section.Key
		}
		if seenInList[list] == nil {
			seenInList[list] = map[uint64]string{}
		}
		if puzzles, sound := in.gradeFile(section, read[section.Key], seenInList[list]); sound {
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

// gradeFile grades one section's puzzles. It reports the first faults, and how many there are if that is not all.
func (in *Inputs) gradeFile(section *spec.Section, entries []engine.Entry, seen map[uint64]string) (puzzles []engine.Puzzle, sound bool) {
	const atOnce, mostLines = 64, 40
	var repeats, avoided, unsound []string // their lines
	puzzles = make([]engine.Puzzle, len(entries))
	whole := problem.Place{File: section.From, Key: section.Key + ".from"}
	for i, entry := range entries {
		if len(unsound) == mostFileFaults { // faulty puzzles are slow to grade
			in.Report(problem.Fault("too-many-bad-puzzles").At(problem.Place{File: whole.File, Line: entry.Line, Key: whole.Key}))
			break
		}
		if i%atOnce == 0 {
			supply.Each(0, min(atOnce, len(entries)-i), func(k int) { puzzles[i+k] = in.Cache.Grade(entries[i+k].Givens, section.Distinct) })
		}
		fault := in.faultOfOwn(section, entry, puzzles[i], seen)
		if fault == nil {
			continue
		}
		kind := &unsound
		switch fault.Code {
		case "own-puzzle-repeats":
			kind = &repeats
		case "own-puzzle-avoided":
			kind = &avoided
		}
		*kind = append(*kind, strconv.Itoa(entry.Line))
		if len(*kind) <= mostFileFaults {
			in.Report(fault)
		}
	}
	if len(repeats) > mostFileFaults {
		in.Report(problem.Fault("many-own-puzzles-repeat", "count", len(repeats), "lines", problem.Some(repeats, mostLines)).At(whole))
	}
	if len(avoided) > mostFileFaults {
		in.Report(problem.Fault("many-own-puzzles-avoided", "count", len(avoided), "lines", problem.Some(avoided, mostLines)).At(whole))
	}
	return puzzles, len(repeats)+len(avoided)+len(unsound) == 0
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

func (in *Inputs) faultOfOwn(section *spec.Section, entry engine.Entry, p engine.Puzzle, seen map[uint64]string) *problem.Problem {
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
		return nil
	case avoidedIn != "":
		fault = problem.Fault("own-puzzle-avoided", "file", avoidedIn)
	default:
		seen[fingerprint] = fmt.Sprintf("%s:%d", place.File, place.Line)
		if p.Level == engine.Beyond {
			in.Report(problem.Warning("own-puzzle-beyond").At(place))
		}
		return nil
	}
	return fault.At(place)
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

// mostFileFaults is how many faults of one kind a spec reports for one puzzle file.
const mostFileFaults = 10

// readEntries returns up to most puzzles of a file's text, and reports whether there was no fault.
func (in *Inputs) readEntries(key, path, text string, o engine.ReadOptions, most int) (entries []engine.Entry, ok bool) {
	faults := 0
	for entry, err := range puzzlefile.Parse(path, text, o) {
		switch {
		case err == nil:
			entries = append(entries, entry)
		case faults == mostFileFaults:
			in.Report(problem.Fault("too-many-bad-puzzles").At(problem.Of(err)[0].Place).For(key))
			return entries, false
		default:
			in.FailInFile(key, err)
			faults++
		}
		if len(entries) == most {
			break
		}
	}
	return entries, faults == 0
}
