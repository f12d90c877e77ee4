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
	"binarybook/layout/preview"
	"binarybook/layout/teach"
)

// Choice is a book's puzzles, which all its editions share.
type Choice struct {
	puzzles   []engine.Puzzle // in printed order
	hints     [][]engine.Hint // of each, if any edition prints them
	exercises []engine.Exercise
	replaced  []engine.Puzzle
	seed      string
	locked    preview.Locked
}

// gallery returns the book's art. It goes on avoiding the puzzles that were replaced, so that replacing one brings no other art back.
func (k *Plan) gallery(chosen Choice) teach.Gallery {
	return k.plan.Gallery(chosen.seed, slices.Concat(chosen.puzzles, chosen.replaced))
}

// Choose gives the book its puzzles, with new ones for those that it is asked to replace.
func (k *Plan) Choose(ctx context.Context, src *source.Source, asked source.Request) (c Choice, err error) {
	sections := spec.Unmixed(k.sections...)
	spots, err := source.SpotsToReplace(asked.Replace, k.sections)
	if err != nil {
		return c, err
	}
	if spots != nil {
		if err := src.NeedLock("--replace"); err != nil {
			return c, err
		}
	}
	if err := src.CheckRule3(sections); err != nil {
		return c, err
	}
	keys := src.Keys(sections)
	c.exercises = src.Lock.ExercisesIn(src.FillExercises(sections, keys, "")...)
	curve := src.CurveOf(sections, keys)
	if asked.Afresh {
		if err := curve.RetireAll(); err != nil {
			return c, err
		}
	}
	if err := k.guardPrinted(src, k.unfit(curve), spots); err != nil {
		return c, err
	}
	c.locked = lockedIn(src.Lock, keys)
	src.BanLocked(func(e lock.Entry) bool { return e.Seed == src.Seed })
	if err := curve.Fill(ctx); err != nil {
		return c, err
	}
	for _, spot := range spots {
		if err := k.replace(ctx, curve, spot); err != nil {
			return c, err
		}
		src.Report(problem.Note("replaced-puzzle", "number", spot.Number))
	}
	for _, spot := range k.unfit(curve) { // only now that they are sorted is it known which letter each has
		if err := k.replace(ctx, curve, spot); err != nil {
			return c, err
		}
	}
	var printed []source.Printed
	for _, spot := range spec.Spots(k.sections) {
		if own := src.Own(spot.Section); own != nil {
			c.puzzles = append(c.puzzles, own[spot.Position-1])
			continue
		}
		p := src.Lock.Find(curve.KeyOf(spot)).Puzzle
		c.puzzles = append(c.puzzles, p)
		printed = append(printed, source.Printed{Name: strconv.Itoa(spot.Number), Puzzle: p})
	}
	src.WarnOfRepeats(printed)
	src.RecordOwn(sections)
	c.puzzles, err = src.Lock.Spell(c.puzzles, k.secrets)
	if err != nil {
		return c, err
	}
	c.seed = src.Seed
	for _, e := range src.Lock.Entries {
		if e.Replaced && e.Seed == src.Seed {
			c.replaced = append(c.replaced, e.Puzzle)
		}
	}
	if k.NeedsPuzzles() {
		c.hints, err = listHints(ctx, k.in.Cache, c.puzzles)
	}
	return c, err
}
