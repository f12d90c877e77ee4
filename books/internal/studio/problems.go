package studio

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/yamledit"
)

// problem is a fault or a warning, for the page.
type problem struct {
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

func problemsOf(err error) diag.List {
	if list, ok := errors.AsType[diag.List](err); ok {
		return list
	} else if one, ok := errors.AsType[*diag.Problem](err); ok {
		return diag.List{one}
	}
	message, hint, _ := strings.Cut(err.Error(), "\nhint: ")
	return diag.List{diag.At(diag.Place{}, message, hint)}
}

// warningsOf leaves out the note of a new lock, which the page keeps by itself.
func warningsOf(notes []string) (warnings diag.List) {
	for _, note := range notes {
		if !strings.HasPrefix(note, "started a new lock") {
			message, hint, _ := strings.Cut(strings.TrimPrefix(note, "warning: "), "\nhint: ")
			warnings = append(warnings, diag.Warning(diag.Place{}, message, hint))
		}
	}
	return warnings
}

// worded returns problems for the page, in the order of their lines and without repeats.
func (r request) worded(list diag.List) []problem {
	const most = 50
	all, seen := []problem{}, map[diag.Problem]bool{}
	tree := sync.OnceValue(func() any {
		tree, _ := yamledit.Read(r.Text) // without one, a path follows the key
		return tree
	})
	for _, p := range list {
		if seen[*p] {
			continue
		}
		seen[*p] = true
		shown := problem{Line: p.Line, Column: p.Column, Key: p.Key, Message: p.Message, Hint: p.Hint, Warning: p.Warning}
		if p.File != r.specName() {
			shown.File = filepath.ToSlash(strings.TrimPrefix(p.File, outputFolder))
		}
		editionSaid := ""
		if p.Edition != "" {
			editionSaid = fmt.Sprintf("in the edition %q, ", p.Edition)
			shown.Message = strings.TrimPrefix(shown.Message, editionSaid)
		}
		shown.reword()
		shown.quoteFileName(tree(), r.lockName())
		shown.useFormWords()
		shown.Message = editionSaid + shown.Message
		shown.Path = pathOf(tree(), p.Edition, shown.Key)
		all = append(all, shown)
	}
	rank := map[bool]int{true: 1} // faults first, so that none is cut off
	slices.SortStableFunc(all, func(a, b problem) int {
		return cmp.Or(rank[a.Warning]-rank[b.Warning], cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return all[:min(len(all), most)]
}
