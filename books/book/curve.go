package book

import (
	"slices"

	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/layout/preview"
	"binarybook/layout/words"
)

func (k *Plan) curve(chosen Choice, document int) *preview.Curve {
	dots := map[*spec.Section][]preview.Dot{}
	for i, spot := range spec.Spots(k.sections) {
		dot := preview.Dot{Number: spot.Number, Work: chosen.puzzles[i].Work, Page: k.plan.Places[i].Page - 1}
		dots[spot.Section] = append(dots[spot.Section], dot)
	}
	curve := &preview.Curve{Document: document, Locked: chosen.locked}
	var before *spec.Section
	for _, section := range source.InCurveOrder(k.sections) {
		curve.Sections = append(curve.Sections, preview.Stretch{Title: k.titleOf(section), Count: section.Count})
		for position, dot := range dots[section] {
			mustRise := section.Kind() == spec.MadePuzzles // the user's own puzzles keep the order of their file
			if position == 0 {
				mustRise = before != nil && source.Rises(before, section)
			}
			dot.Falls = mustRise && dot.Work < source.LeastAfter(curve.Dots[len(curve.Dots)-1].Work)
			curve.Dots = append(curve.Dots, dot)
		}
		before = section
	}
	if curve.Dots == nil {
		return nil
	}
	return curve
}

// titleOf names a section, or a part by its section and its size.
func (k *Plan) titleOf(section *spec.Section) string {
	if at := slices.Index(k.sections, section); at >= 0 {
		return k.plan.Sections[at].Title
	}
	at := slices.IndexFunc(k.sections, func(s *spec.Section) bool { return slices.Contains(s.Parts, section) })
	return words.Facts(k.plan.Sections[at].Title, words.Size(section.Recipe.Width, section.Recipe.Height))
}

// lockedIn must be asked before the missing puzzles are made.
func lockedIn(l *lock.Lock, keys []lock.Key) preview.Locked {
	switch {
	case !slices.ContainsFunc(keys, func(key lock.Key) bool { return l.Find(key.At(1)) != nil }):
		return preview.NoneLocked
	case l.IsDraft():
		return preview.Draft
	}
	return preview.Kept
}
