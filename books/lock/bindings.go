package lock

import "slices"

// Binding is how thick a book was when its files were last written.
type Binding struct {
	Edition string `json:"edition,omitempty"`
	Pages   int    `json:"pages"`
	Spine   Spine  `json:"spine,omitzero"` // the last that the spec gave, even if it has gone since
}

// Spine is a width that the spec gave, and the book that it was given for.
type Spine struct {
	Width   float64 `json:"width_mm"`
	Pages   int     `json:"pages"`
	Printer string  `json:"printer"`
	Paper   string  `json:"paper"`
}

func (l *Lock) bindingOf(edition string) int {
	return slices.IndexFunc(l.bindings, func(b Binding) bool { return b.Edition == edition })
}

// BindingOf returns what was last recorded for an edition, or for the book itself under "". It has no pages if nothing was.
func (l *Lock) BindingOf(edition string) Binding {
	at := l.bindingOf(edition)
	if at < 0 {
		return Binding{Edition: edition}
	}
	return l.bindings[at]
}

// RememberBinding records an edition's thickness.
func (l *Lock) RememberBinding(b Binding) {
	if at := l.bindingOf(b.Edition); at < 0 {
		l.bindings, l.changed = append(l.bindings, b), true
	} else if l.bindings[at] != b {
		l.bindings[at], l.changed = b, true
	}
}
