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

// PanelBefore returns the size last recorded for a panel's edition, or the panel itself if there is none.
func (l *Lock) PanelBefore(p Panel) Panel {
	if at := l.panelOf(p.Edition); at >= 0 {
		return l.panels[at]
	}
	return p
}

// RememberPanel records an edition's size.
func (l *Lock) RememberPanel(p Panel) {
	if at := l.panelOf(p.Edition); at < 0 {
		l.panels, l.changed = append(l.panels, p), true
	} else if l.panels[at] != p {
		l.panels[at], l.changed = p, true
	}
}
