package layout

import (
	"binarybook/engine"
	"io"
)

// Cover describes a paperback's cover.
type Cover struct {
	Color [3]uint8 // red, green and blue
	Blurb string
}

func (p *BookPlan) Cover([]engine.Puzzle) *Document           { return nil }
func (p *BookPlan) CoverSize() (w, h float64)                 { return }
func (p *BookPlan) WriteWeb(io.Writer, []engine.Puzzle) error { return nil }
