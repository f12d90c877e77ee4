package lock

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"binarybook/books/cache"
	"binarybook/books/supply"
	"binarybook/engine"
	"binarybook/internal/problem"
)

// Is reports whether a text is meant as a lock, whole or not.
func Is(text string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return strings.Contains(first, `"`+marker+`"`)
}

// OnlyPuzzles returns a lock's text with every line that is no puzzle left empty.
func OnlyPuzzles(text string) string {
	var puzzles strings.Builder
	for line := range strings.Lines(text) {
		if strings.Contains(line, `"`+marker+`"`) || isFact(line) {
			line = "\n"
		}
		puzzles.WriteString(line)
	}
	return puzzles.String()
}

func isFact(line string) bool { return strings.Contains(line, `"fact":`) }

type numberedLine struct {
	number int
	text   string
}

// parser holds a lock's lines by their kind.
type parser struct {
	path           string
	head           header
	puzzles, facts []numberedLine
	lastLine       int
}

func (p *parser) damaged(line int, cause error) error {
	return problem.Fault("lock-damaged", "cause", cause).At(problem.Place{File: p.path, Line: line})
}

// Parse reads a lock of any version, and checks every puzzle in it again.
func Parse(store *cache.Store, path, text string) (*Lock, error) {
	p := &parser{path: path}
	if err := p.split(text); err != nil {
		return nil, err
	}
	l := &Lock{Seed: p.head.Seed, draft: p.head.Draft, version: p.head.Version}
	if err := p.readPuzzles(store, l); err != nil {
		return nil, err
	}
	if err := p.readFacts(l); err != nil {
		return nil, err
	}
	if l.Seed != "" && !l.hasSeed(l.Seed) {
		return nil, p.damaged(1, problem.Phrase("lock-seed-unused"))
	}
	l.migrate()
	return l, nil
}

func (p *parser) split(text string) error {
	const (
		spareBlanks    = 100 // besides one after every line
		shortestPuzzle = 50
		longestLine    = 200_000 // a sheet with all the puzzles that a spec may have
	)
	for line := range strings.Lines(text) {
		p.lastLine++
		switch {
		case strings.TrimSpace(line) == "" && p.lastLine < 2*(len(p.puzzles)+len(p.facts))+spareBlanks:
		case p.head.Version == 0:
			if err := p.readHeader(line); err != nil {
				return err
			}
		case len(line) < shortestPuzzle && !isFact(line) || len(line) > longestLine:
			return p.damaged(p.lastLine, problem.Phrase("lock-line-no-puzzle"))
		case isFact(line):
			p.facts = append(p.facts, numberedLine{p.lastLine, line})
		default:
			p.puzzles = append(p.puzzles, numberedLine{p.lastLine, line})
		}
	}
	if p.head.Version == 0 {
		return p.damaged(0, problem.Phrase("lock-empty"))
	}
	return nil
}

func (p *parser) readHeader(line string) error {
	var only struct {
		Version int `json:"binarybook-lock"`
	}
	if json.Unmarshal([]byte(line), &only) == nil && only.Version > version {
		return problem.Fault("lock-too-new", "version", only.Version, "newest", version).At(problem.Place{File: p.path, Line: p.lastLine})
	}
	if decodeStrictly(line, &p.head) != nil || p.head.Version < 1 {
		return p.damaged(p.lastLine, problem.Phrase("lock-without-version"))
	}
	return nil
}

