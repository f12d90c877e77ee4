package lock

import "slices"

// Panel is the size of a newspaper's panel when its files were last written.
type Panel struct {
	Edition string  `json:"edition,omitempty"`
	Width   float64 `json:"width_mm"`
	Height  float64 `json:"height_mm"`
}

func (l *Lock) panelOf(edition string) int {
	return slices.IndexFunc(l.panels, func(p Panel) bool { return p.Edition == edition })
}

// RememberPanel records an edition's size. It returns the one before, or the same if there was none.
func (l *Lock) RememberPanel(p Panel) (before Panel) {
	at := l.panelOf(p.Edition)
	if at < 0 {
		l.panels, l.changed = append(l.panels, p), true
		return p
	}
	before, l.panels[at] = l.panels[at], p
	l.changed = l.changed || before != p
	return before
}
