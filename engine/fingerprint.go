package engine

import "math/bits"

// Fingerprint is the same for grids that a rotation, a mirror or swapping the symbols turns into
// each other, and almost surely differs otherwise. Its value may change between releases.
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
		for _, sum := range sums {
			least = min(least, sum)
		}
	}
	return least
}

// Fingerprint is the same for puzzles that are repeats of each other. From 64 cells up,
// puzzles that share a solution are repeats too.
func (p Puzzle) Fingerprint() uint64 {
	if len(p.Solution.cells) >= 64 {
		return p.Solution.Fingerprint()
	}
	return p.Givens.Fingerprint()
}
