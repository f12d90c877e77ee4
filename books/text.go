package books

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"binarybook/engine"
)

// Record is a puzzle as one line of JSON. Grids are rows joined by slashes.
type Record struct {
	Puzzle    string  `json:"puzzle"`
	Solution  *string `json:"solution"` // nil unless there is exactly one
	Distinct  bool    `json:"distinct"`
	Level     string  `json:"level"`
	Stalls    int     `json:"stalls"`
	Solutions *int    `json:"solutions"` // 0, 1, or 2 for several; nil if the search gave up

	Number     int    `json:"number,omitempty"`
	Page       int    `json:"page,omitempty"`
	AnswerPage int    `json:"answer_page,omitempty"`
	Date       string `json:"date,omitempty"`
	Pupil      string `json:"pupil,omitempty"`
	Code       string `json:"code,omitempty"` // of a worksheet
}

// NewRecord returns the record of a graded puzzle, without a place in print.
func NewRecord(p engine.Puzzle) Record {
	r := Record{Puzzle: p.Givens.String(), Distinct: p.Distinct, Level: p.Level.String(), Stalls: p.Stalls}
	switch {
	case p.Sound():
		r.Solution, r.Solutions = new(p.Solution.String()), new(1)
	case p.Level == engine.Ambiguous:
		r.Solutions = new(2)
	case p.Level == engine.Unsolvable:
		r.Solutions = new(0)
	}
	return r
}

func writeRecords(records []Record) func(io.Writer) error {
	return func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		for _, r := range records {
			if err := encoder.Encode(r); err != nil {
				return err
			}
		}
		return nil
	}
}

func formatPuzzle(p engine.Puzzle, format string, first bool) string {
	switch format {
	case "line":
		return p.Givens.String() + "\n"
	case "unruly":
		return p.Unruly() + "\n"
	case "json":
		line, _ := json.Marshal(NewRecord(p)) // a Record always encodes
		return string(line) + "\n"
	}
	if first {
		return GridText(p.Givens)
	}
	return "\n" + GridText(p.Givens)
}

// GridText writes a grid a row a line. One that is not square has its size above it.
func GridText(g engine.Grid) string {
	text := strings.ReplaceAll(g.String(), "/", "\n") + "\n"
	if w := g.Width(); w != g.Height() {
		return fmt.Sprintf("%dx%d\n%s", w, g.Height(), text)
	}
	return text
}
