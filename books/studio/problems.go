package studio

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"binarybook/books/diag"
	"binarybook/books/yamledit"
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
}

// action is a way out of a problem: a call of replace with this puzzle.
type action struct {
	Label  string `json:"label"`
	Puzzle string `json:"puzzle"`
}

// mendedByRenumbering are the codes of the problems that a change of a newspaper's calendar causes.
var mendedByRenumbering = []string{"weekday-gone", "new-day-among-locked", "new-day-before-locked", "skipped-but-locked", "late-holiday"}

func actionsFor(p *problem.Problem) (actions []action) {
	if slices.Contains(mendedByRenumbering, p.Code) {
		actions = append(actions, action{"Renumber the days", renumberID})
	}
	if date, offered := p.Values["redo"].(string); offered {
		actions = append(actions, action{"Make new puzzles from " + date + " on", redoFromID + date})
	}
	return actions
}

var catalogue = sync.OnceValue(func() problem.Catalogue {
	return problem.Studio(func(key string) string { return "“" + labelOf(key) + "”" })
})

// worded returns problems for the page, in the order of their lines and without repeats.
func (r request) worded(list problem.List) []remark {
	const most = 50
	all, seen := []remark{}, map[string]bool{}
	tree := sync.OnceValue(func() any {
		tree, _ := yamledit.Read(r.Text) // without one, a path follows the key
		return tree
	})
	for _, p := range list {
		if seen[p.Key+p.Error()] {
			continue
		}
		seen[p.Key+p.Error()] = true
		shown := remark{Line: p.Line, Column: p.Column, Key: p.Key, Message: diag.Message(p), Hint: diag.Hint(p), Warning: !p.Stops()}
		if p.File != r.specName() {
			shown.File = filepath.ToSlash(strings.TrimPrefix(p.File, outputFolder))
		}
		if strings.HasPrefix(p.Code, "unconverted") {
			editionSaid := ""
			if p.Edition != "" {
				editionSaid = fmt.Sprintf("in the edition %q, ", p.Edition)
				shown.Message = strings.TrimPrefix(shown.Message, editionSaid)
			}
			shown.reword()
			shown.quoteFileName(tree(), r.lockName())
			shown.useFormWords()
			shown.Message = editionSaid + shown.Message
		} else {
			shown.Message, shown.Hint = catalogue().Message(p), catalogue().Hint(p)
		}
		shown.Actions = actionsFor(p)
		shown.Path = pathOf(tree(), p.Edition, shown.Key)
		all = append(all, shown)
	}
	rank := map[bool]int{true: 1} // faults first, so that none is cut off
	slices.SortStableFunc(all, func(a, b remark) int {
		return cmp.Or(rank[a.Warning]-rank[b.Warning], cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return all[:min(len(all), most)]
}
