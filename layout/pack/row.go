package pack

// Row is figures side by side.
type Row []Size

// Size returns the room that the row takes with a gap between its figures.
func (r Row) Size(gap float64) (size Size) {
	for i, figure := range r {
		if i > 0 {
			size.W += gap
		}
		size.W += figure.W
		size.H = max(size.H, figure.H)
	}
	return size
}

// Fits reports whether a width holds the row.
func (r Row) Fits(width, gap float64) bool { return r.Size(gap).W <= width+slack }

// Gap returns the gap that is wanted between the figures, or as much of it as a width allows.
func (r Row) Gap(width, wanted float64) float64 {
	if len(r) < 2 {
		return 0
	}
	return min(wanted, (width-r.Size(0).W)/float64(len(r)-1))
}

// starts spreads the figures from edge to edge of a width, unless that would pull them too far apart.
// Lead is the share of any room left over that goes before the first.
func (r Row) starts(width, leastGap, lead float64) (starts []float64) {
	const loosest = 2.5 // times the least gap; beyond that, the margins grow with the gaps
	even := (width - r.Size(0).W) / float64(len(r)+1)
	gap := r.Gap(width, max(loosest*leastGap, even))
	x := (width - r.Size(gap).W) * lead
	for _, figure := range r {
		starts = append(starts, x)
		x += figure.W + gap
	}
	return starts
}

// Share returns the length of each of n equal places in a length, with gaps between them.
func Share(length float64, n int, gap float64) float64 { return (length+gap)/float64(n) - gap }

// Count returns how many places of a size fit in a length, with gaps between them.
func Count(length, size, gap float64) int { return int((length + gap + slack) / (size + gap)) }
