package book

import (
	"context"
	"slices"
	"strconv"

	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/teach"
)

// Choice is a book's puzzles, which all its editions share.
type Choice struct {
	puzzles  []engine.Puzzle // in printed order
	replaced []engine.Puzzle
	seed     string
}

// Choose gives the book its puzzles, with new ones for those that it is asked to replace.
func (k *Plan) Choose(ctx context.Context, src *source.Source, asked source.Request) (Choice, error) {
	puzzles, err := choosePuzzles(ctx, src, k.sections, asked.Replace)
	chosen := Choice{puzzles: puzzles, seed: src.Seed}
	for _, e := range src.Lock.Entries {
		if e.Replaced && e.Seed == src.Seed {
			chosen.replaced = append(chosen.replaced, e.Puzzle)
		}
	}
	return chosen, err
}

// gallery returns the book's art. It goes on avoiding the puzzles that were replaced, so that replacing one brings no other art back.
func (k *Plan) gallery(chosen Choice) teach.Gallery {
	return k.plan.Gallery(chosen.seed, slices.Concat(chosen.puzzles, chosen.replaced))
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
		src.Report(problem.Note("replaced-puzzle", "number", spot.Number))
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
