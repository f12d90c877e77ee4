// Package parts draws what books, worksheets and newspaper panels are made of.
package parts

import (
	"sync"

	"binarybook/layout/flow"
	"binarybook/layout/page"
)

const mm = page.MM

// Theme is the look of one publication: its type, and what draws each other part of a page.
type Theme struct {
	Type
	Pieces    Pieces
	Grids     Grids
	Captions  Captions
	Furniture Furniture
	Secrets   Secrets
}

// NewTheme returns the theme of a type, whose palette must have been mixed.
func NewTheme(set Type, symbols Symbols) *Theme {
	t := &Theme{Type: set}
	t.Pieces.cast(&t.Type, symbols)
	t.Grids = Grids{Type: &t.Type, pieces: &t.Pieces}
	t.Furniture = Furniture{Type: &t.Type, pieces: &t.Pieces}
	t.Secrets = Secrets{Type: &t.Type, furniture: &t.Furniture}
	t.Captions = Captions{Type: &t.Type, secrets: &t.Secrets, grids: &t.Grids, furniture: &t.Furniture}
	return t
}

// drawings holds pictures by key. A writer knows a picture by its address, so a file holds each of these only once.
type drawings struct{ byKey sync.Map }

func (d *drawings) once(key any, draw func() *page.Picture) *page.Picture {
	drawn, ok := d.byKey.Load(key)
	if !ok {
		drawn, _ = d.byKey.LoadOrStore(key, draw())
	}
	return drawn.(*page.Picture)
}

// Picture returns a picture as large as fits in w by h.
func Picture(p *page.Picture, w, h float64) flow.Block {
	box := p.Within(page.Box{W: w, H: h})
	return flow.Block{W: box.W, H: box.H, Draw: func(on *page.Page, x, y float64) {
		on.Add(page.Image{Box: page.Box{X: x, Y: y, W: box.W, H: box.H}, Picture: p, Tag: on.Tag})
	}}
}
