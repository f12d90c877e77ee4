package parts

import (
	"math/rand/v2"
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
	set := Type{Look: theme.Named(""), Fonts: fonts.NewFamily(nil, nil, nil), Words: words.New("en", [2]words.Symbol{}, nil)}
	set.Mix(nil, false)
	return NewTheme(set, Symbols{})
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
