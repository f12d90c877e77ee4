// Package spec reads a YAML spec, and remembers where each of its values stands.
package spec

import (
	"path/filepath"
	"strings"
	"time"

	"binarybook/books/files"
	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/cover"
	"binarybook/layout/model"
)

// The kinds of spec.
const (
	KindBook      = "book"
	KindWorksheet = "worksheet"
	KindNewspaper = "newspaper"
)

// The limits on a spec.
const (
	MostMB       = 1
	MostPuzzles  = 20_000
	MostSections = 1000
	MostPupils   = 1000
	MostSeed     = mostTitle // characters
	MostDays     = 3660

	MostFallbacks = 20 // fonts
)

// Spec is what a spec says, with its defaults filled in. Paths are ready to open. Nothing changes it once it is read.
type Spec struct {
	Path, Kind string

	Title, Subtitle, Author string
	Style                   model.Style       // without its fonts, which are yet to be read
	Fonts                   map[string]string // their files, by regular, bold, italic and headings
	FallbackFonts           []string
	Logo                    string
	SymbolFiles             []string // the one's picture and the zero's, or nil
	Paper                   model.Paper
	DPI                     int

	Seed     string
	Distinct bool // see SettleRule3
	Avoid    []string
	Sections []*Section // a newspaper has none

	// Only the one of the spec's kind is set.
	Book      *Book
	Worksheet *Worksheet
	Newspaper *Newspaper

	Editions []*Spec // each is the whole spec, with that edition's keys laid over it
	Edition  string  // the name of one of those; empty for the spec itself
	Main     *Spec   // the spec that an edition is laid over; nil for the spec itself

	places   map[string]problem.Place // by key, such as "sections.2.size"
	faulty   map[string]bool          // likewise
	cutShort bool
}

// Book is the keys that only a book has.
type Book struct {
	Copyright, ISBN, Introduction string
	Volume                        string
	Pages                         map[string]*Page
	Front, Back                   []string
	AnswersPerPage                int          // 0 for as many as stay legible
	Cover                         *cover.Cover // nil for none
	CoverPicture                  string
	SpinePages                    int  // the page count that the cover's spine was given for; 0 if the spec does not say
	BriefRules                    bool // under each heading; no key sets it
}

// Worksheet is the keys that only a worksheet has.
type Worksheet struct {
	Pupils    []string
	PupilFile string
	Versions  int
	Set       string
	Sets      []string // nil unless the spec makes several at once
	Class     string
	PerSheet  int
	Same      bool
	Groups    []*Group
}

// Group is a part of a class. Its sections are among the spec's.
type Group struct {
	Key, Name string
	Pupils    []string
}

// Newspaper is the keys that only a newspaper has.
type Newspaper struct {
	Width, Height float64 // Height is 0 for as high as it comes
	Show          []string
	Link          string
	From, To      time.Time
	Skip          []Holiday
	FirstNumber   int
	Week          map[time.Weekday]*Section // nil if the spec gives none
	Formats       []string
	Files         []string
	Filename      Filename
}

// Section is a section of a book or a worksheet, or a day of a newspaper's week.
type Section struct {
	Key            string
	Title          string
	Recipe         engine.Recipe
	Count, PerPage int // with From, a Count of 0 takes all
	Cell           float64
	Before         []string
	From           string
	Reading        engine.ReadOptions

	recipe map[string]string
	keys   []string // as given
}

// List returns the key of the list that holds the section, such as "sections" or "groups.red.sections".
func (s *Section) List() string { return parent(s.Key) }

// Place returns where a key's value stands or, if it is left out, the nearest thing that holds it.
func (s *Spec) Place(key string) problem.Place {
	for holder := key; holder != ""; holder = parent(holder) {
		if place, ok := s.places[holder]; ok {
			place.Key = key
			return place
		}
	}
	return problem.Place{File: s.Path, Key: key}
}

// Has reports whether the spec gives a key.
func (s *Spec) Has(key string) bool {
	_, ok := s.places[key]
	return ok
}

// Faulty reports whether a key, or one inside it, could not be read.
func (s *Spec) Faulty(key string) bool { return s.faulty[key] }

// CutShort reports whether reading stopped early, because the spec holds too many values.
func (s *Spec) CutShort() bool { return s.cutShort }

func parent(key string) string { return key[:max(0, strings.LastIndexByte(key, '.'))] }

// Name is the spec's file name without its folder and extension.
func (s *Spec) Name() string { return strings.TrimSuffix(filepath.Base(s.Path), filepath.Ext(s.Path)) }

func blank(path string) *Spec {
	return &Spec{Path: path, places: map[string]problem.Place{}, faulty: map[string]bool{}}
}

// OfRecipe returns the spec of so many puzzles of one recipe: a book with no front, and with answers.
func OfRecipe(recipe engine.Recipe, count int) *Spec {
	s := blank("")
	s.setKind(KindBook)
	s.Distinct, s.Book.BriefRules, s.Style.Theme = recipe.Distinct, true, "modern"
	s.places["distinct"] = problem.Place{} // the recipe has settled it
	s.Sections = []*Section{{Key: "sections.0", Recipe: recipe, Count: count}}
	return s
}

// Parse reads a spec's text, and finds all the faults that it can. The spec is nil if the text is not YAML.
func Parse(system files.System, path, text string) (*Spec, problem.List) {
	parsed, problems := parse(system, path, text)
	if problems.Err() == nil || !strings.Contains(text, softBreak) {
		return parsed, problems
	}
	// The soft breaks do not work as line ends, so they may have been pasted into values.
	joined, fewer := parse(system, path, joinSoftBreaks(text))
	if fewer.Err() == nil || hasLineEnds(text) && (joined != nil || parsed == nil) {
		return joined, fewer
	}
	return parsed, problems
}

func parse(system files.System, path, text string) (*Spec, problem.List) {
	r := &reader{Spec: blank(path), system: system, budget: mostValues}
	r.lines, r.numbers = splitLines(text)
	root := r.parseYAML()
	if root == nil {
		return nil, r.problems
	}
	entries := r.entries(value{node: root})
	// The kind decides which other keys there are, and their defaults.
	kind := KindBook
	for _, e := range entries {
		if e.key == "kind" {
			kind = r.word(e, kinds...)
		}
	}
	if kind == "" {
		return nil, r.problems
	}
	r.setKind(kind)
	r.readKeys(entries, topKeys)
	r.finish()
	if r.problems.Err() == nil {
		r.readEditions(root)
	}
	return r.Spec, r.problems
}

// LockPath is where the spec's lock lies.
func (s *Spec) LockPath() string { return filepath.Join(filepath.Dir(s.Path), s.Name()+".lock") }
