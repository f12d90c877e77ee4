// Package studio answers the calls of the studio's page. All that it reads and writes is in memory.
package studio

import (
	"context"
	"encoding/json"
	"fmt"

	"binarybook/books/cache"
	"binarybook/books/roster"
	"binarybook/books/supply"
	"binarybook/books/yamledit"
	"binarybook/internal/problem"
	"binarybook/layout/preview"
)

// Files are by name, with slashes between folders.
type Files map[string][]byte

// Studio is one project's files, and what is worth keeping between calls. It takes one call at a time.
type Studio struct {
	files Files
	kept  cache.Store
	shown []preview.Document // by the last good preview

	catalogues map[string]problem.Catalogue // by language
}

// New returns a studio with no files.
func New() *Studio {
	return &Studio{files: Files{}, kept: cache.Store{Limit: 192 << 20}, catalogues: map[string]problem.Catalogue{}}
}

// request has the fields of every call.
type request struct {
	Name, Text, Seed string
	Language         string // of the messages
	Keep             []string
	Document, Index  int
	Puzzle, Pupil    string
	LeftOut          string // a worksheet's set
	Format           string
	Edition          string // the name for a new one
	Filename         string
	Changes          []yamledit.Change
	AsItIs           bool // pack makes no puzzles
	Ask              bool // slides have questions

	files    Files
	progress supply.Progress
	words    problem.Catalogue
}

// answer has the fields of every call's answer.
type answer struct {
	Problems []remark `json:"problems,omitzero"`
	Notes    []remark `json:"notes,omitzero"`
	Name     string   `json:"name,omitzero"`
	Text     *string  `json:"text,omitzero"`
	Value    any      `json:"value,omitzero"`
	Download string   `json:"download,omitzero"`
	Changed  []string `json:"changed,omitzero"` // a newspaper's days

	Good      *bool              `json:"good,omitzero"`
	Kind      string             `json:"kind,omitzero"`
	Facts     []preview.Fact     `json:"facts,omitzero"`
	Plan      string             `json:"plan,omitzero"`
	Documents []preview.Document `json:"documents,omitzero"`
	Curve     *preview.Curve     `json:"curve,omitzero"`
	Groups    []string           `json:"groups,omitzero"`
	ClassList *roster.Top        `json:"classList,omitzero"`
	Pupils    []string           `json:"pupils,omitzero"`
	Sets      []string           `json:"sets,omitzero"`
	LeftOut   []string           `json:"leftOut,omitzero"`

	files Files
}

var calls = map[string]func(*Studio, context.Context, request) (answer, error){
	"files":       (*Studio).setFiles,
	"name":        (*Studio).name,
	"read":        (*Studio).read,
	"edit":        (*Studio).edit,
	"preview":     (*Studio).preview,
	"page":        (*Studio).page,
	"replace":     (*Studio).replace,
	"build":       (*Studio).build,
	"slides":      (*Studio).slides,
	"pack":        (*Studio).pack,
	"large-print": (*Studio).largePrint,
	"unpack":      (*Studio).unpack,
}

// Call answers a request in JSON. Any failure is among the answer's "problems".
// The studio keeps the files that it is given, and the caller must not change those or the ones returned.
func (s *Studio) Call(ctx context.Context, call, requestJSON string, given Files, progress supply.Progress) (string, Files) {
	r := request{files: given, progress: progress, words: s.wordsIn("")}
	a, err := s.guarded(ctx, call, requestJSON, &r)
	if err != nil {
		a.Problems = append(r.worded(problem.Of(err)), a.Problems...)
		a.files = nil
	}
	if call == "preview" {
		a.Good = new(err == nil)
		a.Groups = append([]string{}, a.Groups...)
	}
	text, err := json.Marshal(a)
	if err != nil {
		text, _ = json.Marshal(answer{Problems: r.worded(problem.Of(err))}) // strings always encode
	}
	return string(text), a.files
}

func (s *Studio) guarded(ctx context.Context, call, requestJSON string, r *request) (a answer, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			a, err = answer{}, problem.Fault("own-fault", "cause", cause)
		}
	}()
	if calls[call] == nil {
		return a, fmt.Errorf("there is no call %q", call)
	}
	if err := json.Unmarshal([]byte(requestJSON), r); err != nil {
		return a, fmt.Errorf("the request cannot be read: %w", err)
	}
	r.words = s.wordsIn(r.Language)
	return calls[call](s, ctx, *r)
}
