package book

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/internal/problem"
	"binarybook/layout/model"
)

// unfit returns the places whose locked puzzles have too few empty cells to carry their letters.
func (k *Plan) unfit(curve source.Curve) (spots []spec.Spot) {
	for i, spot := range spec.Spots(k.sections) {
		o := source.Order{Total: model.TotalAt(k.secrets, i)}
		if locked := curve.Lock.Find(curve.KeyOf(spot)); locked != nil && !o.Fits(locked.Puzzle) {
			spots = append(spots, spot)
		}
	}
	return spots
}

// guardPrinted refuses to let a secret change a puzzle that may be in print, unless it is to be replaced anyway.
func (k *Plan) guardPrinted(src *source.Source, unfit, replacing []spec.Spot) error {
	if !slices.ContainsFunc(unfit, func(spot spec.Spot) bool { return !slices.Contains(replacing, spot) }) {
		return nil
	}
	var numbers []string
	for _, spot := range unfit {
		numbers = append(numbers, strconv.Itoa(spot.Number))
	}
	key := k.spec.Secret.Key
	if k.spec.Secret.Texts == nil {
		key = unfit[0].Section.Secret.Key
	}
	if src.Lock.IsDraft() {
		src.Warn(key, problem.Note("replaced-for-secret"))
		return nil
	}
	return problem.Fault("locked-puzzles-cannot-spell", "count", len(unfit), "puzzles", strings.Join(numbers, ",")).At(k.spec.Place(key))
}

// replace swaps a puzzle for one that can carry the same letter.
func (k *Plan) replace(ctx context.Context, curve source.Curve, spot spec.Spot) error {
	return curve.Replace(ctx, spot, model.TotalAt(k.secrets, spot.Number-1))
}
