package engine

import (
	"context"
	"math/bits"
	"slices"
	"sync"
)

// Generate makes a puzzle that needs the recipe's level and no more. The same recipe and seed
// give the same puzzle on any machine, within a release. A recipe that cannot be met
// gives a problem, after a bounded number of attempts; [Recipe.Check] finds out sooner.
func Generate(ctx context.Context, r Recipe, seed string) (Puzzle, error) {
	r = r.WithDefaults()
	if err := r.validate(); err != nil {
		return Puzzle{}, r.advise(ctx, err)
	}
	m := newWorkbench(r, seed)
	defer workbenches.Put(m)
	m.strictAttempts = r.patience()
	// Check passes a recipe that succeeds a few times in its attempts, so this many all but never fail.
	for range 20 * r.attempts() {
		if err := ctx.Err(); err != nil {
			return Puzzle{}, err
		}
		if p, ok := m.attempt(); ok {
			return p, nil
		}
	}
	return Puzzle{}, r.advise(ctx, r.outOfReach(0))
}

// workbench holds the working memory for making puzzles.
type workbench struct {
	Recipe
	rnd                              random
	cellDealer                       cellDealer
	rowDealer                        rowDealer
	digger                           digger
	blank, solution, givens, scratch board
	spots                            []spot
	digs                             int // in the solution so far
	strictAttempts                   int // left of the recipe's patience

	signs      []Sign
	signSet    signSet
	besideSign [MaxSide]uint64 // by row
	searcher   searcher
}

// digsPerDeal is how many orders of digging a full grid gets before another is dealt.
const digsPerDeal = 4

var workbenches = sync.Pool{New: func() any { return new(workbench) }}

func newWorkbench(r Recipe, seed string) *workbench {
	m := workbenches.Get().(*workbench)
	m.Recipe, m.rnd, m.digs, m.signs = r, newRandom(seed), 0, m.signs[:0]
	m.blank.reset(r.Width, r.Height, r.Distinct)
	m.strictAttempts = 0
	m.digger.level, m.digger.only = r.Level, nil
	return m
}

func (m *workbench) attempt() (Puzzle, bool) {
	m.strictAttempts--
	m.digger.only = m.onlyTechniques()
	if m.digs == 0 {
		if !m.deal() {
			return Puzzle{}, false
		}
		m.digger.follow(&m.solution, nil)
	}
	m.digs = (m.digs + 1) % digsPerDeal
	if m.Signs != 0 {
		if m.blank.signs = &m.signSet; !m.scatterSigns() {
			return Puzzle{}, false
		}
		m.digger.guide.follow(&m.solution, m.blank.signs, m.Level)
	}
	m.digGivens()
	if m.Level == Master {
		m.spareTrials()
	}
	if m.digger.only != nil && m.Width*m.Height <= 25 {
		m.vary()
	}
	s, ok := m.judge(&m.givens)
	if ok && m.MinGivens > 0 {
		s, ok = m.topUp(s)
	}
	if !ok || m.Signs != 0 && !m.signsMatter() {
		return Puzzle{}, false
	}
	p := Puzzle{
		Givens: m.givens.grid().WithSigns(m.signs...), Solution: m.solution.grid(), Distinct: m.Distinct,
		Level: m.Level, Stalls: s.stalls(), Work: s.work,
	}
	if m.Level == Master {
		p.Stalls = m.givens.survey(Master, (*board).allTrials).stalls()
	}
	return p, true
}

// deal fills the solution, and reports false if it gave up.
func (m *workbench) deal() bool {
	m.blank.signs = nil
	m.solution.copyFrom(&m.blank)
	deadEnds := 2 * m.Width * m.Height
	if m.dealsByRows() {
		return m.rowDealer.deal(&m.solution, &m.rnd, deadEnds)
	}
	return m.cellDealer.deal(&m.solution, &m.rnd, deadEnds)
}

func (m *workbench) digGivens() {
	m.givens.copyFrom(&m.blank)
	spots := m.shuffledSpots()
	if m.Signs != 0 {
		m.signsFirst(spots)
	}
	m.scratch.copyFrom(&m.blank)
	if m.Signs == AnySigns && m.Width*m.Height == 36 {
		// Of the harder levels' attempts, those with few givens pass most often.
		spare := m.rnd.between(fewestSpare, mostSpare) + min(max(int(m.Level-Easy), 0), 2)
		for ; m.givens.filled() < spare; spots = spots[:len(spots)-1] {
			m.givens.give(spots[len(spots)-1], &m.solution)
		}
		m.scratch.copyFrom(&m.givens)
		m.digger.settle(&m.scratch, nil)
	}
	for _, s := range m.digger.dig(&m.scratch, spots) {
		m.givens.give(s, &m.solution)
	}
}

// partner returns the cell that the symmetry pairs with c, which may be c itself.
func (r Recipe) partner(c Cell) Cell {
	if r.Symmetry != NoSymmetry {
		c.Col = r.Width - 1 - c.Col
	}
	if r.Symmetry == Rotate {
		c.Row = r.Height - 1 - c.Row
	}
	return c
}

func (m *workbench) shuffledSpots() []spot {
	m.spots = slices.Grow(m.spots[:0], m.Width*m.Height)
	for row := range m.Height {
		for col := range m.Width {
			partner := m.partner(Cell{row, col})
			if partner.Row*m.Width+partner.Col < row*m.Width+col {
				continue
			}
			last := len(m.spots)
			at := m.rnd.below(last + 1)
			m.spots = m.spots[:last+1]
			m.spots[last] = m.spots[at]
			m.spots[at] = spot{uint8(row), uint8(col), uint8(partner.Row), uint8(partner.Col)}
		}
	}
	return m.spots
}

// judge solves the givens afresh, and reports whether they are a puzzle of the recipe.
func (m *workbench) judge(givens *board) (survey, bool) {
	m.scratch.copyFrom(givens)
	s := m.scratch.survey(m.Level, (*board).shortestTrials)
	if !m.scratch.finished() || s.level() != m.Level || s.stalls() < m.minStalls() || !m.isFair(s) {
		return s, false
	}
	if m.Needs == 0 || m.Needs == WhatIf {
		return s, true
	}
	m.scratch.copyFrom(givens)
	return s, !m.scratch.finishesWithout(m.Needs, m.Level)
}

// topUp adds givens at random until there are enough, passing over those that would spoil the recipe.
func (m *workbench) topUp(s survey) (survey, bool) {
	var more board
	spots := m.shuffledSpots()
	if m.Signs != 0 { // a given beside a sign is the last resort
		m.signsFirst(spots)
		slices.Reverse(spots)
	}
	// Givens go in by the handful while that spoils nothing, since judging is what costs.
	for batch := 1; len(spots) > 0; {
		missing := m.MinGivens - m.givens.filled()
		if missing <= 0 {
			break
		}
		batch = max(1, min(batch, missing/2, len(spots)))
		more.copyFrom(&m.givens)
		for _, spot := range spots[:batch] {
			more.give(spot, &m.solution)
		}
		switch next, ok := m.judge(&more); {
		case ok && !more.finished():
			m.givens.copyFrom(&more)
			s, spots, batch = next, spots[batch:], batch*2
		case batch == 1:
			spots = spots[1:]
		default:
			batch /= 2
		}
	}
	return s, m.givens.filled() >= m.MinGivens
}

func (b *board) filled() (n int) {
	for _, l := range b.lines[rows][:b.count(rows)] {
		n += bits.OnesCount64(l.Known)
	}
	return n
}
