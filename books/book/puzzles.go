package book

import (
	"context"
	"slices"
	"strconv"

	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/engine"
	"binarybook/layout/teach"
)

// puzzlesOf returns the sections' puzzles in printed order, with new ones for the numbers in replace.
// After the first call, as for an edition, it returns the same ones.
func puzzlesOf(ctx context.Context, src *source.Source, sections []*spec.Section, replace []string) ([]engine.Puzzle, error) {
	return src.Settle(func() ([]engine.Puzzle, error) { return choosePuzzles(ctx, src, sections, replace) })
}

// gallery returns the book's art. It goes on avoiding the puzzles that were replaced, so that replacing one brings no other art back.
func (k *Plan) gallery(src *source.Source, puzzles []engine.Puzzle) teach.Gallery {
	avoided := slices.Clone(puzzles)
	for _, e := range src.Lock.Entries {
		if e.Replaced && e.Seed == src.Seed {
			avoided = append(avoided, e.Puzzle)
		}
	}
	return k.plan.Gallery(src.Seed, avoided)
}

func choosePuzzles(ctx context.Context, src *source.Source, sections []*spec.Section, replace []string) (all []engine.Puzzle, err error) {
	spots, err := source.SpotsToReplace(replace, sections)
	if err != nil {
		return nil, err
	}
	if err := src.CheckRule3(sections); err != nil {
		return nil, err
	}
	keys := src.Keys(sections)
	src.BanLocked(func(e lock.Entry) bool { return e.Seed == src.Seed })
	if err := src.Fill(ctx, sections, keys); err != nil {
		return nil, err
	}
	for _, spot := range spots {
		order := source.Order{Key: keys[spot.Section].At(spot.Position), Recipe: sections[spot.Section].Recipe}
		if err := src.Replace(ctx, order); err != nil {
			return nil, err
		}
		src.Note("replaced puzzle %d", spot.Number)
	}
	var printed []source.Printed
	for i, section := range sections {
		all = append(all, src.Own(section)...)
		for position := 1; section.From == "" && position <= section.Count; position++ {
			p := src.Lock.Find(keys[i].At(position)).Puzzle
			all = append(all, p)
			printed = append(printed, source.Printed{Name: strconv.Itoa(len(all)), Puzzle: p})
		}
	}
	src.WarnOfRepeats(printed)
	src.RecordOwn(sections)
	return all, nil
}
