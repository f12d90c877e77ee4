package source

import (
	"math"
	"slices"
	"sort"

	"binarybook/books/supply"
)

// firstBand shares a range of work among sections that rise, given a sorted sample of each, and returns the first one's part.
// The section that is worst off keeps as many of its puzzles as it can, and any room left over is halved.
func firstBand(whole supply.Band, samples [][]int) supply.Band {
	if len(samples) == 1 {
		return whole
	}
	const steps = 64
	tooGreedy := sort.Search(steps, func(step int) bool {
		least, most := topOfFirst(whole, samples, float64(step+1)/steps)
		return least > most
	})
	least, most := topOfFirst(whole, samples, float64(max(1, tooGreedy))/steps)
	if least > most { // the sections cannot all be served, so this one takes its middle
		return supply.Band{Low: whole.Low, High: max(mostBefore(whole.Low), samples[0][len(samples[0])/2])}
	}
	return supply.Band{Low: whole.Low, High: (least + most) / 2}
}

// topOfFirst returns where the first section's band may end, if every section is to keep a share of its sample.
func topOfFirst(whole supply.Band, samples [][]int, share float64) (least, most int) {
	kept := func(sample []int) int { return int(math.Ceil(share * float64(len(sample)))) }
	most = whole.High
	for _, sample := range slices.Backward(samples[1:]) {
		below, _ := slices.BinarySearch(sample, most+1)
		if below < kept(sample) {
			return 1, 0
		}
		most = min(most, mostBefore(sample[below-kept(sample)]))
	}
	first, _ := slices.BinarySearch(samples[0], whole.Low)
	if first+kept(samples[0]) > len(samples[0]) {
		return 1, 0
	}
	return samples[0][first+kept(samples[0])-1], most
}
