package book

import (
	"slices"

	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/layout/preview"
)

func (k *Plan) curve(chosen Choice, document int) *preview.Curve {
	curve := &preview.Curve{Document: document, Locked: chosen.locked}
	var before *spec.Section
	for i, section := range k.sections {
		if section.Kind() == spec.Exercises {
			continue
		}
		curve.Sections = append(curve.Sections, preview.Stretch{Title: k.plan.Sections[i].Title, Count: section.Count})
		for position := range section.Count {
			index := len(curve.Dots)
			dot := preview.Dot{Work: chosen.puzzles[index].Work, Page: k.plan.Places[index].Page - 1}
			mustRise := section.Kind() == spec.MadePuzzles // the user's own puzzles keep the order of their file
			if position == 0 {
				mustRise = before != nil && source.Rises(before, section)
			}
			dot.Falls = mustRise && dot.Work < source.LeastAfter(curve.Dots[index-1].Work)
			curve.Dots = append(curve.Dots, dot)
		}
		before = section
	}
	if curve.Dots == nil {
		return nil
	}
	return curve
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
