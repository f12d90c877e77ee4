package studio

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"binarybook/books/spec"
	"binarybook/books/studio/languages"
	"binarybook/books/yamledit"
	"binarybook/fonts"
	"binarybook/internal/problem"
)

// remark is a fault or a warning, for the page.
type remark struct {
	File    string   `json:"file"` // empty for the spec
	Line    int      `json:"line"`
	Column  int      `json:"column"`
	Key     string   `json:"key"`
	Path    []string `json:"path"` // in the spec's tree
	Message string   `json:"message"`
	Hint    string   `json:"hint"`
	Warning bool     `json:"warning"`
	Actions []action `json:"actions,omitzero"`

	LacksFont bool `json:"lacksFont,omitzero"` // a font with more letters would mend it
	StandsFor int  `json:"standsFor,omitzero"` // at the end of a long list: so many more of its kind
}

// action is a way out of a problem: a call of replace with this puzzle.
type action struct {
	Label  string `json:"label"`
	Puzzle string `json:"puzzle"`
}

// mendedByRenumbering are the codes of the problems that a change of a newspaper's calendar causes.
var mendedByRenumbering = []string{"weekday-gone", "new-day-among-locked", "new-day-before-locked", "skipped-but-locked", "late-holiday"}

func (r request) actionsFor(p *problem.Problem) (actions []action) {
	if slices.Contains(mendedByRenumbering, p.Code) {
		actions = append(actions, action{r.words.Message(problem.Phrase("action-renumber")), renumberID})
	}
	if date, offered := p.Values["redo"].(string); offered {
		actions = append(actions, action{r.words.Message(problem.Phrase("action-redo", "date", date)), redoFromID + date})
	}
	return actions
}

// labelOf returns what the form calls a key.
func labelOf(key string) string { return cmp.Or(spec.Describe(key).Label, key) }

// wordsIn returns the catalogue of a language, or else the English one.
func (s *Studio) wordsIn(language string) problem.Catalogue {
	words, known := s.catalogues[language]
	if !known {
		phrases := sync.OnceValue(func() languages.Phrasebook { return languages.PhrasebookOf(language) })
		words = problem.Translated(languages.Messages(language), func(key string) string {
			return strings.Replace(phrases().Say("“{0}”"), "{0}", phrases().Say(labelOf(key)), 1)
		})
		s.catalogues[language] = words
	}
	return words
}

// worded returns problems for the page, in the order of their lines and without repeats.
func (r request) worded(list problem.List) []remark {
	all, seen := []remark{}, map[string]bool{}
	var tree any
	if len(list) > 0 {
		tree, _ = yamledit.Read(r.Text) // without one, a path follows the key
	}
	for _, p := range list {
		if said := p.Key + p.Error(); !seen[said] {
			seen[said] = true
			all = append(all, r.remarkOn(p, tree))
		}
	}
	rank := map[bool]int{true: 1} // faults first, so that none is cut off
	slices.SortStableFunc(all, func(a, b remark) int {
		return cmp.Or(rank[a.Warning]-rank[b.Warning], cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	if len(all) <= problem.MostShown {
		return all
	}
	rest := all[problem.MostShown:]
	more := r.remarkOn(problem.Note("more-problems", "count", len(rest)), tree)
	more.Warning = rest[0].Warning
	more.StandsFor = len(slices.DeleteFunc(rest, func(other remark) bool { return other.Warning != more.Warning }))
	return append(all[:problem.MostShown], more)
}

func (r request) remarkOn(p *problem.Problem, tree any) remark {
	shown := remark{
		Line: p.Line, Column: p.Column, Key: p.Key, Path: pathOf(tree, p.Edition, p.Key),
		Message: r.words.Message(p), Hint: r.words.Hint(p), Warning: !p.Stops(), Actions: r.actionsFor(p),
	}
	_, shown.LacksFont = p.Values[fonts.Unprintable]
	if p.File != r.specName() {
		shown.File = filepath.ToSlash(strings.TrimPrefix(p.File, outputFolder))
	}
	return shown
}
