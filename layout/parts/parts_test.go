package parts

import (
	"math/rand/v2"
	"testing"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/teach"
	"binarybook/layout/theme"
	"binarybook/layout/words"
)

func testTheme() *Theme {
	set := Type{Look: theme.Named(""), Fonts: fonts.Faces{}.Family(), Words: words.New("en", [2]words.Symbol{}, nil)}
	set.Mix(nil, false)
	return NewTheme(set, Symbols{})
}

func TestFiguresFillTheirRoomAndStayInIt(t *testing.T) {
	r, sample := rand.New(rand.NewPCG(1, 1)), teach.Sample(engine.Hard, false)
	for i := range 300 {
		caption := []Caption{{Number: 888, Level: engine.Hard, Page: 888}, {Number: 888, Page: 888}}[i%2]
		room := Room{pack.Size{W: 250 + 400*r.Float64(), H: 300 + 500*r.Float64()}, pack.Size{W: 12, H: 10}}
		sizer := testTheme().Sizer(Frame{Cols: 10, Rows: 10, Labels: r.IntN(2) == 0, Counts: r.IntN(2) == 0}, caption)
		n := sizer.Most(room, 5*mm)
		table := sizer.Arrange(room, n, Unlimited)
		if table.Cell < 5*mm || sizer.Arrange(room, n+1, Unlimited).Cell >= 5*mm {
			t.Fatalf("%+v: %d is not the most that fit", room, n)
		}
		var p page.Page
		table.Fill(n, func(int) flow.Block { return table.Of(caption, sample.Givens, sample.Givens) }).Draw(&p, 0, 0)
		if ink := (page.Group{Items: p.Items}).Bounds().Inset(0.01); min(ink.X, ink.Y) < 0 || ink.Right() > room.W || ink.Bottom() > room.H {
			t.Fatalf("%+v: the figures reach %+v", room, ink)
		}
	}
}
