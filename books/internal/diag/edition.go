package diag

import (
	"fmt"
	"slices"
)

// WithEdition adds an edition's problems under its name, since their lines may be those of keys that it inherits.
// It leaves out those that the spec itself has.
func (l List) WithEdition(name string, problems List) List {
	for _, p := range problems {
		if !slices.ContainsFunc(l, func(known *Problem) bool { return known.Place == p.Place && known.Message == p.Message }) {
			l = append(l, p.InEdition(name))
		}
	}
	return l
}

// InEdition returns a copy that names an edition.
func (p *Problem) InEdition(name string) *Problem {
	named := *p
	named.Edition, named.Message = name, fmt.Sprintf("in the edition %q, %s", name, p.Message)
	return &named
}
