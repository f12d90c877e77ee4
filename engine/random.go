package engine

import (
	"crypto/sha256"
	"encoding/binary"
)

// random is SplitMix64. It is spelled out, in integers only, so that a seed gives
// the same puzzle on every machine and under every version of Go.
type random uint64

func newRandom(seed string) random {
	sum := sha256.Sum256([]byte(seed))
	return random(binary.LittleEndian.Uint64(sum[:]))
}

const goldenGamma = 0x9e3779b97f4a7c15

func mix(x uint64) uint64 {
	x += goldenGamma
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// below returns a number from 0 to n-1, for small n.
func (r *random) below(n int) int {
	*r += goldenGamma
	return int((mix(uint64(*r)) >> 32) * uint64(n) >> 32)
}

// between returns a number from least to most.
func (r *random) between(least, most int) int { return least + r.below(most-least+1) }
