package teach

import (
	"crypto/sha256"
	"fmt"
	"testing"
)

// No lock holds the puzzles on covers and in examples. They come from seeds, so a reprint needs the engine to keep these.
func TestArtworkAndExamplesAreThoseOfTheRelease(t *testing.T) {
	const released = "180572b855915af3"
	sum := sha256.New()
	for _, signs := range []bool{false, true} {
		for side := 4; side <= 20; side += 2 {
			for _, seed := range []string{"a", "b", "c"} {
				p, half := Artwork(seed, side, signs)
				sum.Write([]byte(p.Givens.String() + half.String()))
			}
		}
		for width := 4; width <= 8; width++ {
			for height := 4; height <= 8; height++ {
				sum.Write([]byte(SampleOfSize(width, height, signs).Givens.String()))
			}
		}
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != released {
		t.Errorf("the puzzles hash to %s, and in the release to %s", got, released)
	}
}
