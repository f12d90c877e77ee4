package output

import (
	"encoding/json"
	"io"

	"binarybook/engine"
	"binarybook/layout/model"
)

// Record is a puzzle as one line of JSON. Grids are rows joined by slashes, and a puzzle's signs follow it after a plus.
type Record struct {
	Puzzle    string  `json:"puzzle"`
	Solution  *string `json:"solution"` // nil unless there is exactly one
	Distinct  bool    `json:"distinct"`
	Level     string  `json:"level"`
	Stalls    int     `json:"stalls"`
	Work      *int    `json:"work,omitempty"` // nil unless the puzzle has a level
	Solutions *int    `json:"solutions"`      // 0, 1, or 2 for several; nil if the search gave up

	Number     int    `json:"number,omitempty"`
	Page       int    `json:"page,omitempty"`
	AnswerPage int    `json:"answer_page,omitempty"`
	Date       string `json:"date,omitempty"`
	Part       string `json:"part,omitempty"` // A, B and so on, if its day has several
	Pupil      string `json:"pupil,omitempty"`
	Code       string `json:"code,omitempty"`  // of a worksheet
	Group      string `json:"group,omitempty"` // if the worksheet has groups
	Set        string `json:"set,omitempty"`   // if it has sets

	Marks  []string `json:"marks,omitempty"` // as in D1, the highest number first
	Total  int      `json:"total,omitempty"`
	Letter string   `json:"letter,omitempty"`

	Hints []Hint `json:"hints,omitzero"` // nil unless the book has hints
}

// Hint is one entry of a puzzle's list of hints.
type Hint struct {
	Cell      string `json:"cell"` // as in C4
	Technique string `json:"technique"`
}

// NewRecord returns the record of a graded puzzle, without a place in print.
func NewRecord(p engine.Puzzle) Record {
	r := Record{Puzzle: p.Givens.String(), Distinct: p.Distinct, Level: p.Level.String(), Stalls: p.Stalls}
	r.Marks, r.Total, r.Letter = p.Marks.Names(), p.Total(), model.Letter(p)
	if p.Level <= engine.Master {
		r.Work = new(p.Work)
	}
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

// writeRecords puts the exercises last, so that the puzzles keep their lines.
func writeRecords(item Item) func(io.Writer) error {
	return func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		if err := encodeEach(encoder, item.Records); err != nil {
			return err
		}
		return encodeEach(encoder, item.Exercises)
	}
}

func encodeEach[T any](encoder *json.Encoder, records []T) error {
	for _, r := range records {
		if err := encoder.Encode(r); err != nil {
			return err
		}
	}
	return nil
}
