package engine

// Puzzles with signs are made as the others are, once signs that the solution keeps are scattered over the blank board.
// Left to itself the generator follows published 6×6 puzzles: 4 to 12 signs, mostly between empty cells, and about 8 givens.

const (
	fewestSigns, mostSigns = 4, 10 // in a 6×6
	mostSignsInLarge       = 7     // for every 36 cells of a larger grid, where publishers use fewer
	fewestSpare, mostSpare = 2, 8  // givens put into a 6×6 before the digging, which alone leaves fewer than publishers give
)

// borders counts the places for a sign.
func (r Recipe) borders() int { return 2*r.Width*r.Height - r.Width - r.Height }

// scatterSigns draws the signs of the next attempt, and reports false if the symmetry left no way to the exact number.
func (m *workbench) scatterSigns() bool {
	wanted := m.Signs
	if wanted == AnySigns {
		cells, most := m.Width*m.Height, mostSigns
		if cells > 36 {
			most = mostSignsInLarge
		}
		wanted = max(2, m.rnd.between(fewestSigns*cells/36, most*cells/36))
	}
	m.signSet, m.signs, m.besideSign = signSet{}, m.signs[:0], [MaxSide]uint64{}
	for try := 0; try < 20*m.borders() && len(m.signs) < wanted; try++ {
		s := Sign{Cell: Cell{m.rnd.below(m.Height), m.rnd.below(m.Width)}, Down: m.rnd.below(2) == 1}
		if other := s.Other(); other.Row == m.Height || other.Col == m.Width || m.hasSign(s) {
			continue
		}
		a, b := m.partner(s.Cell), m.partner(s.Other())
		partner := Sign{Cell: Cell{min(a.Row, b.Row), min(a.Col, b.Col)}, Down: s.Down}
		if partner != s && len(m.signs)+1 == m.Signs {
			continue
		}
		if m.placeSign(s); partner != s {
			m.placeSign(partner)
		}
	}
	return len(m.signs) >= wanted
}

func (m *workbench) hasSign(s Sign) bool {
	if s.Down {
		return m.signSet[cols][s.Col].Any()>>s.Row&1 != 0
	}
	return m.signSet[rows][s.Row].Any()>>s.Col&1 != 0
}

func (m *workbench) placeSign(s Sign) {
	other, full := s.Other(), &m.solution.lines[rows]
	s.Alike = full[s.Row].Ones>>s.Col&1 == full[other.Row].Ones>>other.Col&1
	m.signSet.add(s)
	m.signs = append(m.signs, s)
	m.besideSign[s.Row] |= 1 << s.Col
	m.besideSign[other.Row] |= 1 << other.Col
}

// signsFirst moves the spots beside a sign to the front, where they are the first to be taken away.
func (m *workbench) signsFirst(spots []spot) {
	front := 0
	for i, s := range spots {
		if m.besideSign[s.row]>>s.col&1 != 0 {
			spots[front], spots[i] = s, spots[front]
			front++
		}
	}
}

// signsMatter reports whether the givens have a second solution once the signs are gone.
func (m *workbench) signsMatter() bool {
	given := &m.givens.lines[rows]
	for _, r := range m.digger.rectangles {
		if (given[r.top].Known|given[r.bottom].Known)&r.cols == 0 && m.solution.canSwap(r, nil) {
			return true
		}
	}
	m.scratch.copyFrom(&m.givens)
	m.scratch.signs = nil
	m.scratch.stir()
	m.scratch.settle(Hard)
	s := &m.searcher
	s.want, s.guesses, s.rnd, s.solutions = 2, 2*m.Width*m.Height, m.rnd, s.solutions[:0]
	s.explore(&m.scratch, 0)
	return len(s.solutions) == 2
}
