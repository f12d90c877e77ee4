package words

import (
	"slices"

	"binarybook/engine"
)

// Signs lists signs by their cells: "B1=C1 and D2×D3".
func (w *Words) Signs(signs ...engine.Sign) string {
	return w.And(each(signs, func(s engine.Sign) string {
		if s.Alike {
			return Cell(s.Cell) + "=" + Cell(s.Other())
		}
		return Cell(s.Cell) + "×" + Cell(s.Other())
	})...)
}

// besideSign gives the reason of a step that needs only one sign and one filled cell.
func (w *Words) besideSign(s engine.Step) string {
	filled, cell := s.Fills[0].Symbol, w.Cells(s.Because)
	switch {
	case s.Technique == engine.EqualPair:
		return w.About(filled.Other(), "why-equal-pair", "cell", cell)
	case s.Signs[0].Alike:
		return w.About(filled, "why-alike", "cell", cell)
	}
	return w.About(filled.Other(), "why-unlike", "cell", cell)
}

// countedWithSigns says how many of a symbol a line has room for, where they must go, and what follows.
func (w *Words) countedWithSigns(s engine.Step) string {
	room := s.Spare
	var needs []string
	for i, stretch := range s.Stretches {
		room += stretch.Takes
		needs = append(needs, w.need(s, i))
	}
	text := w.Say("why-room", "line", w.Line(s.Line), "amount", w.Amount(room, s.Symbol))
	if room == 1 && len(s.Signs) == 1 && s.Signs[0].Alike && fillsAStretchOfThree(s) {
		need := w.About(s.Symbol, "why-stretch-three", "cells", w.stretch(s.Stretches[0]), "amount", w.Amount(1, s.Symbol))
		return text + " " + w.Say("why-pair-too-many", "n", 1, "signs", w.Signs(s.Signs...)) + " " + w.Say("why-needs", "stretches", need)
	}
	if needs != nil {
		text += " " + w.Say("why-needs", "stretches", w.And(needs...))
	}
	if s.Spare == 0 {
		return text + w.usedUp(s)
	}
	if needs != nil {
		text += " " + w.Say("why-spare", "amount", w.Amount(s.Spare, s.Symbol))
	}
	pairs := slices.DeleteFunc(slices.Clone(s.Signs), func(sign engine.Sign) bool {
		return !sign.Alike || !slices.ContainsFunc(s.Fills, func(f engine.Fill) bool { return f.Cell == sign.Cell })
	})
	return text + " " + w.Say("why-pair-too-many", "n", len(pairs), "signs", w.Signs(pairs...))
}

func fillsAStretchOfThree(s engine.Step) bool {
	return len(s.Stretches) == 1 && len(s.Fills) == 3 && s.Fills[0].Cell == s.Stretches[0].From && s.Fills[2].Cell == s.Stretches[0].To &&
		s.Fills[2].Row+s.Fills[2].Col == s.Fills[0].Row+s.Fills[0].Col+2
}

func signsIn(s engine.Step, stretch engine.Stretch) []engine.Sign {
	return slices.DeleteFunc(slices.Clone(s.Signs), func(sign engine.Sign) bool {
		return !holds(stretch, sign.Cell) || !holds(stretch, sign.Other())
	})
}

// need says what one stretch takes, and why.
func (w *Words) need(s engine.Step, index int) string {
	stretch, signs := s.Stretches[index], signsIn(s, s.Stretches[index])
	cells, amount := w.stretch(stretch), w.Amount(stretch.Takes, s.Symbol)
	unlike := slices.IndexFunc(signs, func(sign engine.Sign) bool {
		return !sign.Alike && sign.Cell == stretch.From && sign.Other() == stretch.To
	})
	switch {
	case unlike >= 0: // the stretch is just the two cells of an ×
		return w.Say("why-stretch-unlike", "sign", w.Signs(signs[unlike]), "amount", amount)
	case len(signs) > 0:
		return w.Say("why-stretch-signs", "cells", cells, "amount", amount, "signs", w.Signs(signs...))
	case index+1 < len(s.Stretches) && len(signsIn(s, s.Stretches[index+1])) == 0: // the next gives the reason for both
		return w.Say("why-stretch", "cells", cells, "amount", amount)
	}
	return w.About(s.Symbol, "why-stretch-three", "cells", cells, "amount", amount)
}
