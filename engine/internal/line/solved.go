package line

import "math/bits"

// Solved is a full line of even length. It tells which of its cells some others lead to,
// which is quicker than working out what they hold.
type Solved struct {
	Ones, Zeros uint64
	pairs, gaps uint64 // the cells that are like the next one, and like the one after that
}

// Solved returns the line with these 1s.
func (s Shape) Solved(ones uint64) Solved {
	return Solved{ones, ones ^ s.Mask, ^(ones ^ ones>>1) & (s.Mask >> 1), ^(ones ^ ones>>2) & (s.Mask >> 2)}
}

func (s *Solved) step(known uint64) uint64 {
	pairs := known & (known >> 1) & s.pairs
	return known | pairs>>1 | pairs<<2 | known&(known>>2)&s.gaps<<1
}

// Sweep returns the cells that pairs, gaps and signs lead to, with or without the equal-pair technique.
func (s *Solved) Sweep(known uint64, signs Signs, equalPairs bool) uint64 {
	var joined uint64
	if equalPairs {
		joined = signs.Alike
	}
	for all := s.Ones | s.Zeros; ; {
		pairs := joined & (known<<1 | known>>2)
		more := (s.step(known) | across(known, signs.Any()) | pairs | pairs<<1) & all
		if more == known {
			return known
		}
		known = more
	}
}

// Reach returns the cells that pairs, gaps and counting lead to, with runs where at most mostLeft, 0 to 2, of a symbol are left.
func (s *Solved) Reach(known uint64, mostLeft int) uint64 {
	all := s.Ones | s.Zeros
	known = s.step(known)
	for more := s.step(known); more != known; more = s.step(known) {
		known = more
	}
	known &= all
	ones, zeros := s.Ones&^known, s.Zeros&^known
	scarce, onesLeft, zerosLeft := s.Ones, bits.OnesCount64(ones), bits.OnesCount64(zeros)
	if zerosLeft < onesLeft {
		scarce = s.Zeros
	}
	// With as many left of each, counting forces nothing: see isSlack.
	if left := min(onesLeft, zerosLeft); left <= mostLeft && onesLeft != zerosLeft {
		return reachByRuns(all, known, scarce&known, left)
	}
	return known
}

// reachByRuns is Runs with its loops written out for two left at most, so that there is no branch to guess.
func reachByRuns(all, known, scarce uint64, left int) uint64 {
	other, needy := known&^scarce, Triples(all&^scarce)
	latest := func(needy uint64) uint64 {
		at := needy & -needy << 2
		return at&^other | at&other>>1
	}
	earliest := func(needy uint64) uint64 {
		at := uint64(1) << (bits.Len64(needy) & 63) >> 1
		return at&^other | at&other<<1
	}
	late := latest(needy)
	if late |= latest(needy & -(late << 1)); bits.OnesCount64(late) != left {
		return known
	}
	early := earliest(needy)
	early |= earliest(needy & ((early - 1) >> 2))
	return known | late&early | all&^(late<<1-early)
}
