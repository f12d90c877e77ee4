// Package problem is the one type for what went wrong, or is worth a remark: a code, a place and named values.
//
// Whoever finds a problem does not word it. The terminal and the studio each do that from a [Catalogue],
// so nothing needs to match on a message's text. To add one, make it here with a literal code and literal names,
//
//	problem.Fault("too-many-names", "count", len(pupils), "limit", most).At(place)
//
// and give it its words in messages/terminal. messages/README.md has the format.
package problem

import (
	"errors"
	"slices"
)

// Kind is how much a problem matters.
type Kind int

// The kinds, from the gravest.
const (
	IsFault   Kind = iota // in a file; nothing is written
	IsMisuse              // in what the caller asked for; nothing is written
	IsWarning             // unwise, but the work goes on
	IsNote                // news of what was done
)

// Place is a position in a file. Line and Column count from 1; 0 is unknown.
type Place struct {
	File         string
	Line, Column int
	Source       string // the text of the line
	Key          string // of the spec, such as "sections.2.size"; in another file, the key that names it
}

// Problem is a fault, a warning or a note. It can also be a phrase inside another, as one of its values.
type Problem struct {
	Code   string
	Kind   Kind
	Values map[string]any
	Place
	Edition string   // the one that it is about, if any
	Advice  *Problem // if set, a phrase that takes the place of the catalogue's hint
}

// Fault returns a problem in a file. Values are names and values in turn.
func Fault(code string, values ...any) *Problem { return newProblem(IsFault, code, values) }

// Misuse returns a problem in what the caller asked for.
func Misuse(code string, values ...any) *Problem { return newProblem(IsMisuse, code, values) }

// Warning returns a problem that does not stop the work.
func Warning(code string, values ...any) *Problem { return newProblem(IsWarning, code, values) }

// Note returns news of what was done.
func Note(code string, values ...any) *Problem { return newProblem(IsNote, code, values) }

// Phrase returns a part of a message, to be a value of another or its Advice.
func Phrase(code string, values ...any) *Problem { return newProblem(IsNote, code, values) }

// Some returns a phrase that lists the first items, and says how many more there are.
func Some(items []string, most int) *Problem {
	if len(items) > most {
		return Phrase("some-of-list", "items", items[:most], "more", len(items)-most)
	}
	return Phrase("all-of-list", "items", items)
}

func newProblem(kind Kind, code string, values []any) *Problem {
	p := &Problem{Code: code, Kind: kind, Values: map[string]any{}}
	for pair := range slices.Chunk(values, 2) {
		p.Values[pair[0].(string)] = pair[1]
	}
	return p
}

// At returns a copy with a place.
func (p Problem) At(place Place) *Problem {
	p.Place = place
	return &p
}

// In returns a copy that is about a whole file.
func (p Problem) In(file string) *Problem { return p.At(Place{File: file}) }

// For returns a copy that is about a key of the spec. Whoever knows the spec's text finds its line.
func (p Problem) For(key string) *Problem {
	p.Key = key
	return &p
}

// Advising returns a copy with a phrase for its hint. With nil it keeps the catalogue's.
func (p Problem) Advising(advice *Problem) *Problem {
	p.Advice = advice
	return &p
}

// InEdition returns a copy that names an edition.
func (p Problem) InEdition(name string) *Problem {
	p.Edition = name
	return &p
}

// Stops reports whether the work cannot go on.
func (p *Problem) Stops() bool { return p.Kind <= IsMisuse }

// List is all the problems of one run.
type List []*Problem

// Add appends a problem, unless it is nil.
func (l *List) Add(p *Problem) {
	if p != nil {
		*l = append(*l, p)
	}
}

// Stops reports whether any problem stops the work.
func (l List) Stops() bool { return slices.ContainsFunc(l, (*Problem).Stops) }

// Err returns the list as an error if any problem in it stops the work, or else nil.
func (l List) Err() error {
	if l.Stops() {
		return l
	}
	return nil
}

// Of returns the problems in an error. One from elsewhere, such as the system's, keeps its own words.
func Of(err error) List {
	if list, ok := errors.AsType[List](err); ok {
		return list
	}
	if one, ok := errors.AsType[*Problem](err); ok {
		return List{one}
	}
	return List{Fault("other", "cause", err)}
}

// Is reports whether an error holds a problem of some kind.
func Is(err error, kind Kind) bool {
	return err != nil && slices.ContainsFunc(Of(err), func(p *Problem) bool { return p.Kind == kind })
}

// Same reports whether two problems say the same of one place.
func (p *Problem) Same(q *Problem) bool {
	return p.Place == q.Place && p.Code == q.Code && p.Error() == q.Error()
}

// WithEdition adds an edition's problems under its name, since their lines may be those of keys that it inherits.
// It leaves out those that the spec itself has.
func (l List) WithEdition(name string, problems List) List {
	for _, p := range problems {
		if !slices.ContainsFunc(l, p.Same) {
			l = append(l, p.InEdition(name))
		}
	}
	return l
}
