package flow

import (
	"cmp"
	"slices"
)

// Slack absorbs rounding in sums of lengths.
const Slack = 1e-6

// Pour fills columns with blocks, in order, and returns the blocks of each. Column i has room for
// height(i). Kept blocks stay together unless they are higher than a column.
func Pour(blocks []Block, height func(column int) float64) (columns [][]Block) {
	for len(blocks) > 0 {
		room := height(len(columns)) + Slack
		fits, fair := 0, 0 // how many blocks fit, and how many of those end at a fair break
		for i, b := range blocks {
			if i > 0 {
				room -= b.Before
			} else if b.AtTop != nil {
				b.H = b.AtTop.H
			}
			room -= b.H
			if room < 0 {
				break
			}
			fits++
			if !b.Keep || fits == len(blocks) {
				fair = fits
			}
		}
		n := cmp.Or(fair, fits, 1)
		column := blocks[:n:n]
		if top := column[0].AtTop; top != nil {
			column = append([]Block{*top}, column[1:]...)
			column[0].Keep = blocks[0].Keep
		}
		columns, blocks = append(columns, column), blocks[n:]
	}
	return columns
}

// lowest pours blocks into at most n columns, cut to the least share of their heights
// at which none overflows or parts blocks that are kept together.
func lowest(blocks []Block, n, halvings int, height func(column int) float64) [][]Block {
	best, low, high := Pour(blocks, height), 0.0, 1.0
	for range halvings {
		share := (low + high) / 2
		columns := Pour(blocks, func(i int) float64 { return share * height(i) })
		fair := len(columns) <= n
		for i, column := range columns {
			parted := i < len(columns)-1 && column[len(column)-1].Keep
			fair = fair && !parted && Height(column) <= share*height(i)+Slack
		}
		if fair {
			best, high = columns, share
		} else {
			low = share
		}
	}
	return best
}

// Balance spreads blocks over n columns as evenly as fair breaks allow. They must fit in n columns of the height.
func Balance(blocks []Block, n int, height float64) [][]Block {
	const halvings = 12 // leave a doubt of a fraction of a point
	return lowest(blocks, n, halvings, func(int) float64 { return height })
}

// Together keeps blocks in one column if they fit in one; if not, it keeps the first with the second.
func Together(height float64, blocks []Block) []Block {
	fits := Height(blocks) <= height
	for i := range len(blocks) - 1 {
		blocks[i].Keep = blocks[i].Keep || fits || i == 0
	}
	return blocks
}

// Needed returns how many places of so many each it takes to hold n.
func Needed(n, each int) int { return (n + each - 1) / each }

// Even pours blocks into as many columns as Pour does, but fills them all to about the same share of their heights.
func Even(blocks []Block, height func(column int) float64) [][]Block {
	const halvings = 7 // leave a doubt of a hundredth of a column
	best := lowest(blocks, len(Pour(blocks, height)), halvings, height)
	for i, end := len(best)-1, len(blocks); i > 0; i-- { // pouring leaves the last columns the thinnest
		pair := blocks[end-len(best[i])-len(best[i-1]) : end]
		at := evenBreak(pair, len(best[i-1]), height(i-1), height(i))
		best[i-1], best[i] = slices.Clip(pair[:at]), slices.Clip(pair[at:])
		end -= len(best[i])
	}
	return best
}

// evenBreak returns the fair break, no later than a given one, that leaves the thinner of two columns the fullest.
func evenBreak(blocks []Block, latest int, first, second float64) (best int) {
	fullest := -1.0
	for at := latest; at > 0; at-- {
		before, after := Height(blocks[:at])/first, Height(blocks[at:])/second
		fair := at == latest || !blocks[at-1].Keep && after <= 1
		if fair && min(before, after) > fullest {
			best, fullest = at, min(before, after)
		}
		if after >= before {
			break
		}
	}
	return best
}

// Feathered returns a column's blocks with their spaces grown, as far as they give, towards filling a height.
func Feathered(column []Block, height float64) []Block {
	give := 0.0
	for i := 1; i < len(column); i++ {
		give += column[i].Give
	}
	if give == 0 {
		return column
	}
	share := max(0, min(1, (height-Height(column))/give))
	column = slices.Clone(column)
	for i := range column {
		column[i].Before += share * column[i].Give
	}
	return column
}

// Spaced gives the first of some blocks, if there are any, a space above it.
func Spaced(before float64, blocks []Block) []Block {
	if len(blocks) > 0 {
		blocks[0].Before = before
	}
	return blocks
}
