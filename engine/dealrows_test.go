package engine

import (
	"testing"

	"binarybook/testdata/naive"
)

func dealByRows(t *testing.T, width, height int, distinct bool, wanted, tries int) map[Grid]bool {
	t.Helper()
	var dealer rowDealer
	var b board
	rnd, dealt := random(1), map[Grid]bool{}
	for ; tries > 0 && len(dealt) < wanted; tries-- {
		if b.reset(width, height, distinct); !dealer.deal(&b, &rnd, 10*width*height) {
			t.Fatalf("no %d×%d grid was dealt", width, height)
		}
		if b.lines != newBoard(b.grid(), distinct).lines {
			t.Fatalf("the rows and the columns of %s differ", b.grid())
		}
		dealt[b.grid()] = true
	}
	for g := range dealt {
		if solved := naive.Parse(g.String(), distinct); !solved.Full() || solved.Broken() {
			t.Fatalf("%s breaks a rule", g)
		}
	}
	return dealt
}

func TestDealingByRowsReachesEveryFullGrid(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		side     int
		distinct bool
		grids    int
	}{{4, true, 72}, {4, false, 90}, {6, true, 4140}} {
		if got := len(dealByRows(t, c.side, c.side, c.distinct, c.grids, 1000*c.grids)); got != c.grids {
			t.Errorf("%+v: got %d grids", c, got)
		}
	}
}

func TestDealingByRowsKeepsTheRulesAndDoesNotRepeat(t *testing.T) {
	t.Parallel()
	const count = 100
	for width := 10; width <= 14; width += 2 {
		for height := 10; height <= 14; height += 2 {
			for _, distinct := range []bool{true, false} {
				if got := len(dealByRows(t, width, height, distinct, count, count)); got != count {
					t.Errorf("%d×%d: only %d of %d grids differ", width, height, got, count)
				}
			}
		}
	}
}
