package words

import (
	"strings"

	"binarybook/engine"
	"binarybook/layout/teach"
)

// Rules returns the rules in full, worded for the syllabus.
func (w *Words) Rules(s teach.Syllabus) []string {
	second := w.Say("rule-2")
	if shares := w.shares(s.Lengths); shares != "" {
		second += " " + w.Say("rule-2-shares", "shares", shares)
	}
	if s.Odd() {
		second += " " + w.Say("rule-2-odd")
	}
	rules := []string{w.Say("rule-1"), second}
	if s.Distinct {
		rules = append(rules, w.Say("rule-3"))
	}
	if s.AllSigns() {
		rules = append(rules, w.Say("rule-signs"))
	} else if s.Signs {
		rules = append(rules, w.Say("rule-signs")+" "+w.Say("rule-signs-some"))
	}
	return rules
}

// shares says how many of each symbol the lines of even length hold. A long list becomes a range, which leaves none out.
func (w *Words) shares(lengths []int) string {
	const mostListed = 4
	var shares []string
	for _, length := range lengths {
		if length%2 == 0 {
			shares = append(shares, w.Say("rule-2-share", "half", length/2, "length", length))
		}
	}
	switch {
	case len(shares) == 0:
		return ""
	case len(shares) > mostListed:
		return w.Say("rule-2-range", "first", shares[0], "last", shares[len(shares)-1])
	}
	return w.And(shares...)
}

// BriefSigns says in a sentence or two what the signs mean.
func (w *Words) BriefSigns(s teach.Syllabus) string {
	if s.Unsigned {
		return w.Say("rules-brief-some") + " " + w.Say("rules-brief-signs")
	}
	return w.Say("rules-brief-signs")
}

// Titled adds "with signs" to a title, if all its puzzles have them.
func (w *Words) Titled(title string, s teach.Syllabus) string {
	if s.AllSigns() {
		return strings.TrimSpace(w.Say("with-signs", "title", title))
	}
	return title
}

// BriefRules returns the rules in a few sentences.
func (w *Words) BriefRules(s teach.Syllabus) string {
	text := w.Say("rules-brief")
	if s.Odd() {
		text += " " + w.Say("rule-2-odd")
	}
	if s.Distinct {
		text += " " + w.Say("rules-brief-3")
	}
	if s.Signs {
		text += " " + w.BriefSigns(s)
	}
	if s.Has(engine.Master) {
		text += " " + w.Say("rules-master")
	}
	return text
}

// Advice says how to use a tip, in puzzles that may have signs.
func (w *Words) Advice(tip teach.Tip, signs bool) string {
	text := w.Say("tip-" + tip.Name)
	if tip.Steps[0].Trial != nil && signs {
		text += " " + w.Say("tip-what-if-signs")
	}
	return text
}

// RuleLines returns the rules as two short lines: how many of each symbol, and what is never allowed.
func (w *Words) RuleLines(s teach.Syllabus) (counts, never string) {
	counts, never = w.Say("line-equal"), w.Say("line-three")
	if s.Odd() {
		counts += " " + w.Say("rule-2-odd")
	} else if half := s.Lengths[0] / 2; len(s.Lengths) == 1 {
		counts = w.Say("line-counts", "ones", w.Amount(half, engine.One), "zeros", w.Amount(half, engine.Zero))
	}
	if s.Distinct {
		never += " " + w.Say("line-twin")
	}
	return counts, never
}

// LevelRange names the lowest and the highest of some levels: "Easy to Hard".
func (w *Words) LevelRange(levels []engine.Level) string {
	first, last := w.Say(levels[0].String()), w.Say(levels[len(levels)-1].String())
	if len(levels) == 1 {
		return first
	}
	return w.Say("level-range", "first", first, "last", last)
}
