package engine

import "strconv"

// Level says how much reasoning a puzzle needs or, past Master, why it has no such grade.
type Level int

// The levels, then the other verdicts.
const (
	Beginner Level = iota + 1
	Easy
	Medium
	Hard
	Expert
	Master
	Beyond     // one solution, which Master's techniques do not reach
	Ambiguous  // several solutions
	Unsolvable // no solution
	Undecided  // the bounded search for solutions gave up
)

var levelNames = [...]string{"beginner", "easy", "medium", "hard", "expert", "master", "beyond", "ambiguous", "unsolvable", "undecided"}

func (l Level) String() string {
	if l < Beginner || l > Undecided {
		return "level " + strconv.Itoa(int(l))
	}
	return levelNames[l-1]
}

// Technique is one kind of deduction.
type Technique int

// The techniques, easiest first.
const (
	Pair     Technique = iota + 1 // two alike put the other symbol at both ends
	Gap                           // two alike round an empty cell put the other in it
	Count                         // a symbol has its quota: the other fills the rest
	LastOne                       // one of a symbol is left: fill what all completions agree on
	TwoLeft                       // the same with two left
	Twin                          // a line with one or two empty cells must not copy a full one
	Runs                          // LastOne with any number left
	TwinDeep                      // Twin with more empty cells
	WhatIf                        // a trial, followed by Pair, Gap and Count, breaks a rule
)

var techniques = [...]struct {
	name  string
	level Level
}{
	{"pair", Beginner}, {"gap", Beginner}, {"count", Easy}, {"last-one", Medium}, {"two-left", Hard},
	{"twin", Hard}, {"runs", Expert}, {"twin-deep", Expert}, {"what-if", Master},
}

func (t Technique) String() string {
	if t < Pair || t > WhatIf {
		return "technique " + strconv.Itoa(int(t))
	}
	return techniques[t-1].name
}

// Level returns the level that adds the technique, or 0 if t is none.
func (t Technique) Level() Level {
	if t < Pair || t > WhatIf {
		return 0
	}
	return techniques[t-1].level
}

// NeedsDistinct reports whether the technique exists only under rule 3.
func (t Technique) NeedsDistinct() bool { return t == Twin || t == TwinDeep }
