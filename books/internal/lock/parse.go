package lock

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/supply"
	"binarybook/engine"
)

// Is reports whether a text is meant as a lock, whole or not.
func Is(text string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return strings.Contains(first, `"`+marker+`"`)
}

// Parse reads a lock, and checks every puzzle in it again.
func Parse(path, text string) (*Lock, error) {
	damaged := func(line int, cause any) error {
		return diag.At(diag.Place{File: path, Line: line}, "restore it from a backup; to start afresh, with puzzles that may differ, move it away", "the lock is damaged: %v", cause)
	}
	var head header
	var lines []string
	var numbers []int
	number := 0
	for line := range strings.Lines(text) {
		switch number++; {
		case strings.TrimSpace(line) == "" && number < 2*len(lines)+100:
		case head.Version == 0:
			var only struct {
				Version int `json:"binarybook-lock"`
			}
			if json.Unmarshal([]byte(line), &only) == nil && only.Version > version {
				return nil, diag.At(diag.Place{File: path, Line: number}, "update binarybook", "the lock is of version %d, and this binarybook knows only up to %d", only.Version, version)
			}
			if decodeStrictly(line, &head) != nil || head.Version < 1 {
				return nil, damaged(number, "it does not start with its version line")
			}
		case len(line) < 50 || len(line) > 20_000:
			return nil, damaged(number, "the line is no puzzle")
		default:
			lines, numbers = append(lines, line), append(numbers, number)
		}
	}
	if head.Version == 0 {
		return nil, damaged(0, "it is empty")
	}
	l, errs := &Lock{Seed: head.Seed, Entries: make([]Entry, len(lines))}, make([]error, len(lines))
	var failed atomic.Bool // a damaged puzzle can be slow to grade, and one is enough
	supply.Each(0, len(lines), func(i int) {
		if !failed.Load() {
			if l.Entries[i], errs[i] = parseEntry(lines[i]); errs[i] != nil {
				failed.Store(true)
			}
		}
	})
	if at := slices.IndexFunc(errs, func(err error) bool { return err != nil }); at >= 0 {
		return nil, damaged(numbers[at], errs[at])
	}
	seen := map[Key]bool{}
	for i, e := range l.Entries {
		if key := e.Place(); !e.Replaced && !e.Own && seen[key] {
			return nil, damaged(numbers[i], "an earlier line holds a puzzle for the same place")
		} else if !e.Replaced && !e.Own {
			seen[key] = true
		}
	}
	if len(lines) != head.Puzzles {
		return nil, damaged(number, fmt.Sprintf("it holds %d puzzles, but its first line says %d", len(lines), head.Puzzles))
	}
	for i, e := range l.Entries {
		if e.Position--; e.Position > 0 && !seen[e.Key] {
			return nil, damaged(numbers[i], "it lacks the puzzle that comes before this one")
		}
	}
	if l.drawnSeed() != l.Seed {
		return nil, damaged(1, "no puzzle was made from the seed on this line")
	}
	return l, nil
}

func decodeStrictly(line string, into any) error {
	decoder := json.NewDecoder(strings.NewReader(line))
	decoder.DisallowUnknownFields()
	if decoder.Decode(into) != nil || decoder.More() {
		return errors.New("the line is cut short or garbled")
	}
	return nil
}

func parseEntry(line string) (Entry, error) {
	var r record
	if err := decodeStrictly(line, &r); err != nil {
		return Entry{}, err
	}
	givens, err := engine.ParseGrid(r.Givens)
	if err != nil {
		return Entry{}, err
	}
	p := engine.Grade(givens, r.Distinct)
	if !p.Sound() {
		return Entry{}, fmt.Errorf("the puzzle is %s", p.Level)
	}
	kind := RecipeName(engine.Recipe{Width: givens.Width(), Height: givens.Height(), Level: p.Level, Distinct: true})
	switch {
	case p.Solution.String() != r.Solution:
		return Entry{}, errors.New("the solution is not that of the puzzle")
	case r.Own:
	case !strings.HasPrefix(r.Recipe+" ", kind+" ") || strings.Contains(r.Recipe, "distinct=false") == r.Distinct:
		return Entry{}, fmt.Errorf("the puzzle is %s, but was made as %s", kind, diag.Clip(r.Recipe))
	case r.Date == "" && (r.Section < 1 || r.Position < 1), r.Date != "" && (r.Number < 1 || !isDate(r.Date) || r.Previous != "" && !isDate(r.Previous)):
		return Entry{}, errors.New("the line does not say where its puzzle belongs")
	}
	r.Puzzle = p
	return r.Entry, p.Verify()
}

func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}
