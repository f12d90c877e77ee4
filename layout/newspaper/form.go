package newspaper

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"
	"time"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/model"
	"binarybook/layout/pack"
)

// This file decides which days share an arrangement, and what to say if a day has none.

// shape is all that an arrangement depends on.
type shape struct {
	slot   pack.Size // its height is 0 for as high as it comes
	days   []Day     // stand-ins, any of which may take the place of the puzzles
	solves []Day     // stand-ins that all have their solutions printed
}

// form is a shape with its arrangement.
type form struct {
	*Plan
	shape
	arrangement
	pack.Size
}

// shapeOf returns the shape of a day that stands in the slot of the weekday with an index, or in the usual one for -1.
// Plain days that share a slot are all set alike, so that the panel does not change from day to day.
func (p *Plan) shapeOf(d Day, index int, slot pack.Size) shape {
	s := shape{slot: slot}
	var largest model.Section // of the plain days' solutions that may come on the next day
	for i, w := range p.newspaper.Week {
		like := p.standIn(w)
		sharesSlot := i == index || !p.Week[i].OwnSlot && (index < 0 || !p.Week[index].OwnSlot)
		if like.isPlain() && d.isPlain() && sharesSlot && like.Held == d.Held && d.PutOff.IsZero() {
			s.days = append(s.days, like)
		}
		if like.isPlain() && !w.Held {
			largest.Width, largest.Height = max(largest.Width, w.Width), max(largest.Height, w.Height)
		}
	}
	if s.days == nil {
		s.days = []Day{p.emptied(d)}
	}
	switch {
	case p.newspaper.HideSolution:
	case d.isPlain() && len(d.Solves) == 1 && d.Solves[0].isPlain() && largest.Width > 0:
		s.solves = []Day{p.standIn(Weekday{Section: largest})}
	default:
		for _, solved := range d.Solves {
			s.solves = append(s.solves, p.emptied(solved))
		}
	}
	for i := range s.solves {
		s.solves[i].Number = p.theme.Widest(1000) // if a longer one takes another line, the solution gives way
	}
	return s
}

// emptied is standIn for a day that may be unlike any weekday.
func (p *Plan) emptied(d Day) Day {
	like := Day{Date: p.longestDate, Number: p.theme.Widest(mostNumber), Held: d.Held, PutOff: d.PutOff, title: d.title}
	like.Parts = slices.Clone(d.Parts)
	for i, part := range d.Parts {
		like.Parts[i].Puzzle = model.Measured([]model.Section{{Own: []engine.Puzzle{part.Puzzle}}})[0].StandIn()
		like.Parts[i].Puzzle.Distinct = part.Puzzle.Distinct
	}
	return like
}

func (s shape) key() string {
	key := fmt.Append(nil, s.slot, len(s.days))
	for _, d := range slices.Concat(s.days, s.solves) {
		key = fmt.Appendf(key, "|%q %t %d", d.title, d.Held, d.PutOff.Unix())
		for _, part := range d.Parts {
			g := part.Puzzle.Givens
			key = fmt.Append(key, g.Width(), g.Height(), g.HasSigns(), part.Puzzle.Level, part.Puzzle.Distinct, part.Prize,
				strconv.Quote(part.title))
		}
	}
	return string(key)
}

// formFor returns nil if the shape does not fit its slot.
func (p *Plan) formFor(s shape) *form {
	key := s.key()
	f, known := p.forms[key]
	if !known {
		f = p.bestForm(s)
		p.forms[key] = f
	}
	return f
}

// formOf is formFor once the slots are settled. A day that has given its slot its height keeps the arrangement that did.
func (p *Plan) formOf(d Day, index int) *form {
	slot := p.usual
	if index >= 0 {
		slot = p.Week[index].Size
	}
	if f := p.forms[p.shapeOf(d, index, pack.Size{W: slot.W}).key()]; f != nil && f.H == slot.H {
		return f
	}
	return p.formFor(p.shapeOf(d, index, slot))
}

