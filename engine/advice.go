package engine

import (
	"cmp"
	"context"
	"slices"

	"binarybook/internal/problem"
)

const (
	mostMends  = 3 // named in one piece of advice
	trialShare = 8 // a nearby recipe gets this part of a trial run, so that a refusal stays quick
)

// advise gives a fault that lacks advice some made of nearby recipes that pass the trial.
func (r Recipe) advise(ctx context.Context, fault *problem.Problem) error {
	if fault.Advice != nil {
		return cmp.Or(ctx.Err(), error(fault))
	}
	works := func(n Recipe) bool {
		if n == r || n.validate() != nil {
			return false
		}
		passed, _ := n.trial(ctx, max(1, n.attempts()/trialShare))
		return passed
	}
	var mends []*problem.Problem
	for _, nearby := range [][]Recipe{r.otherRule(), r.otherSigns(), r.fewerGivens(), r.otherLevels(), r.otherSizes(), r.withoutExtras()} {
		if len(mends) == mostMends {
			break
		}
		at := slices.IndexFunc(nearby, works)
		if at < 0 {
			continue
		}
		mends = append(mends, r.changeTo(nearby[at]))
		if nearby[at].Distinct && !r.Distinct && r.validate() == nil {
			fault = problem.Fault("out-of-reach-without-rule-3", "problem", fault).For(fault.Key)
		}
	}
	if mends == nil { // no one change is enough
		plain := r.plainer()
		if at := slices.IndexFunc(plain, works); at >= 0 {
			mends = append(mends, r.changeTo(plain[at]))
		}
	}
	fault.Advice = problem.Phrase("any-of-mends", "mends", mends)
	return cmp.Or(ctx.Err(), error(fault))
}

func (r Recipe) otherRule() []Recipe {
	if r.Distinct && !r.crowded() { // the rule is not in the way
		return nil
	}
	r.Distinct = !r.Distinct
	return []Recipe{r}
}

func (r Recipe) otherSigns() []Recipe {
	if r.Signs == 0 && !r.Needs.NeedsSigns() {
		return nil
	}
	r.Signs = AnySigns
	return []Recipe{r}
}

func (r Recipe) fewerGivens() (nearby []Recipe) {
	for _, percent := range []int{70, 50, 35, 0} {
		n := r
		if n.MinGivens = r.Width * r.Height * percent / 100; n.MinGivens < r.MinGivens {
			nearby = append(nearby, n)
		}
	}
	return nearby
}

// otherLevels has the nearest first, and of two as near, the lower.
func (r Recipe) otherLevels() (nearby []Recipe) {
	for step := range Master - Beginner {
		lower, higher := r, r
		lower.Level, higher.Level = r.Level-step-1, r.Level+step+1
		nearby = append(nearby, lower, higher)
	}
	return nearby
}

// otherSizes has a less narrow grid and then the usual squares, the nearest first. The share of givens stays.
func (r Recipe) otherSizes() (nearby []Recipe) {
	cells := r.Width * r.Height
	add := func(width, height int) {
		n := r
		n.Width, n.Height, n.MinGivens = width, height, r.MinGivens*width*height/cells
		nearby = append(nearby, n)
	}
	if r.Width+2 <= r.Height {
		add(r.Width+2, r.Height)
	} else if r.Height+2 <= r.Width {
		add(r.Width, r.Height+2)
	}
	sides := []int{6, 8, 10, 12, 14}
	distance := func(side int) int { return max(side*side-cells, cells-side*side) }
	slices.SortStableFunc(sides, func(a, b int) int { return distance(a) - distance(b) })
	for _, side := range sides {
		add(side, side)
	}
	return nearby
}

func (r Recipe) withoutExtras() []Recipe {
	uneven, free := r, r
	uneven.Symmetry, free.Needs = NoSymmetry, 0
	return []Recipe{uneven, free}
}

// plainer drops all that is optional, and ends in a size at which every level can be had.
func (r Recipe) plainer() []Recipe {
	plain := Recipe{Width: r.Width, Height: r.Height, Distinct: r.Distinct, Level: min(max(r.Level, Beginner), Master)}
	if r.Signs != 0 {
		plain.Signs = AnySigns
	}
	roomy := plain
	roomy.Width, roomy.Height = 14, 14
	return slices.Concat([]Recipe{plain}, plain.otherLevels(), []Recipe{roomy})
}

// changeTo says what to type to get another recipe. It names the size and the level together,
// since either, when left out, follows the other.
func (r Recipe) changeTo(n Recipe) *problem.Problem {
	var changes []*problem.Problem
	resized := n.Width != r.Width || n.Height != r.Height
	switch {
	case resized:
		changes = append(changes, problem.Phrase("use-size", "width", n.Width, "height", n.Height, "level", n.Level))
	case n.Level != r.Level, n.Needs != r.Needs:
		changes = append(changes, problem.Phrase("use-level", "level", n.Level, "width", n.Width, "height", n.Height))
	}
	if n.Distinct && !r.Distinct {
		changes = append(changes, problem.Phrase("turn-on-rule-3"))
	} else if !n.Distinct && r.Distinct {
		changes = append(changes, problem.Phrase("turn-off-rule-3"))
	}
	if n.MinGivens > 0 && (resized || n.MinGivens != r.MinGivens) {
		changes = append(changes, problem.Phrase("set-givens", "count", n.MinGivens))
	} else if n.MinGivens != r.MinGivens {
		changes = append(changes, problem.Phrase("leave-out-key", "key", "sections.givens"))
	}
	if n.Signs != r.Signs {
		changes = append(changes, problem.Phrase("use-any-signs"))
	}
	if n.Needs != r.Needs {
		changes = append(changes, problem.Phrase("leave-out-key", "key", "sections.needs"))
	}
	if n.Symmetry != r.Symmetry {
		changes = append(changes, problem.Phrase("leave-out-key", "key", "sections.symmetry"))
	}
	return problem.Phrase("all-of-changes", "changes", changes)
}
