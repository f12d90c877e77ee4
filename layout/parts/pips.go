package parts

import (
	"binarybook/engine"
	"binarybook/layout/art"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/theme"
)

// Pips draws a level as a row of marks, to stand in a line of text.
func (t *Captions) Pips(pen flow.Pen, level engine.Level) flow.Block {
	count := t.pipCount(level)
	if t.Look.Pips == theme.Squares {
		return t.squares(pen, int(level), count)
	}
	side, pitch := max(pen.Size*0.62, t.LeastLine/ringWeight), 1.26 // the pitch is in sides
	if t.Look.Pips == theme.Stars {
		side, pitch = pen.Size*1.02, 1.16
	}
	row := t.drawn.once([3]any{level, count, pen.Ink}, func() *page.Picture {
		on, off := t.pipLayers(pen.Ink)
		on.Outline, off.Outline = repeated(on.Outline, 0, min(int(level), count), pitch), repeated(off.Outline, int(level), count, pitch)
		return &page.Picture{W: pitch*float64(count-1) + 1, H: 1, Layers: []page.Layer{on, off}}
	})
	return onCapitals(Picture(row, row.W*side, side), pen)
}

// repeated puts a pip in some places of a row.
func repeated(pip art.Outline, from, to int, pitch float64) (row art.Outline) {
	for i := from; i < to; i++ {
		row = append(row, pip.Placed(1, pitch*float64(i), 0)...)
	}
	return row
}

func (t *Captions) pipLayers(ink page.Ink) (on, off page.Layer) {
	star := page.Layer{Ink: t.Palette.Star, Outline: art.Star()}
	switch {
	case t.Look.Pips != theme.Stars:
		return page.Layer{Ink: ink, Outline: art.Disc()}, page.Layer{Ink: ink, Outline: art.Ring(ringWeight)}
	case t.Black || t.LargePrint:
		return star, page.Layer{Outline: art.Star().Less(art.Star().Placed(0.62, 0.19, 0.21))}
	}
	return star, page.Layer{Ink: t.Palette.Paled(t.Palette.Faint, 0.2), Outline: art.Star()}
}

// PlainPips is Pips in the pen's ink alone, for a coloured ground.
func (t *Captions) PlainPips(pen flow.Pen, level engine.Level) flow.Block {
	if t.Look.Pips == theme.Stars {
		return t.squares(pen, int(level), t.pipCount(level))
	}
	return t.Pips(pen, level)
}

func (t *Captions) pipCount(level engine.Level) int {
	return int(max(engine.Expert, min(max(level, t.TopLevel), engine.Master)))
}

// squares cannot be taken for pieces.
func (t *Captions) squares(pen flow.Pen, filled, count int) flow.Block {
	side := pen.Size * 0.56
	pitch := side * 1.32
	return flow.Block{W: pitch*float64(count-1) + side, H: pen.LineHeight(), Draw: func(p *page.Page, x, y float64) {
		top := y + pen.Baseline() - (side+pen.Size*page.CapHeight*0.9)/2
		for i := range count {
			pip := page.Rect{Box: page.Box{X: x + float64(i)*pitch, Y: top, W: side, H: side}, Ink: pen.Ink}
			if i >= filled {
				pip.Stroke = max(t.hairline(), side/10)
			}
			p.Add(pip)
		}
	}}
}

// Grade names a level beside its pips.
func (t *Captions) Grade(level engine.Level) flow.Block {
	name, pips, pen := t.grade(level)
	if t.LargePrint {
		return name
	}
	return flow.Row(min(name.W, pen.Size*0.8), flow.Middle, name, pips)
}
