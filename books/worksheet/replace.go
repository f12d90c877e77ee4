package worksheet

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/internal/problem"
)

// spotsToReplace returns the places in each group that --replace names. A group's sheet may be too short to have a number.
func (k *Plan) spotsToReplace(src *source.Source, typed []string) (spots [][]spec.Spot, err error) {
	if len(typed) == 0 {
		return nil, nil
	}
	if len(k.sets) > 1 {
		return nil, problem.Misuse("replace-in-every-set")
	}
	groups, longest := k.sets[0].groups, 0
	for _, g := range groups {
		longest = max(longest, min(g.size, 1)*g.puzzlesEach())
	}
	spots = make([][]spec.Spot, len(groups))
	for i, g := range groups {
		own := slices.DeleteFunc(slices.Clone(typed), func(text string) bool {
			n, _ := strconv.Atoi(strings.TrimSpace(text)) // what is no number stays, to be reported
			return g.size == 0 || g.puzzlesEach() < min(n, longest)
		})
		spots[i], err = source.SpotsToReplace(own, g.sections)
		if err != nil {
			return nil, err
		}
	}
	return spots, src.NeedLock("--replace")
}

// replace gives every sheet that has one of the spots a new puzzle there.
func (r *round) replace(ctx context.Context, spots [][]spec.Spot) error {
	var numbers []int
	for g, own := range spots {
		for _, spot := range own {
			var orders []source.Order
			for _, holder := range r.holdersIn(g) {
				order := r.order(g, slices.Index(r.groups[g].sections, spot.Section), holder, spot.Position)
				r.src.Lock.Retire(order.Key)
				orders = append(orders, order)
			}
			if err := r.lockPuzzles(ctx, spot.Section, orders); err != nil {
				return err
			}
			numbers = append(numbers, spot.Number)
		}
	}
	for _, n := range slices.Compact(slices.Sorted(slices.Values(numbers))) {
		r.src.Report(problem.Note("replaced-on-every-sheet", "number", n))
	}
	return nil
}

// replaceOne needs a lock that holds every set, or the new puzzle could change those that are yet to be made.
func (t *term) replaceOne(ctx context.Context, id string) error {
	var setIndex, sheet, number int
	_, err := fmt.Sscanf(id, puzzleID, &setIndex, &sheet, &number)
	if err != nil || min(setIndex, sheet) < 0 || setIndex >= len(t.sets) || sheet >= len(t.class) {
		return problem.Misuse("no-such-sheet-puzzle", "id", id)
	}
	s := t.sets[setIndex]
	group := s.groupOf[sheet]
	spots, err := source.SpotsToReplace([]string{strconv.Itoa(number)}, s.groups[group].sections)
	if err != nil {
		return err
	}
	r := newRound(t, s)
	if err := r.fill(ctx, true); err != nil {
		return err
	}
	order := r.order(group, slices.Index(s.groups[group].sections, spots[0].Section), r.holders[sheet], spots[0].Position)
	t.src.Lock.Retire(order.Key)
	return r.lockPuzzles(ctx, spots[0].Section, []source.Order{order})
}
