package engine

import (
	"slices"
	"strconv"
)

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

// The techniques. Their numbers say nothing of their order, which [Techniques] gives.
const (
	Pair      Technique = iota + 1 // two alike put the other symbol at both ends
	Gap                            // two alike round an empty cell put the other in it
	Count                          // a symbol has its quota: the other fills the rest
	LastOne                        // one of a symbol is left: fill what all completions agree on
	TwoLeft                        // the same with two left
	Twin                           // a line with one or two empty cells must not copy a full one
	Runs                           // LastOne with any number left
	TwinDeep                       // Twin with more empty cells
	WhatIf                         // a trial, followed by the techniques up to Easy, breaks a rule
	BySign                         // a filled cell beside a sign fills the other
	EqualPair                      // two empty cells joined by = differ from a filled cell next to them in their line
)

// ladder lists the techniques, easiest first.
var ladder = []Technique{BySign, Pair, Gap, EqualPair, Count, LastOne, TwoLeft, Twin, Runs, TwinDeep, WhatIf}

var techniques = [...]struct {
	name  string
	level Level
}{
	Pair: {"pair", Beginner}, Gap: {"gap", Beginner}, Count: {"count", Easy}, LastOne: {"last-one", Medium},
	TwoLeft: {"two-left", Hard}, Twin: {"twin", Hard}, Runs: {"runs", Expert}, TwinDeep: {"twin-deep", Expert},
	WhatIf: {"what-if", Master}, BySign: {"sign", Beginner}, EqualPair: {"equal-pair", Easy},
}

// Techniques lists all the techniques, easiest first.
func Techniques() []Technique { return slices.Clone(ladder) }

// ladderUpTo lists the techniques of a level and of those below it, easiest first.
func ladderUpTo(level Level) []Technique {
	n := 0
	for n < len(ladder) && ladder[n].Level() <= level {
		n++
	}
	return ladder[:n]
}

func (t Technique) exists() bool { return t > 0 && int(t) < len(techniques) }

func (t Technique) String() string {
	if !t.exists() {
		return "technique " + strconv.Itoa(int(t))
	}
	return techniques[t].name
}

// Level returns the level that adds the technique, or 0 if t is none.
func (t Technique) Level() Level {
	if !t.exists() {
		return 0
	}
	return techniques[t].level
}

// NeedsDistinct reports whether the technique exists only under rule 3.
func (t Technique) NeedsDistinct() bool { return t == Twin || t == TwinDeep }

// NeedsSigns reports whether the technique exists only in puzzles with signs.
func (t Technique) NeedsSigns() bool { return t == BySign || t == EqualPair }
