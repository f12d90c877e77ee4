// Package preview is a publication as the studio shows it.
package preview

import (
	"io"

	"binarybook/engine"
	"binarybook/internal/problem"
)

// View is a whole publication.
type View struct {
	Facts     []Fact
	Documents []Document
	Notes     problem.List
	Curve     *Curve // a book's

	Pupils, Sets []string // a worksheet's, by name
	LeftOut      []string // the sets that it has handed out, and does not list
}

// Fact is a short line about a publication, such as its count of pages.
type Fact struct {
	Label string `json:"label"`
	Value string `json:"value"`

	Phrase *problem.Problem `json:"-"`
}

// Facts words some phrases. Each one's message is its label, and its hint its value.
func Facts(words problem.Catalogue, phrases problem.List) (facts []Fact) {
	for _, p := range phrases {
		facts = append(facts, Fact{words.Message(p), words.Hint(p), p})
	}
	return facts
}

// Document is pages that are drawn only when they are asked for. Pages are counted from 0.
type Document struct {
	Label   string   `json:"label"`
	Cover   bool     `json:"cover"`
	Pages   int      `json:"pages"`
	Width   float64  `json:"width"` // in millimetres
	Height  float64  `json:"height"`
	Spreads bool     `json:"spreads"`
	Key     string   `json:"-"`              // of the spec, if the whole document is about one, such as "sets.2"
	Path    []string `json:"path,omitempty"` // as in a Mark
	Marks   []Mark   `json:"marks"`
	Puzzles []Puzzle `json:"puzzles"`

	Edition      string       `json:"-"`                 // empty for the spec's own pages
	Printer      string       `json:"-"`                 // the name that a book's printer goes by
	WholePicture bool         `json:"-"`                 // the user's picture stands for the book's front, spine and back
	Captions     []string     `json:"captions,omitzero"` // one for each page, where a number would not do
	Sizes        [][2]float64 `json:"sizes,omitzero"`    // likewise, the width and height, where pages may differ

	WriteSVG func(w io.Writer, page int) error `json:"-"`
}

// Mark is a page to jump to.
type Mark struct {
	Label string   `json:"label"` // empty for a page without a heading, which goes by its name
	Page  int      `json:"page"`
	Key   string   `json:"-"`    // of the spec, for what starts there, such as "sections.2"
	Path  []string `json:"path"` // the key's place in the spec's tree, which the studio fills in
}

// Puzzle is one that can be replaced, or shown on slides.
type Puzzle struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	Page  int    `json:"page"`
	Own   bool   `json:"own,omitzero"` // from the user's file, so it cannot be replaced

	Graded engine.Puzzle `json:"-"` // a book's or a sheet's
	Stem   string        `json:"-"` // tells its slides' file from the others, without naming a pupil
}
