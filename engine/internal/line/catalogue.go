package line

import "math/bits"

// LongestListed is the longest line that a Catalogue serves: there are 518 of 14 cells.
const LongestListed = 14

// Choice is a set of a catalogue's lines, a bit for each.
type Choice [9]uint64

// Catalogue lists the full lines of one even length that keep rules 1 and 2.
type Catalogue struct {
	Lines []uint64 // the 1s of each
	All   Choice
	with  [LongestListed][2]Choice // by cell and symbol
}

// Catalogue lists the lines of this shape.
func (s Shape) Catalogue() *Catalogue {
	c := new(Catalogue)
	for ones := range s.Mask {
		if bits.OnesCount64(ones) != s.Quota || s.Broken(Line{s.Mask, ones}) {
			continue
		}
		word, bit := len(c.Lines)/64, uint64(1)<<(len(c.Lines)%64)
		c.Lines = append(c.Lines, ones)
		c.All[word] |= bit
		for cell := range s.Len {
			c.with[cell][ones>>cell&1][word] |= bit
		}
	}
	return c
}

// Narrow keeps the lines of a choice that complete l, and counts them.
func (c *Catalogue) Narrow(choice *Choice, l Line) (count int) {
	words := choice[:(len(c.Lines)+63)/64]
	for todo := l.Known; todo != 0; todo &= todo - 1 {
		cell := bits.TrailingZeros64(todo)
		with := &c.with[cell][l.Ones>>(cell&63)&1]
		for i := range words {
			words[i] &= with[i]
		}
	}
	for _, word := range words {
		count += bits.OnesCount64(word)
	}
	return count
}

// Nth returns the place in the catalogue of one of a choice's lines, counted from 0.
func (choice *Choice) Nth(n int) int {
	i := 0
	for ; n >= bits.OnesCount64(choice[i]); i++ {
		n -= bits.OnesCount64(choice[i])
	}
	word := choice[i]
	for range n {
		word &= word - 1
	}
	return 64*i + bits.TrailingZeros64(word)
}

// Drop takes the line at a place in the catalogue out of a choice.
func (choice *Choice) Drop(place int) { choice[place/64] &^= 1 << (place % 64) }
