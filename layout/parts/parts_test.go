package parts

import (
	"math/rand/v2"
	"slices"
	"testing"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/teach"
	"binarybook/layout/theme"
	"binarybook/layout/words"
)

func testTheme() *Theme {
	t := &Theme{Look: theme.Named(""), Fonts: fonts.NewFamily(nil, nil, nil), Words: words.New("en", [2]words.Symbol{}, nil), Shade: true}
	t.Mix(nil, false)
	return t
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

func TestTipPicturesMarkTheReason(t *testing.T) {
	for technique, want := range map[engine.Technique][]string{
		engine.Pair:    {"..II..", ".0110."},
		engine.LastOne: {"11Oxxx", "110..0"},
		engine.Twin:    {"100110/IOOI..", "100110/100101"},
	} {
		if got := drawnGrids(testTheme().tipPicture(teach.Tip(technique), 400, 400)); len(got) != 2 || got[1] != want[1] || got[0] != want[0] {
			t.Errorf("%s: got %q, want %q", technique, got, want)
		}
	}
}

func TestAnAnswerMarksItsGivens(t *testing.T) {
	givens, _ := engine.ParseGrid("...1/.11./..0./0..1")
	got := drawnGrids(testTheme().Grid(Frame{}, engine.Grade(givens, true).Solution, givens, 10))
	if want := "100I/0II0/11O0/O01I"; !slices.Equal(got, []string{want}) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFiguresFillTheirRoomAndStayInIt(t *testing.T) {
	r, sample := rand.New(rand.NewPCG(1, 1)), teach.Sample(engine.Hard, false)
	caption := Caption{Number: 888, Level: engine.Hard, Refers: "answer-page", Page: 888}
	for range 300 {
		room := Room{W: 250 + 400*r.Float64(), H: 300 + 500*r.Float64(), GapX: 12, GapY: 10}
		sizer := testTheme().Sizer(Frame{Cols: 10, Rows: 10, Labels: r.IntN(2) == 0, Counts: r.IntN(2) == 0}, caption)
		n := sizer.Most(room, 5*mm)
		slots := sizer.Arrange(room, n, Unlimited)
		if slots.Cell < 5*mm || sizer.Arrange(room, n+1, Unlimited).Cell >= 5*mm {
			t.Fatalf("%+v: %d is not the most that fit", room, n)
		}
		var p page.Page
		slots.Fill(n, func(int) flow.Block { return slots.Of(caption, sample.Givens, sample.Givens) }).Draw(&p, 0, 0)
		if ink := (page.Group{Items: p.Items}).Bounds().Inset(0.01); min(ink.X, ink.Y) < 0 || ink.Right() > room.W || ink.Bottom() > room.H {
			t.Fatalf("%+v: the figures reach %+v", room, ink)
		}
	}
}
