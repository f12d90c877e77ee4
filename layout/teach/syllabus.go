package teach

import (
	"slices"

	"binarybook/engine"
)

// Syllabus is what a publication's puzzles ask of the solver.
type Syllabus struct {
	Distinct bool
	Signs    bool           // some puzzles have signs
	Unsigned bool           // some have none
	Lengths  []int          // of its lines, in order and without repeats
	Levels   []engine.Level // likewise

	// Opening is the worked example, if it is not the usual sample. See OpenWith.
	Opening engine.Puzzle

	standIns *standIns // see Avoid
}

// Add takes in a kind of puzzle.
func (s *Syllabus) Add(width, height int, level engine.Level, signs bool) {
	s.Signs = s.Signs || signs
	s.Unsigned = s.Unsigned || !signs
	s.Lengths = slices.Compact(slices.Sorted(slices.Values(append(s.Lengths, width, height))))
	s.Levels = slices.Compact(slices.Sorted(slices.Values(append(s.Levels, level))))
}

// Top returns the highest level that can be taught.
func (s Syllabus) Top() engine.Level { return min(engine.Master, s.Levels[len(s.Levels)-1]) }

// Has reports whether some puzzle is of a level.
func (s Syllabus) Has(level engine.Level) bool { return slices.Contains(s.Levels, level) }

// AllSigns reports whether every puzzle has signs.
func (s Syllabus) AllSigns() bool { return s.Signs && !s.Unsigned }

// Odd reports whether some line has an odd length.
func (s Syllabus) Odd() bool {
	return slices.ContainsFunc(s.Lengths, func(n int) bool { return n%2 == 1 })
}

// Techniques lists those of the levels from low to high that the puzzles can need.
func (s Syllabus) Techniques(low, high engine.Level) []engine.Technique {
	return Techniques(low, high, s.Distinct, s.Signs)
}

// Techniques lists those of the levels from low to high that exist under the rules.
func Techniques(low, high engine.Level, distinct, signs bool) (list []engine.Technique) {
	for _, t := range engine.Techniques() {
		if t.Level() >= low && t.Level() <= high && (distinct || !t.NeedsDistinct()) && (signs || !t.NeedsSigns()) {
			list = append(list, t)
		}
	}
	return list
}

// Rule is a rule's picture: rows that keep it, and rows that break it.
type Rule struct {
	Kept, Broken []string
	Signs        []engine.Sign
	wrong        []int // columns of the last row
}

// Breach returns the cells that break the rule.
func (r Rule) Breach() (cells []engine.Cell) {
	for _, col := range r.wrong {
		cells = append(cells, engine.Cell{Row: len(r.Broken) - 1, Col: col})
	}
	return cells
}

// Rules returns the picture of each rule that holds, in their order.
func (s Syllabus) Rules() []Rule {
	rules := []Rule{
		{Kept: []string{"011010"}, Broken: []string{"011100"}, wrong: []int{1, 2, 3}},
		{Kept: []string{"101001"}, Broken: []string{"101101"}, wrong: []int{0, 2, 3, 5}},
	}
	if s.Distinct {
		rules = append(rules, Rule{Kept: []string{"100110", "010101"}, Broken: []string{"100110", "100110"}, wrong: []int{0, 1, 2, 3, 4, 5}})
	}
	if s.Signs {
		signs := []engine.Sign{{Cell: engine.Cell{Col: 1}, Alike: true}, {Cell: engine.Cell{Col: 3}}}
		rules = append(rules, Rule{Kept: []string{"011010"}, Broken: []string{"010110"}, wrong: []int{1, 2, 3, 4}, Signs: signs})
	}
	return rules
}
