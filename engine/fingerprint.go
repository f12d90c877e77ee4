package engine

import "math/bits"

// Fingerprint is the same for grids that a rotation, a mirror or swapping the symbols turns into
// each other, signs and all, and almost surely differs otherwise. Its value may change between releases.
func (g Grid) Fingerprint() uint64 {
	var b board
	b.load(g, false)
	least := ^uint64(0)
	for dir, shape := range b.shape {
		var sums [8]uint64 // by mirrored, swapped and upside down
		count := b.count(dir)
		for i, l := range b.lines[dir][:count] {
			ones, zeros := l.Ones, l.Zeros()
			mirroredOnes, mirroredZeros := bits.Reverse64(ones)>>(64-shape.Len), bits.Reverse64(zeros)>>(64-shape.Len)
			down, up := mix(uint64(i<<8+shape.Len))|1, mix(uint64((count-1-i)<<8+shape.Len))|1
			for k, v := range [4][2]uint64{{ones, zeros}, {zeros, ones}, {mirroredOnes, mirroredZeros}, {mirroredZeros, mirroredOnes}} {
				h := mix(mix(v[0]) + v[1])
				sums[k] += h * down
				sums[k+4] += h * up
			}
		}
		for k, sum := range sums {
			least = min(least, sum+b.signSum(dir, k&2 != 0, k&4 != 0))
		}
	}
	return least
}

// signSum hashes the signs as they stand in one view of the board, whose lines run in direction dir.
func (b *board) signSum(dir int, mirrored, upsideDown bool) (sum uint64) {
	if b.signs == nil {
		return 0
	}
	for own, lines := range b.signs {
		for i, signs := range lines[:b.count(own)] {
			for j := range members(signs.Any()) {
				x, y := 2*j+1, 2*i // in half cells
				if own != dir {
					x, y = y, x
				}
				if mirrored {
					x = 2*(b.shape[dir].Len-1) - x
				}
				if upsideDown {
					y = 2*(b.count(dir)-1) - y
				}
				sum += mix(uint64(x<<8+y)<<1 | signs.Alike>>j&1)
			}
		}
	}
	return sum
}

// Fingerprint is the same for puzzles that are repeats of each other. From 64 cells up,
// puzzles that share a solution are repeats too.
func (p Puzzle) Fingerprint() uint64 {
	if len(p.Solution.cells) >= 64 {
		return p.Solution.Fingerprint()
	}
	return p.Givens.Fingerprint()
}
