package lock

import "slices"

// Binding is how thick a book was when its files were last written.
type Binding struct {
	Edition string  `json:"edition,omitempty"`
	Pages   int     `json:"pages"`
	Spine   float64 `json:"spine_mm,omitempty"` // as the spec gave it; 0 if it gave none
}

func (l *Lock) bindingOf(edition string) int {
	return slices.IndexFunc(l.bindings, func(b Binding) bool { return b.Edition == edition })
}

// BindingOf returns what was last recorded for an edition, or for the book itself under "".
func (l *Lock) BindingOf(edition string) (b Binding, recorded bool) {
	at := l.bindingOf(edition)
	if at < 0 {
		return b, false
	}
	return l.bindings[at], true
}

// RememberBinding records an edition's thickness.
func (l *Lock) RememberBinding(b Binding) {
	if at := l.bindingOf(b.Edition); at < 0 {
		l.bindings, l.changed = append(l.bindings, b), true
	} else if l.bindings[at] != b {
		l.bindings[at], l.changed = b, true
	}
}
