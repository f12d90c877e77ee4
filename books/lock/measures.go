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

// Panel is the size of a newspaper's panel when its files were last written.
type Panel struct {
	Edition string  `json:"edition,omitempty"`
	Day     string  `json:"day,omitempty"` // a weekday that has a slot of its own
	Width   float64 `json:"width_mm"`
	Height  float64 `json:"height_mm"`
}

// BindingOf returns what was last recorded for an edition, or for the book itself under "". It has no pages if nothing was.
func (l *Lock) BindingOf(edition string) Binding {
	if at := slices.IndexFunc(l.bindings, func(b Binding) bool { return b.Edition == edition }); at >= 0 {
		return l.bindings[at]
	}
	return Binding{Edition: edition}
}

// PanelBefore returns the size last recorded for a panel's edition, or the panel itself if there is none.
func (l *Lock) PanelBefore(now Panel) Panel {
	if at := slices.IndexFunc(l.panels, func(p Panel) bool { return p.Edition == now.Edition && p.Day == now.Day }); at >= 0 {
		return l.panels[at]
	}
	return now
}

// RememberBinding records an edition's thickness.
func (l *Lock) RememberBinding(b Binding) { supersede(l, &l.bindings, l.BindingOf(b.Edition), b) }

// RememberPanel records an edition's size.
func (l *Lock) RememberPanel(p Panel) { supersede(l, &l.panels, l.PanelBefore(p), p) }

// supersede puts a fact in the place of an old one, or at the end if the list lacks that.
func supersede[T comparable](l *Lock, list *[]T, old, fact T) {
	at := slices.Index(*list, old)
	l.changed = l.changed || at < 0 || old != fact
	if at < 0 {
		*list = append(*list, fact)
	} else {
		(*list)[at] = fact
	}
}
