package book

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/internal/problem"
	"binarybook/layout/model"
)

// unfit returns the places whose locked puzzles have too few empty cells to carry their letters.
func (k *Plan) unfit(l *lock.Lock, sections []*spec.Section, keys []lock.Key) (spots []source.Spot) {
	number := 0
	for i, section := range sections {
		for position := 1; position <= section.Count; position++ {
			o := source.Order{Key: keys[i].At(position), Total: model.TotalAt(k.secrets, number)}
			number++
			if locked := l.Find(o.Key); locked != nil && !o.Fits(locked.Puzzle) {
				spots = append(spots, source.Spot{Number: number, Section: i, Position: position})
			}
		}
	}
	return spots
}

// guardPrinted refuses to let a secret change a puzzle that may be in print, unless it is to be replaced anyway.
func (k *Plan) guardPrinted(src *source.Source, unfit, replacing []source.Spot) error {
	if !slices.ContainsFunc(unfit, func(spot source.Spot) bool { return !slices.Contains(replacing, spot) }) {
		return nil
	}
	var numbers []string
	for _, spot := range unfit {
		numbers = append(numbers, strconv.Itoa(spot.Number))
	}
	key := k.spec.Secret.Key
	if k.spec.Secret.Texts == nil {
		key = spec.OfKind(k.sections, spec.MadePuzzles, spec.OwnPuzzles)[unfit[0].Section].Secret.Key
	}
	if src.Lock.IsDraft() {
		src.Warn(key, problem.Note("replaced-for-secret"))
		return nil
	}
	return problem.Fault("locked-puzzles-cannot-spell", "count", len(unfit), "puzzles", strings.Join(numbers, ",")).At(k.spec.Place(key))
}

// replace swaps a puzzle for one that can carry the same letter.
func (k *Plan) replace(ctx context.Context, src *source.Source, sections []*spec.Section, keys []lock.Key, spot source.Spot) error {
	return src.ReplaceOnCurve(ctx, sections, keys, spot, model.TotalAt(k.secrets, spot.Number-1))
}
