// Package spec reads a YAML spec, and remembers where each of its values stands.
package spec

import (
	"path/filepath"
	"strings"

	"binarybook/engine"
	"binarybook/internal/problem"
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
	Logo, LogoAlt           string
	SymbolFiles             []string // the one's picture and the zero's, or nil
	Paper                   model.Paper
	DPI                     int

	Seed     string
	Distinct bool // see SettleRule3
	Avoid    []string
	Sections []*Section       // a newspaper's are the days of its week, from Monday
	Pages    map[string]*Page // the user's own
	Secret   Secret           // over all the puzzles of a book or a sheet

	// Only the one of the spec's kind is set.
	Book      *Book
	Worksheet *Worksheet
	Newspaper *Newspaper

	Editions []*Spec // each is the whole spec, with that edition's keys laid over it
	Edition  string  // the name of one of those; empty for the spec itself
	Main     *Spec   // the spec that an edition is laid over; nil for the spec itself

	places map[string]problem.Place // by key, such as "sections.2.size"
	faulty map[string]bool          // likewise
}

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
	s.Book.BriefRules = true
	s.Style.Theme = "modern"
	s.Distinct = recipe.Distinct
	s.places["distinct"] = problem.Place{} // the recipe has settled it
	s.Sections = []*Section{{Key: "sections.0", Recipe: recipe, Count: count}}
	return s
}

// LockPath is where the spec's lock lies.
func (s *Spec) LockPath() string { return filepath.Join(filepath.Dir(s.Path), s.Name()+".lock") }
