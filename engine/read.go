package engine

import (
	"fmt"
	"iter"
	"slices"
	"sort"
	"strings"

	"binarybook/engine/internal/forms"
	"binarybook/internal/problem"
)

// ReadOptions settle what a puzzle file leaves open.
type ReadOptions struct {
	Distinct bool   // rule 3, for the forms that do not say; signs say that it is off, unless JSON or a game ID has it on
	Symbols  string // the characters for zero, one and empty, such as "01."; empty to work them out
	Form     string // "grid" for a row a line, "line" for a puzzle a line; empty to work it out
}

// Check reports options that make no sense.
func (o ReadOptions) Check() error {
	symbols := []rune(o.Symbols)
	if o.Symbols != "" && (len(symbols) != 3 || len(slices.Compact(slices.Sorted(slices.Values(symbols)))) != 3 ||
		strings.ContainsAny(o.Symbols, ",;/|\"{")) {
		return problem.Fault("reading-symbols", "symbols", o.Symbols)
	}
	if o.Form != "" && o.Form != "grid" && o.Form != "line" {
		return problem.Fault("reading-form", "form", o.Form)
	}
	return nil
}

// Entry is a puzzle as it stands in a file, not yet graded.
type Entry struct {
	Line     int // where it starts, from 1
	Givens   Grid
	Distinct bool
	Claimed  Grid // the solution that the file gives, or the zero Grid
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Read yields the puzzles in the text of a puzzle file, in any of the usual forms.
// What cannot be read gives a problem with its line, and reading goes on after it.
func Read(text string, o ReadOptions) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		if err := o.Check(); err != nil {
			yield(Entry{}, err)
			return
		}
		reader := forms.Reader{
			Form: o.Form,
			Broken: func(givens string) bool {
				g, err := ParseGrid(givens)
				if err != nil {
					return true
				}
				_, broken := newBoard(g, o.Distinct).breach()
				return broken
			},
			Sound: func(givens string) bool {
				g, _ := ParseGrid(givens) // the zero Grid is unsolvable
				return Grade(g, o.Distinct).Sound()
			},
		}
		if o.Symbols != "" {
			reader.Symbols = []rune(o.Symbols)
		}
		if strings.Contains(text, "\r") {
			text = lineEnds.Replace(text)
		}
		for p := range reader.Read(text) {
			if !yield(entryOf(p, o.Distinct)) {
				return
			}
		}
	}
}

func entryOf(p forms.Puzzle, distinct bool) (e Entry, err error) {
	e = Entry{Line: p.Line, Distinct: distinct}
	if p.Fault != nil {
		return e, atLine(p.Line, p.Fault)
	}
	cells, ownSigns, hasOwn := strings.Cut(p.Givens, "+")
	if e.Givens, err = ParseGrid(cells); err != nil {
		return e, atLine(p.Line, err)
	}
	if hasOwn {
		p.Signs = append([]forms.Signs{{Line: p.Line, Text: ownSigns}}, p.Signs...)
	}
	if p.Signs != nil {
		e.Distinct = false
		if e.Givens, err = parseSigned(cells, p.Signs); err != nil {
			return e, err
		}
	}
	if p.Distinct != nil {
		e.Distinct = *p.Distinct
	}
	if p.Solution == "" {
		return e, nil
	}
	e.Claimed, _ = ParseGrid(p.Solution) // the zero Grid fails the test of its size
	if e.Claimed.HasSigns() {
		return e, atLine(p.Line, problem.Fault("solution-has-signs"))
	}
	if e.Claimed.width != e.Givens.width || e.Claimed.height != e.Givens.height || e.Claimed.Filled() != len(e.Givens.cells) {
		return e, atLine(p.Line, problem.Fault("solution-not-full"))
	}
	return e, nil
}

// parseSigned reads a sound grid's cells with its signs, and blames the first line of them that is wrong.
func parseSigned(cells string, lines []forms.Signs) (Grid, error) {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.Text
	}
	upTo := func(last int) (Grid, error) { return ParseGrid(cells + "+" + strings.Join(texts[:last+1], ",")) }
	g, err := upTo(len(lines) - 1)
	if err == nil {
		return g, nil
	}
	wrong := sort.Search(len(lines)-1, func(i int) bool { _, err := upTo(i); return err != nil })
	_, err = upTo(wrong)
	return Grid{}, atLine(lines[wrong].Line, err)
}

func atLine(line int, err error) error { return problem.Of(err)[0].At(problem.Place{Line: line}) }

// Unruly returns the puzzle as a game ID of Simon Tatham's Unruly, which itself takes only even sides from 6 up.
// An ID cannot hold signs, so for a puzzle with signs it returns "".
func (p Puzzle) Unruly() string {
	if p.Givens.HasSigns() {
		return ""
	}
	id := fmt.Appendf(nil, "%dx%d", p.Givens.width, p.Givens.height)
	if p.Distinct {
		id = append(id, 'u')
	}
	id = append(id, ':')
	skipped := byte(0)
	for _, c := range []byte(p.Givens.cells + "0") {
		switch {
		case Symbol(c) == Zero:
			id, skipped = append(id, 'a'+skipped), 0
		case Symbol(c) == One:
			id, skipped = append(id, 'A'+skipped), 0
		case skipped == 24:
			id, skipped = append(id, 'z'), 0
		default:
			skipped++
		}
	}
	return string(id)
}
