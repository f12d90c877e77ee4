package words

import (
	"slices"
	"strings"

	"binarybook/engine"
)

// Step says what a step fills, and why.
func (w *Words) Step(s engine.Step) string {
	return w.Say("step", "fills", w.Filled(s.Fills), "reason", w.Reason(s))
}

// Question asks for a step's cells, and says where to look. It names no symbol.
func (w *Words) Question(s engine.Step) (question, where string) {
	question = w.Say("slide-ask", "n", len(s.Fills), "cells", w.And(each(s.Fills, func(f engine.Fill) string { return Cell(f.Cell) })...))
	if s.Technique == engine.WhatIf {
		return question, w.Say("slide-try")
	}
	look := "slide-look"
	if len(s.Signs) > 0 {
		look = "slide-look-signs"
	}
	var sentences []string
	if len(s.Signs) > 0 || len(s.Twins) == 0 {
		sentences = append(sentences, w.Say(look, "line", w.Line(s.Line)))
	}
	for _, twin := range s.Twins {
		sentences = append(sentences, w.Say("slide-compare", "line", w.Line(s.Line), "twin", w.Line(twin)))
	}
	return question, strings.Join(sentences, " ")
}

// Filled says what some cells hold.
func (w *Words) Filled(fills []engine.Fill) string { return w.clauses("fill", fills) }

// clauses words some fills by a key, once for each symbol.
func (w *Words) clauses(key string, fills []engine.Fill) string {
	var clauses []string
	for _, symbol := range []engine.Symbol{fills[0].Symbol, fills[0].Symbol.Other()} {
		if cells := cellsWith(symbol, fills); cells != nil {
			clauses = append(clauses, w.About(symbol, key, "n", len(cells), "cells", w.Cells(cells)))
		}
	}
	return w.And(clauses...)
}

func cellsWith(symbol engine.Symbol, fills []engine.Fill) (cells []engine.Cell) {
	for _, f := range fills {
		if f.Symbol == symbol {
			cells = append(cells, f.Cell)
		}
	}
	return cells
}

// Reason says why a step holds.
func (w *Words) Reason(s engine.Step) string {
	switch s.Technique {
	case engine.Pair, engine.Gap:
		return w.About(s.Symbol, "why-"+s.Technique.String(), "cells", w.Cells(s.Because))
	case engine.BySign, engine.EqualPair:
		return w.besideSign(s)
	case engine.Count:
		return w.Say("why-count", "line", w.Line(s.Line), "amount", w.Amount(len(s.Because), s.Symbol))
	case engine.Twin, engine.TwinDeep:
		twins := w.Or(each(s.Twins, w.Line)...)
		if len(s.Signs) > 0 {
			return w.Say("why-twin-signs", "line", w.Line(s.Line), "twins", twins, "signs", w.Signs(s.Signs...))
		}
		return w.Say("why-twin", "line", w.Line(s.Line), "twins", twins)
	}
	switch {
	case s.Trial != nil:
		return w.trial(s)
	case s.Symbol == engine.Empty:
		return w.Say("why-every-way", "line", w.Line(s.Line))
	case len(s.Signs) > 0:
		return w.countedWithSigns(s)
	}
	return w.stretches(s)
}

func (w *Words) stretches(s engine.Step) string {
	var needs []string
	total := 0
	for _, stretch := range s.Stretches {
		needs = append(needs, w.Say("why-stretch", "cells", w.stretch(stretch), "amount", w.Amount(stretch.Takes, s.Symbol)))
		total += stretch.Takes
	}
	text := w.About(s.Symbol, "why-stretches", "line", w.Line(s.Line), "amount", w.Amount(total, s.Symbol), "stretches", w.And(needs...))
	return text + w.usedUp(s)
}

func (w *Words) stretch(s engine.Stretch) string { return Cell(s.From) + "–" + Cell(s.To) }

// holds reports whether a cell of a stretch's line lies in it.
func holds(s engine.Stretch, c engine.Cell) bool {
	return s.From.Row+s.From.Col <= c.Row+c.Col && c.Row+c.Col <= s.To.Row+s.To.Col
}

// usedUp says what follows when the stretches take all that is left of a symbol. Each sentence has a space before it.
func (w *Words) usedUp(s engine.Step) (text string) {
	inside := slices.DeleteFunc(slices.Clone(s.Fills), func(f engine.Fill) bool {
		return !slices.ContainsFunc(s.Stretches, func(in engine.Stretch) bool { return holds(in, f.Cell) })
	})
	if len(inside) < len(s.Fills) {
		text += " " + w.Say("why-none-left")
	}
	if placed := cellsWith(s.Symbol, inside); placed != nil {
		text += " " + w.Say("why-placed", "cells", w.Or(each(placed, Cell)...))
	}
	if wasted := cellsWith(s.Symbol.Other(), inside); wasted != nil {
		text += " " + w.Say("why-wasted", "cells", w.Or(each(wasted, Cell)...))
	}
	return text
}

func (w *Words) trial(s engine.Step) string {
	supposed, breach := s.Fills[0].Symbol.Other(), w.breach(s.Trial.Breach)
	if len(s.Trial.Steps) == 0 {
		return w.About(supposed, "why-what-if-direct", "breach", breach)
	}
	return w.About(supposed, "why-what-if", "chain", w.Chain(s.Trial.Steps), "breach", breach)
}

// Chain lists the steps that follow from a wrong turn.
func (w *Words) Chain(steps []engine.Step) string {
	link := func(s engine.Step) string {
		return w.clauses("trial-fill", s.Fills) + " (" + w.Say(s.Technique.String()) + ")"
	}
	return strings.Join(each(steps, link), ", ")
}

func (w *Words) breach(b engine.Breach) string {
	switch b.Rule {
	case 1:
		return w.About(b.Symbol, "breach-1", "cells", w.Cells(b.Cells))
	case 2:
		return w.About(b.Symbol, "breach-2", "line", w.Line(b.Line))
	case 4:
		key := "breach-unlike"
		if b.Sign.Alike {
			key = "breach-alike"
		}
		return w.Say(key, "cells", w.Cells([]engine.Cell{b.Sign.Cell, b.Sign.Other()}))
	}
	return w.Say("breach-3", "line", w.Line(b.Line), "twin", w.Line(b.Twin))
}
