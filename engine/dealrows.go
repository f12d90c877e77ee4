package engine

import "binarybook/engine/internal/line"

// rowDealer fills a board a whole row at a time, from a catalogue of all rows. It looks no further than the next row,
// so it meets more dead ends than cellDealer does. On a middling board they cost so little that it is several times as quick.
type rowDealer struct {
	catalogues [line.LongestListed + 1]*line.Catalogue // by width
	saved      [line.LongestListed + 1]dealtRows       // saved[i] is after i rows
}

// dealsByRows reports whether rowDealer serves a recipe. It leaves out the two lowest levels, because printed examples
// and cover art are made from their seeds, and a reprint must show the same ones.
func (r Recipe) dealsByRows() bool {
	even := (r.Width|r.Height)&1 == 0
	return r.Level >= Medium && even && min(r.Width, r.Height) >= 10 && max(r.Width, r.Height) <= line.LongestListed
}

// dealtRows is all that the rows so far mean for the next.
type dealtRows struct {
	last, beforeLast uint64
	atLeast          [line.LongestListed/2 + 1]uint16 // atLeast[k] marks the columns that have k 1s or more
	unused           line.Choice
}

// deal fills b, which must be blank, and reports false after too many dead ends.
func (d *rowDealer) deal(b *board, rnd *random, deadEnds int) bool {
	shape, height := b.shape[rows], b.count(rows)
	if d.catalogues[shape.Len] == nil {
		d.catalogues[shape.Len] = shape.Catalogue()
	}
	catalogue := d.catalogues[shape.Len]
	d.saved[0] = dealtRows{unused: catalogue.All}
	d.saved[0].atLeast[0] = uint16(shape.Mask)
	var back retreat
	for dealt := 0; deadEnds >= 0; {
		switch {
		case dealt == height && d.lay(b):
			return true
		case dealt < height && d.dealRow(b, catalogue, dealt, rnd):
			dealt++
			back.reached(dealt)
		default:
			// The fault seldom lies in the row just dealt, so two go at least. The last two leave too little choice to count.
			deadEnds--
			dealt = back.from(min(dealt, height-2) - 2)
		}
	}
	return false
}

// dealRow draws row i from those that its columns allow, and reports false if there is none.
func (d *rowDealer) dealRow(b *board, catalogue *line.Catalogue, i int, rnd *random) bool {
	before, after := &d.saved[i], &d.saved[i+1]
	choice := before.unused
	count := catalogue.Narrow(&choice, before.forced(i, b.count(rows)))
	if count == 0 {
		return false
	}
	place := choice.Nth(rnd.below(count))
	*after = *before
	after.last, after.beforeLast = catalogue.Lines[place], before.last
	for k := 1; k < len(after.atLeast); k++ {
		after.atLeast[k] |= before.atLeast[k-1] & uint16(after.last)
	}
	if b.distinct {
		after.unused.Drop(place)
	}
	return true
}

// forced returns the cells of row i that their columns decide: after a pair, and where a symbol runs short.
// A symbol with under a third of the cells to go must wait, since it is needed to part the other's threes:
//
//	four to go, one 0 left:   0 1 1 1 fails, so the next is a 1
//
// A column that has always obeyed can be finished, and so is never forced both ways.
func (d *dealtRows) forced(i, height int) line.Line {
	quota, toGo := height/2, height-i
	third, all := (toGo+2)/3, uint64(d.atLeast[0])
	zeros := uint64(d.atLeast[quota-third+1])
	ones := all &^ uint64(d.atLeast[max(quota-toGo+third, 0)])
	if i >= 2 {
		zeros |= d.last & d.beforeLast
		ones |= all &^ (d.last | d.beforeLast)
	}
	return line.Line{Known: ones | zeros, Ones: ones}
}

// lay puts the rows on the board, and reports whether the columns keep rule 3.
func (d *rowDealer) lay(b *board) bool {
	columns := b.lines[cols][:b.count(cols)]
	for j := range columns {
		columns[j] = line.Line{Known: b.shape[cols].Mask}
	}
	for i := range b.count(rows) {
		ones := d.saved[i+1].last
		b.lines[rows][i] = line.Line{Known: b.shape[rows].Mask, Ones: ones}
		for j := range members(ones) {
			columns[j].Ones |= 1 << (i & 63)
		}
	}
	for j := 1; j < len(columns) && b.distinct; j++ {
		for _, earlier := range columns[:j] {
			if earlier.Ones == columns[j].Ones {
				return false
			}
		}
	}
	return true
}
