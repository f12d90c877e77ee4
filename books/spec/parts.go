package spec

import (
	"cmp"
	"slices"

	"binarybook/internal/problem"
)

// This file is the puzzles that stand together on one page, of a book or of a newspaper.

// MostParts is the limit on them.
const MostParts = 6

var bookPartsKey = Key{
	Name: "puzzles", Label: "Puzzles on each page", Kinds: forBook, ChoosesPuzzles: true,
	Type: listOfParts(recipeKeys),
	Help: "These sizes and levels stand [together on each page](pages.md).",
}

func listOfParts(keys []Key) Type {
	item := Type{Shape: Mapping, Keys: keys, read: func(r *reader, v value) {
		part := r.readSection(v, keys, problem.Phrase("part-example"))
		part.Place = len(r.section.Parts)
		r.section.Parts = append(r.section.Parts, part)
	}}
	t := list(1, MostParts, item)
	readAll := t.read
	t.read = func(r *reader, v value) {
		readAll(r, v)
		if r.section.Parts == nil {
			r.fail(v, problem.Fault("no-parts"))
		}
	}
	return t
}

// finishParts gives each part a puzzle for every page, and makes the section's Count that of them all.
func (r *reader) finishParts(s *Section) {
	for _, key := range slices.Concat(recipeKeys, fileKeys, []Key{prizeKey}) {
		if r.Has(s.Key + "." + key.Name) {
			r.failAt(s.Key+"."+key.Name, problem.Fault("key-beside-parts", "key", s.Key+"."+key.Name))
		}
	}
	for _, name := range []string{"secret", "per-page"} {
		if r.Has(s.Key + "." + name) {
			r.failAt(s.Key+"."+name, problem.Fault("key-with-parts", "key", "sections."+name))
		}
	}
	pages := cmp.Or(s.Count, usualCounts[r.Kind])
	s.Count = pages * len(s.Parts)
	for _, part := range s.Parts {
		part.Count = pages
		r.finishSection(part)
	}
}

// Unmixed returns the sections with each mixed one replaced by its parts.
func Unmixed(sections ...*Section) (all []*Section) {
	for _, s := range sections {
		if s.Kind() == Mixed {
			all = append(all, s.Parts...)
		} else {
			all = append(all, s)
		}
	}
	return all
}

// Spot is a numbered puzzle of a book or a sheet.
type Spot struct {
	Number   int      // as printed
	Section  *Section // never a mixed one, but its part
	Position int      // within that, from 1
}

// Spots returns the puzzles of some sections in printed order.
func Spots(sections []*Section) (spots []Spot) {
	for _, s := range sections {
		parts := Unmixed(s)
		for i := range s.Count {
			spots = append(spots, Spot{len(spots) + 1, parts[i%len(parts)], i/len(parts) + 1})
		}
	}
	return spots
}
