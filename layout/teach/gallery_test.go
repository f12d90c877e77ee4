package teach

import (
	"slices"
	"strconv"
	"testing"

	"binarybook/engine"
	"binarybook/testdata/naive"
)

func TestAGallerysPuzzlesAreEasyAndHaveReservedAnswers(t *testing.T) {
	seen := map[engine.Grid]bool{}
	for i := range 40 {
		side, signs := 6+i%2*2, i%4 < 2
		p, half := NewGallery(strconv.Itoa(i), nil).Puzzle("cover", side, signs)
		board := naive.Parse(p.Givens.String(), false)
		board.Close(naive.Below("medium")...)
		solved := naive.Parse(p.Solution.String(), true)
		if !slices.EqualFunc(board.Rows, solved.Rows, slices.Equal) || solved.Broken() || p.Givens.HasSigns() != signs {
			t.Errorf("%s is no easy puzzle with the answer %s", p.Givens, p.Solution)
		}
		if p.Givens.Width() != side || half.Filled() <= p.Givens.Filled() || half.Filled() == side*side {
			t.Errorf("%s is not %s half solved, of side %d", half, p.Givens, side)
		}
		if !NewGallery("", Reserved()).spoils(p.Solution) {
			t.Errorf("%s is not reserved", p.Solution)
		}
		seen[p.Givens] = true
	}
	if len(seen) != 40 {
		t.Errorf("40 books have %d samples", len(seen))
	}
}