func (p *parser) readPuzzles(store *cache.Store, l *Lock) error {
	l.Entries = make([]Entry, len(p.puzzles))
	errs := make([]error, len(p.puzzles))
	var failed atomic.Bool // a damaged puzzle can be slow to grade, and one is enough
	supply.Each(0, len(p.puzzles), func(i int) {
		if failed.Load() {
			return
		}
		l.Entries[i], errs[i] = keptEntry(store, p.puzzles[i].text)
		failed.CompareAndSwap(false, errs[i] != nil)
	})
	if at := slices.IndexFunc(errs, func(err error) bool { return err != nil }); at >= 0 {
		return p.damaged(p.puzzles[at].number, errs[at])
	}
	for i, e := range l.Entries {
		if !e.Replaced && !e.Own && l.Find(e.Key) != nil {
			return p.damaged(p.puzzles[i].number, problem.Phrase("lock-place-twice"))
		}
		l.index(i)
	}
	if len(p.puzzles) != p.head.Puzzles {
		return p.damaged(p.lastLine, problem.Phrase("lock-puzzles-miscounted", "count", len(p.puzzles), "said", p.head.Puzzles))
	}
	for i, e := range l.Entries {
		if !e.Replaced && (e.Position > 1 && l.Find(e.At(e.Position-1)) == nil || e.Part > 0 && len(l.Parts(e.Date)) <= e.Part) {
			return p.damaged(p.puzzles[i].number, problem.Phrase("lock-lacks-puzzle"))
		}
	}
	return nil
}

func (p *parser) readFacts(l *Lock) error {
	if len(p.facts) != p.head.Facts {
		return p.damaged(p.lastLine, problem.Phrase("lock-facts-miscounted", "count", len(p.facts), "said", p.head.Facts))
	}
	kinds := l.factKinds()
	for _, line := range p.facts {
		if err := readFact(kinds, line.text); err != nil {
			return p.damaged(line.number, err)
		}
	}
	return nil
}

var errGarbled = problem.Phrase("lock-line-garbled")

func decodeStrictly(line string, into any) error {
	decoder := json.NewDecoder(strings.NewReader(line))
	decoder.DisallowUnknownFields()
	if decoder.Decode(into) != nil || decoder.More() {
		return errGarbled
	}
	return nil
}

func keptEntry(store *cache.Store, line string) (Entry, error) {
	type key struct{ line string }
	return cache.Get(store, key{strings.Clone(line)}, func() (Entry, int, error) { // a part of the lock's text would keep it all
		e, err := parseEntry(line)
		return e, 3 * len(line), err
	})
}

func parseEntry(line string) (Entry, error) {
	var r puzzleLine
	if err := decodeStrictly(line, &r); err != nil {
		return Entry{}, err
	}
	givens, err := engine.ParseGrid(r.Givens)
	if err != nil {
		return Entry{}, err
	}
	if err := r.checkSigns(givens); err != nil {
		return Entry{}, err
	}
	p := engine.Grade(givens, r.Distinct)
	if !p.Sound() {
		return Entry{}, problem.Phrase("lock-puzzle-unsound", "level", p.Level)
	}
	kind := RecipeName(engine.Recipe{Width: givens.Width(), Height: givens.Height(), Level: p.Level, Distinct: true})
	isOwnDay, notDate := r.Date != "" && r.Recipe == OwnRecipe, func(text string) bool { return !isDate(text) }
	switch {
	case p.Solution.String() != r.Solution:
		return Entry{}, problem.Phrase("lock-solution-wrong")
	case r.Own:
	case !isOwnDay && (!strings.HasPrefix(r.Recipe+" ", kind+" ") || strings.Contains(r.Recipe, "distinct=false") == r.Distinct):
		return Entry{}, problem.Phrase("lock-puzzle-unlike-recipe", "kind", kind, "recipe", r.Recipe)
	case r.Date == "" && (r.Section < 1 || r.Position < 1), r.Dropped && !r.Replaced, r.Part < 0, r.Date == "" && r.Marks != nil,
		r.Date != "" && (r.Number < 1 || notDate(r.Date) || r.Previous != "" && notDate(r.Previous) || slices.ContainsFunc(r.Solves, notDate)):
		return Entry{}, problem.Phrase("lock-puzzle-unplaced")
	}
	r.Puzzle, err = p.WithMarks(r.Marks, r.Total)
	if err != nil {
		return Entry{}, errGarbled
	}
	return r.Entry, p.Verify()
}

func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}

// IsName reports whether a file's name is that of a lock.
func IsName(path string) bool { return strings.EqualFold(filepath.Ext(path), ".lock") }
