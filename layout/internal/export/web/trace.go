package web

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/layout/internal/page"
	"binarybook/layout/internal/teach"
	"binarybook/layout/internal/words"
)

// packCells writes a character a cell: 0 and 1 for givens, o and i for the answer's other zeros and ones.
func packCells(p engine.Puzzle) string {
	var cells []byte
	answer := page.WithGivens(p.Solution, p.Givens)
	for col, row := range answer.Where(page.IsFilled) {
		if c := answer.At(col, row); c.Marked {
			cells = append(cells, byte(c.Symbol))
		} else {
			cells = append(cells, "oi"[c.Symbol&1])
		}
	}
	return string(cells)
}

// signsOf returns the signs as they stand in the puzzle's string.
func signsOf(p engine.Puzzle) string {
	_, signs, _ := strings.Cut(p.Givens.String(), "+")
	return signs
}

// packer writes traces small enough for a book of thousands. A trace is a list of numbers, and for each step:
//
//	its phrase; the count and the indexes of the cells it fills; the same for its reason; a number for each slot
//
// A phrase is the step's sentence with each cell's name replaced by the slot \x01, each row's number
// by \x02 and each column's letter by \x03. Few are different, so they are stored once.
type packer struct {
	say     *words.Words
	phrases []string
	indexes map[string]int
	out     []byte
}

func newPacker(say *words.Words) *packer {
	return &packer{say: say.Slotted(), phrases: []string{}, indexes: map[string]int{}}
}

// The digits of a packed number: those before lastDigits end it, the others say that more follow.
// None needs escaping in a script.
const (
	digits     = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%()*,-.:;=?@[]^_{|}~"
	lastDigits = 60
)

func (p *packer) number(n int) {
	const more = len(digits) - lastDigits
	for ; n >= lastDigits; n /= more {
		n -= lastDigits
		p.out = append(p.out, digits[lastDigits+n%more])
	}
	p.out = append(p.out, digits[n])
}

var slot = regexp.MustCompile("([\x01-\x03])(\\d+)(?:,(\\d+))?;")

func (p *packer) trace(puzzle engine.Puzzle) string {
	p.out = p.out[:0]
	width := puzzle.Givens.Width()
	for step := range engine.Steps(puzzle.Givens, puzzle.Distinct) {
		var slots []int
		sentence := p.say.Step(step)
		var phrase strings.Builder
		done := 0
		for _, m := range slot.FindAllStringSubmatchIndex(sentence, -1) {
			n, _ := strconv.Atoi(sentence[m[4]:m[5]])
			if m[6] >= 0 {
				col, _ := strconv.Atoi(sentence[m[6]:m[7]])
				n = n*width + col
			}
			phrase.WriteString(sentence[done:m[3]])
			slots, done = append(slots, n), m[1]
		}
		p.number(p.index(phrase.String() + sentence[done:]))
		p.cells(teach.Cells(step.Fills), width)
		p.cells(teach.Reason(step), width)
		for _, n := range slots {
			p.number(n)
		}
	}
	return string(p.out)
}

func (p *packer) index(phrase string) int {
	if _, known := p.indexes[phrase]; !known {
		p.indexes[phrase], p.phrases = len(p.phrases), append(p.phrases, phrase)
	}
	return p.indexes[phrase]
}

// cells writes a count, and then each index less the one before it, which is mostly one digit.
func (p *packer) cells(cells []engine.Cell, width int) {
	indexes := make([]int, len(cells))
	for i, c := range cells {
		indexes[i] = c.Row*width + c.Col
	}
	slices.Sort(indexes)
	indexes = slices.Compact(indexes)
	p.number(len(indexes))
	last := 0
	for _, index := range indexes {
		p.number(index - last)
		last = index
	}
}
