package lesson

import (
	"slices"
	"testing"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

func typesetter() Typesetter {
	return Typesetter{Theme: model.ThemeOf(model.Style{Shade: true}, model.Paper{}), Column: parts.Column{W: 400, H: 400}, Cell: 20}
}

func TestTipPicturesMarkTheReason(t *testing.T) {
	for technique, want := range map[engine.Technique][]string{
		engine.Pair:    {"..II..", ".0110."},
		engine.LastOne: {"11Oxxx", "110..0"},
		engine.Twin:    {"100110/IOOI..", "100110/100101"},
	} {
		s := typesetter()
		inBook, onSheet := drawnGrids(s.tipPicture(s.Syllabus.TipOn(technique))), drawnGrids(flow.Stack(flow.Start, s.BriefTip(technique)...))
		if !slices.Equal(inBook, want) || !slices.Equal(onSheet, want) {
			t.Errorf("%s: got %q in a book and %q on a sheet, want %q", technique, inBook, onSheet, want)
		}
	}
}

// drawnGrids returns each grid of a block as rows of symbols, with a marked cell as x, I or O.
func drawnGrids(b flow.Block) (grids []string) {
	var p page.Page
	b.Draw(&p, 0, 0)
	for _, item := range p.Items {
		g, ok := item.(page.Grid)
		if !ok {
			continue
		}
		var text []byte
		for col, row := range g.Where(func(page.Cell) bool { return true }) {
			if col == 0 && row > 0 {
				text = append(text, '/')
			}
			c := g.At(col, row)
			if text = append(text, byte(c.Symbol)); c.Marked {
				text[len(text)-1] = map[engine.Symbol]byte{engine.Empty: 'x', engine.One: 'I', engine.Zero: 'O'}[c.Symbol]
			}
		}
		grids = append(grids, string(text))
	}
	return grids
}

func TestAnAnswerMarksItsGivens(t *testing.T) {
	givens, _ := engine.ParseGrid("...1/.11./..0./0..1")
	got := drawnGrids(typesetter().Grids.Grid(parts.Frame{}, engine.Grade(givens, true).Solution, givens, 10))
	if want := "100I/0II0/11O0/O01I"; !slices.Equal(got, []string{want}) {
		t.Errorf("got %q, want %q", got, want)
	}
}