// Set finds a day its arrangement, and checks its answers against the rules and the givens. Calls must not overlap.
func (p *Plan) Set(d Day) (Panel, error) {
	for _, part := range d.Parts {
		if err := part.Puzzle.Verify(); err != nil {
			return Panel{}, err
		}
	}
	d, date := p.titled(d), d.Date.Format(time.DateOnly)
	index := p.indexOf(d.Date.Weekday())
	if index >= 0 && !d.isPage() && len(p.newspaper.Week[index].Parts) > 1 { // it was locked before its weekday became a page
		index = -1
	}
	f := p.formOf(d, index)
	if alone := (Day{Parts: d.Parts, Held: d.Held, title: d.title}); f == nil && d.Solves != nil && p.formOf(alone, index) != nil {
		earliest := d.Solves[0]
		if earliest.Date.AddDate(0, 0, 7).After(d.Date) {
			return Panel{}, problem.Fault("solutions-too-large-for-date", "date", date, "solved", earliest.Date.Format(time.DateOnly))
		}
		return Panel{}, problem.Fault("held-solutions-too-large", "date", date, "solved", earliest.Date.Format(time.DateOnly))
	} else if f == nil {
		return Panel{}, problem.Fault("locked-day-does-not-fit", "redo", date)
	}
	// The rules of a puzzle that was locked under an earlier spec may be longer than was planned.
	if f.notesOf(d).H > f.arrangement.notes.H+slack {
		return Panel{}, problem.Fault("locked-rules-do-not-fit", "date", date)
	}
	return Panel{Day: d, Size: f.Size, form: f}, nil
}

// failToFit says what would fit a weekday: solutions that wait, a greater height, or less in the same slot.
func (p *Plan) failToFit(index int) {
	const step, steps = 2 * mm, 300
	n, d, slot := p.newspaper, p.usualDay(index), p.Week[index].Size
	fits := func(p *Plan, d Day, height float64) bool {
		return p.bestForm(p.shapeOf(d, index, pack.Size{W: slot.W, H: height})) != nil
	}
	keyOf := func(name string) string {
		if p.Week[index].OwnSlot || !d.isPlain() {
			return model.SectionKey(index, name)
		}
		return name
	}
	if before := p.before(index); before != index && !n.Week[before].Held && len(n.Week[before].Parts) > 1 {
		without := d
		without.Solves = d.Solves[:len(d.Solves)-1]
		if fits(p, without, slot.H) {
			p.faults.Add(problem.Fault("solutions-too-large", "day", n.Week[before].Day, "next", n.Week[index].Day).
				For(model.SectionKey(before, "solution")))
			return
		}
	}
	if slot.H == 0 {
		p.faults.Add(problem.Fault("panel-too-narrow", "width", slot.W/mm).For(keyOf("width")))
		return
	}
	var fixes []*problem.Problem
	from := math.Ceil(slot.H / step)
	if more := sort.Search(steps, func(i int) bool { return fits(p, d, (from+float64(i))*step) }); more < steps {
		fixes = append(fixes, problem.Phrase("with-height", "height", (from+float64(more))*step/mm))
	}
	fitsHiding := func(rules, solution bool) bool {
		fewer := *p
		fewer.newspaper.HideRules, fewer.newspaper.HideSolution = rules, solution
		return fits(&fewer, d, slot.H)
	}
	switch {
	case !n.HideSolution && fitsHiding(true, false):
		fixes = append(fixes, problem.Phrase("without-rules"))
	case !n.HideRules && fitsHiding(false, true):
		fixes = append(fixes, problem.Phrase("without-solution"))
	case fitsHiding(true, true):
		fixes = append(fixes, problem.Phrase("without-rules-or-solution"))
	}
	fault := problem.Fault("slot-too-small", "width", slot.W/mm, "height", slot.H/mm).For(keyOf("height"))
	if fixes != nil {
		fault.Advice = problem.Phrase("would-fit", "ways", fixes)
	}
	p.faults.Add(fault)
}
