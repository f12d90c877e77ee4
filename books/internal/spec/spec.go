// Package spec reads a YAML spec, and remembers where each of its values stands.
package spec

import (
	"path/filepath"
	"strings"
	"time"

	"binarybook/books/internal/diag"
	"binarybook/engine"
	"binarybook/layout"
)

// The kinds of spec.
const (
	Book      = "book"
	Worksheet = "worksheet"
	Newspaper = "newspaper"
)

// The limits on a spec.
const (
	MostMB       = 1
	MostPuzzles  = 20_000
	MostSections = 1000
	MostPupils   = 1000
	MostSeed     = mostTitle // characters
	MostDays     = 3660
)

// Spec is what a spec says, with its defaults filled in. Paths are ready to open.
type Spec struct {
	Path, Kind string
	// Book holds the title, style and paper of any kind. Its Sections and fonts are left to the caller.
	Book     layout.Book
	Seed     string
	Avoid    []string
	Fonts    map[string]string // by regular, bold and italic
	Sections []*Section
	DPI      int

	Pupils    []string
	PupilFile string
	Versions  int
	Set       string

	Width       float64
	From, To    time.Time
	Skip        []time.Time
	FirstNumber int
	Week        map[time.Weekday]*Section
	Formats     []string

	places map[string]diag.Place // by key, such as "sections.2.size"
	faulty map[string]bool       // likewise
}

// Section is a section of a book or a worksheet, or a day of a newspaper's week.
type Section struct {
	Key            string
	Title          string
	Recipe         engine.Recipe
	Count, PerPage int
	From           string
	Reading        engine.ReadOptions

	recipe map[string]string
	keys   []string // as given
}

// Place returns where a key's value stands or, if it is left out, the nearest thing that holds it.
func (s *Spec) Place(key string) diag.Place {
	for ; key != ""; key = parent(key) {
		if place, ok := s.places[key]; ok {
			return place
		}
	}
	return diag.Place{File: s.Path}
}

// Has reports whether the spec gives a key.
func (s *Spec) Has(key string) bool {
	_, ok := s.places[key]
	return ok
}

// Faulty reports whether a key, or one inside it, could not be read.
func (s *Spec) Faulty(key string) bool { return s.faulty[key] }

func parent(key string) string { return key[:max(0, strings.LastIndexByte(key, '.'))] }

// Name is the spec's file name without its folder and extension.
func (s *Spec) Name() string { return strings.TrimSuffix(filepath.Base(s.Path), filepath.Ext(s.Path)) }

// New returns a book's spec that says nothing yet.
func New(path string) *Spec {
	return &Spec{
		Path: path, Kind: Book, Book: layout.Book{Distinct: true, Style: layout.Style{Shade: true}}, DPI: 600, FirstNumber: 1,
		places: map[string]diag.Place{}, faulty: map[string]bool{},
	}
}

// Parse reads a spec's text, and finds all the faults that it can. The spec is nil if the text is not YAML.
func Parse(path, text string) (*Spec, diag.List) {
	parsed, problems := parse(path, text)
	if problems.Err() == nil || !strings.Contains(text, softBreak) {
		return parsed, problems
	}
	// The soft breaks do not work as line ends, so they may have been pasted into values.
	joined, fewer := parse(path, joinSoftBreaks(text))
	if fewer.Err() == nil || hasLineEnds(text) && (joined != nil || parsed == nil) {
		return joined, fewer
	}
	return parsed, problems
}

func parse(path, text string) (*Spec, diag.List) {
	r := &reader{Spec: New(path), budget: mostValues}
	r.lines, r.numbers = splitLines(text)
	root := r.parseYAML()
	if root == nil {
		return nil, r.problems
	}
	top := value{node: root}
	entries := r.entries(top)
	// The kind decides which other keys there are, and their defaults.
	for _, e := range entries {
		if e.key == "kind" {
			if r.Kind = r.word(e, Book, Worksheet, Newspaper); r.Kind == "" {
				return nil, r.problems
			}
		}
	}
	r.Book.Style.Shade = r.Kind == Book
	r.readFields(entries, topFields)
	r.finish()
	return r.Spec, r.problems
}
