package engine

import (
	"math/bits"
	"slices"
)

// searchWork bounds the search for solutions, in guesses times lines: about a second.
const searchWork = 60_000_000

// searcher looks for solutions by guessing. It gives verdicts, never steps.
type searcher struct {
	want      int
	guesses   int
	rnd       random
	solutions []Grid
	stack     []*board
}

// search returns up to want solutions, and whether it looked everywhere that it had to.
// An unlucky early guess can bury a search, so it starts over with more patience each time,
// and in between lets the dealer try, which is the better of the two on open grids.
func search(from *board, want, work int) (solutions []Grid, complete bool) {
	var start, dealt board
	start.copyFrom(from)
	start.stir()
	if start.crowded(1) || !start.settle(Expert) {
		return nil, true
	}
	s := searcher{want: want}
	var d *cellDealer
	left := work / (start.count(rows) + start.count(cols))
	for patience := min(2000, left); patience > 0; patience = min(patience*4, left) {
		s.guesses, left = patience, left-2*patience
		if s.explore(&start, 0) || len(s.solutions) >= want {
			return s.solutions, true
		}
		if d == nil {
			d = new(cellDealer)
		}
		for range want {
			dealt.copyFrom(&start)
			if d.deal(&dealt, &s.rnd, patience/64) && s.record(&dealt) {
				return s.solutions, true
			}
		}
	}
	return s.solutions, false
}

// record notes a solution, and reports whether there are now enough.
func (s *searcher) record(b *board) bool {
	if g := b.grid(); !slices.Contains(s.solutions, g) {
		s.solutions = append(s.solutions, g)
	}
	return len(s.solutions) >= s.want
}

// explore reports whether it saw every solution of a settled board.
func (s *searcher) explore(b *board, depth int) bool {
	row, col, open := b.tightestCell()
	if !open {
		return !s.record(b)
	}
	if depth == len(s.stack) {
		s.stack = append(s.stack, new(board))
	}
	next, first := s.stack[depth], b.likelySymbol(row, col, &s.rnd)
	for _, one := range [2]uint64{first, first ^ 1} {
		if s.guesses--; s.guesses < 0 {
			return false
		}
		next.copyFrom(b)
		next.put(row, col, one)
		if next.settle(Hard) && !s.explore(next, depth+1) {
			return false
		}
	}
	return true
}

// tightestCell picks, in the fullest open line, the empty cell with the fullest line across it.
func (b *board) tightestCell() (row, col int, open bool) {
	bestDir, best, fewest := 0, 0, MaxSide+1
	for dir, shape := range b.shape {
		for i := range members(b.all(dir) &^ b.full[dir]) {
			if empty := shape.Empty(b.lines[dir][i]); empty > 0 && empty < fewest {
				bestDir, best, fewest = dir, i, empty
			}
		}
	}
	if fewest > MaxSide {
		return 0, 0, false
	}
	across, most := 0, -1
	for j := range members(b.shape[bestDir].Mask &^ b.lines[bestDir][best].Known) {
		if known := bits.OnesCount64(b.lines[bestDir^1][j].Known); known > most {
			across, most = j, known
		}
	}
	cell := Line{bestDir == cols, best}.Cell(across)
	return cell.Row, cell.Col, true
}
