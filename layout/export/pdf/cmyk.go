package pdf

import (
	"math"
	"slices"
	"sync"
)

// plates is the cyan, magenta, yellow and black that print a colour, each from 0 to 255.
type plates [4]uint8

// mostInk is what the four plates may add up to: 240%, less some room for rounding.
const mostInk = 2.38

// solids is how the inks look on coated paper, as red, green and blue. Bit 0 of the index is cyan, 1 magenta and 2 yellow.
var solids = [8][3]float64{
	{255, 255, 255}, {0, 174, 239}, {236, 0, 140}, {46, 49, 146}, {255, 242, 0}, {0, 166, 81}, {237, 28, 36}, {54, 54, 57},
}

// printed estimates the look of four shares of ink, from how much of the paper each overlap of their dots covers.
func printed(shares [4]float64) (rgb [3]float64) {
	for overlap, solid := range solids {
		area := 1 - shares[3]
		for ink, share := range shares[:3] {
			if overlap>>ink&1 == 0 {
				share = 1 - share
			}
			area *= share
		}
		for i := range rgb {
			rgb[i] += area * solid[i]
		}
	}
	return rgb
}

// match finds the shares of ink that look most like a colour. It starts from the textbook formula, which takes the inks
// for pure and so prints greens blue and blues purple, and corrects one ink at a time.
func match(rgb [3]float64) (shares [4]float64) {
	const rounds = 24
	lightest := max(rgb[0], rgb[1], rgb[2])
	if shares[3] = 1 - lightest/255; lightest == min(rgb[0], rgb[1], rgb[2]) {
		return shares
	}
	for ink, v := range rgb {
		shares[ink] = 1 - v/lightest
	}
	for step := range 4 * rounds {
		shares[step%4] = bestShare(shares, step%4, rgb)
	}
	if coloured := shares[0] + shares[1] + shares[2]; coloured+shares[3] > mostInk {
		for ink := range 3 {
			shares[ink] *= (mostInk - shares[3]) / coloured
		}
	}
	return shares
}

// bestShare uses that the look runs in a straight line from none of one ink to all of it.
func bestShare(shares [4]float64, ink int, want [3]float64) float64 {
	shares[ink] = 0
	none := printed(shares)
	shares[ink] = 1
	all := printed(shares)
	along, length := 0.0, 1e-9
	for i := range want {
		along += (want[i] - none[i]) * (all[i] - none[i])
		length += (all[i] - none[i]) * (all[i] - none[i])
	}
	return max(0, min(1, along/length))
}

// Matching is too slow for each pixel, so it is done for a lattice of colours.
const (
	latticeStep = 15
	latticeSide = 255/latticeStep + 1
)

var lattice = sync.OnceValue(func() []plates {
	nodes := make([]plates, latticeSide*latticeSide*latticeSide)
	for n := range nodes {
		r, g, b := n/latticeSide/latticeSide, n/latticeSide%latticeSide, n%latticeSide
		for ink, share := range match([3]float64{float64(r * latticeStep), float64(g * latticeStep), float64(b * latticeStep)}) {
			nodes[n][ink] = uint8(math.Round(255 * share))
		}
	}
	return nodes
})

// separate mixes the four nearest nodes on a path along the lattice's diagonal, which keeps every grey on the black plate.
func separate(r, g, b uint8) (mixed plates) {
	type axis struct{ stride, past int }
	axes, node := [3]axis{{stride: latticeSide * latticeSide}, {stride: latticeSide}, {stride: 1}}, 0
	for i, v := range [3]int{int(r), int(g), int(b)} {
		below := min(v/latticeStep, latticeSide-2)
		axes[i].past, node = v-below*latticeStep, node+below*axes[i].stride
	}
	for _, i := range [...]int{0, 1, 0} { // the farthest first; a general sort would take most of a photograph's time
		if axes[i].past < axes[i+1].past {
			axes[i], axes[i+1] = axes[i+1], axes[i]
		}
	}
	var sums [4]int
	nodes, left := lattice(), latticeStep
	for _, next := range [4]axis{axes[0], axes[1], axes[2]} {
		for ink, v := range nodes[node] {
			sums[ink] += (left - next.past) * int(v)
		}
		node, left = node+next.stride, next.past
	}
	for ink, sum := range sums {
		mixed[ink] = uint8((sum + latticeStep/2) / latticeStep)
	}
	return mixed
}

// limitInk takes from the coloured plates of each pixel what goes beyond the limit.
func limitInk(pixels []byte) {
	const limit = 240 * 255 / 100
	for v := range slices.Chunk(pixels, 4) {
		coloured, room := int(v[0])+int(v[1])+int(v[2]), limit-int(v[3])
		for ink := 0; ink < 3 && coloured > room; ink++ {
			v[ink] = uint8(int(v[ink]) * room / coloured)
		}
	}
}
