package output

import (
	"binarybook/engine"
	"binarybook/layout/words"
)

// ExerciseRecord is an exercise as one line of JSON. Its fields are written as those of a [Record].
type ExerciseRecord struct {
	Exercise engine.ExerciseKind `json:"exercise"`
	Puzzle   string              `json:"puzzle"`
	Solution *string             `json:"solution"` // nil for a blank
	Wrong    []string            `json:"wrong,omitempty"`

	Page       int    `json:"page,omitempty"`
	AnswerPage int    `json:"answer_page,omitempty"`
	Pupil      string `json:"pupil,omitempty"`
	Code       string `json:"code,omitempty"`
	Group      string `json:"group,omitempty"`
	Set        string `json:"set,omitempty"`
}

// NewExerciseRecord returns the record of an exercise, without a place in print.
func NewExerciseRecord(e engine.Exercise) ExerciseRecord {
	r := ExerciseRecord{Exercise: e.Kind, Puzzle: e.Givens.String()}
	if e.Kind != engine.Blank {
		r.Solution = new(e.Solution.String())
	}
	for _, cell := range e.Wrong {
		r.Wrong = append(r.Wrong, words.Cell(cell))
	}
	return r
}
