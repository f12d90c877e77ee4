// Package web writes the web edition: one HTML file that plays puzzles, with nothing to fetch.
package web

import (
	"html/template"
	"io"
	"sync"
	"unicode"

	"binarybook/engine"
	"binarybook/layout/export/web/packed"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
	"binarybook/layout/words"
	"binarybook/web/player"
)

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(player.Files, "page.html", "endless/endless.html"))
})

// Edition is what a page plays.
type Edition struct {
	Theme           *parts.Theme
	Syllabus        teach.Syllabus
	Title, Subtitle string
	Sections        []Section
}

// Section is puzzles that are numbered on from First.
type Section struct {
	Title   string
	First   int
	Code    string // of a pupil's sheet
	Puzzles []engine.Puzzle
	Secrets []Secret // that its puzzles help to spell
	Label   string   // in place of the number of its one puzzle
	Prize   string   // what to do for one; such a puzzle gets no hints
}

// data is what the script reads. See web/player/words.js.
type data struct {
	Distinct bool              `json:"distinct"`
	Counts   bool              `json:"counts"`
	Letters  [2]string         `json:"letters"`
	Words    map[string]string `json:"words"`
	Sections []sectionData     `json:"sections"`
}

type sectionData struct {
	Title   string          `json:"title"`
	First   int             `json:"first"`
	Code    string          `json:"code,omitempty"`
	Puzzles []packed.Puzzle `json:"puzzles"`
	Secrets []blanks        `json:"secrets,omitempty"`
	Label   string          `json:"label,omitempty"`
	Prize   string          `json:"prize,omitempty"`
}

// Write writes the page. It holds no answer, no letter of a secret, and no level that the theme hides.
// The user's text stays text: the template escapes it, and the script sets it as text.
func Write(w io.Writer, e Edition) error {
	d := data{Distinct: e.Syllabus.Distinct, Counts: e.Theme.Grids.Counts, Letters: letters(e.Theme), Words: scriptWords(e.Theme)}
	for _, s := range e.Sections {
		if len(s.Puzzles) == 0 { // it has only exercises
			continue
		}
		section := sectionData{Title: s.Title, First: s.First, Code: s.Code, Label: s.Label, Prize: s.Prize}
		for _, p := range s.Puzzles {
			if e.Theme.Captions.HideLevel {
				p.Level = 0
			}
			section.Puzzles = append(section.Puzzles, packed.Of(p))
		}
		for _, secret := range s.Secrets {
			section.Secrets = append(section.Secrets, blanksOf(secret))
		}
		d.Sections = append(d.Sections, section)
	}
	style, err := styleSheet(e.Theme)
	if err != nil {
		return err
	}
	whole := frame{Body: bodyOf(e, d), Style: template.CSS(style)}
	if len(d.Sections) > 0 { // with nothing to play, the page is its rules and tips
		whole.Script = template.JS(embedded("bundle.min.js"))
	}
	return pageTemplate().Execute(w, whole)
}

// frame is what page.html is filled from.
type frame struct {
	Body    body
	Style   template.CSS
	Script  template.JS
	Endless *endless // nil in an edition
}

// body is all that depends on the language.
type body struct {
	Title, Subtitle   string
	Words             *words.Words
	Data              data
	Brief             string // the rules in short
	Rules, SymbolKeys []string
	Tips              []tip
	Choices           *choices // nil in an edition
}

func bodyOf(e Edition, d data) body {
	withoutLevels := e.Syllabus // which the page may hide
	withoutLevels.Levels = nil
	return body{
		Title: e.Title, Subtitle: e.Subtitle, Words: e.Theme.Words, Data: d,
		Rules: e.Theme.Words.Rules(e.Syllabus), SymbolKeys: symbolKeysOf(d.Letters), Tips: tips(e),
		Brief: e.Theme.Words.BriefRules(withoutLevels),
	}
}

// symbolKeysOf lists the keys that place a piece: 1 and 0, and the symbols themselves if they are letters.
func symbolKeysOf(letters [2]string) []string {
	keys := []string{"1", "0"}
	for _, letter := range []string{letters[1], letters[0]} {
		if runes := []rune(letter); len(runes) == 1 && unicode.IsLetter(runes[0]) {
			keys = append(keys, letter)
		}
	}
	return keys
}

func embedded(name string) string {
	text, err := player.Files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(text)
}
