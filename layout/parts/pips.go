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
	type key struct {
		level, count int
		ink          page.Ink
	}
	side, pitch := max(pen.Size*0.62, t.LeastLine/ringWeight), 1.26 // the pitch is in sides
	if t.Look.Pips == theme.Stars {
		side, pitch = pen.Size*1.02, 1.16
	}
	row := t.drawn.once(key{int(level), count, pen.Ink}, func() *page.Picture {
		on, off := t.pipPictures(pen.Ink)
		row := &page.Picture{W: pitch*float64(count-1) + 1, H: 1, Layers: []page.Layer{{Ink: on.Layers[0].Ink}, {Ink: off.Layers[0].Ink}}}
		for i := range count {
			layer, pip := &row.Layers[0], on
			if i >= int(level) {
				layer, pip = &row.Layers[1], off
			}
			layer.Outline = append(layer.Outline, art.Outline(pip.Layers[0].Outline).Placed(1, pitch*float64(i), 0)...)
		}
		return row
	})
	return onCapitals(Picture(row, row.W*side, side), pen)
}

func (t *Captions) pipPictures(ink page.Ink) (on, off *page.Picture) {
	switch {
	case t.Look.Pips != theme.Stars:
		return art.Disc().In(ink), art.Ring(ringWeight).In(ink)
	case t.Black || t.LargePrint:
		hollow := art.Star().Less(art.Star().Placed(0.62, 0.19, 0.21))
		return art.Star().In(t.Palette.Star), hollow.In(page.Ink{})
	}
	return art.Star().In(t.Palette.Star), art.Star().In(t.Palette.Paled(t.Palette.Faint, 0.2))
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
