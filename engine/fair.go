package engine

import "slices"

// The puzzles that the generator makes are held to more than their grade. Grading knows nothing of this.

const mostWaves = 3 // of a trial that can be followed on paper

// patience is for how many attempts a puzzle must need its level early, and a first lesson take one technique alone.
// Where that finds none, such puzzles are too few, and the grade alone will do. Short trials are never given up.
func (r Recipe) patience() int {
	if r.Needs != 0 {
		return r.attempts() / 2
	}
	return 10 * r.attempts()
}

func (m *workbench) isStrict() bool { return m.strictAttempts > 0 }

// mostTrials is how many looks with what-if a master puzzle may take.
func (r Recipe) mostTrials() int { return max(r.Width, r.Height) / 2 }

// isFair reports whether a puzzle's trials are short and few, and whether a large one needs its level before it is three quarters done.
func (m *workbench) isFair(s survey) bool {
	if s.longestTrial > mostWaves || len(s.trials) > m.mostTrials() {
		return false
	}
	isTooLate := m.Level >= Medium && m.Width*m.Height >= 100 && 4*s.filledBefore[m.Level] >= 3*s.filled
	return !isTooLate || !m.isStrict()
}

// onlyTechniques returns those that must finish a first lesson by themselves, or nil for all of the level's.
func (m *workbench) onlyTechniques() []Technique {
	switch {
	case m.Level != Beginner || m.Needs == 0 || !m.isStrict():
		return nil
	case m.Signs != 0 && m.Needs != BySign: // no puzzle that needs its signs can do without this
		return []Technique{BySign, m.Needs}
	}
	return []Technique{m.Needs}
}

// spareTrials gives a master puzzle the cells of some of its trials, until those left are few enough.
func (m *workbench) spareTrials() {
	for {
		m.scratch.copyFrom(&m.givens)
		trials := m.scratch.survey(Master, (*board).shortestTrials).trials
		excess := len(trials) - m.mostTrials()
		if excess <= 0 {
			return
		}
		// One given can spare several trials, so the excess goes by halves.
		for range (excess + 1) / 2 {
			at := m.rnd.below(len(trials))
			m.givens.give(m.spotOf(trials[at]), &m.solution)
			trials = slices.Delete(trials, at, at+1)
		}
	}
}

// vary gives up to two more cells. Without them, a tiny grid has too few puzzles of one technique to go round a class.
func (m *workbench) vary() {
	spare := m.rnd.below(3)
	for _, s := range m.shuffledSpots() {
		if spare > 0 && !m.givens.holds(s) {
			m.givens.give(s, &m.solution)
			spare--
		}
	}
}

func (r Recipe) spotOf(c Cell) spot {
	partner := r.partner(c)
	return spot{uint8(c.Row), uint8(c.Col), uint8(partner.Row), uint8(partner.Col)}
}
