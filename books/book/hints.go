package book

import (
	"context"
	"slices"

	"binarybook/books/cache"
	"binarybook/books/lock"
	"binarybook/books/output"
	"binarybook/books/spec"
	"binarybook/engine"
	"binarybook/internal/problem"
	layout "binarybook/layout/book"
	"binarybook/layout/words"
)

func hasHints(s *spec.Spec) bool { return slices.Contains(s.Book.Back, "hints") }

// NeedsPuzzles reports whether the pages of the book, or of one of its editions, depend on its puzzles.
func (k *Plan) NeedsPuzzles() bool {
	return hasHints(k.spec) || slices.ContainsFunc(k.spec.Editions, hasHints)
}

// Doubt returns a note if the page count may differ from one build to the next, since each would draw its own seed.
func (k *Plan) Doubt(l *lock.Lock) *problem.Problem {
	if k.spec.Seed != "" || l.Seed != "" || spec.OfKind(k.sections, spec.MadePuzzles) == nil {
		return nil
	}
	return problem.Note("pages-depend-on-seed").At(k.spec.Place(""))
}

// listHints returns each puzzle's hints. The store keeps them from one preview to the next.
func listHints(ctx context.Context, store *cache.Store, puzzles []engine.Puzzle) ([][]engine.Hint, error) {
	const hintSize = 80 // bytes
	type key struct {
		givens   engine.Grid
		distinct bool
	}
	lists := make([][]engine.Hint, len(puzzles))
	for i, p := range puzzles {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		lists[i], _ = cache.Get(store, key{p.Givens, p.Distinct}, func() ([]engine.Hint, int, error) {
			hints := engine.Hints(p)
			return hints, cache.SizeOf(p) + hintSize*len(hints), nil
		})
	}
	return lists, nil
}

// Settle plans a book with hints again, now that their length is known, and returns its faults and warnings.
// Any other plan is settled already.
func (k *Plan) Settle(chosen Choice) problem.List {
	if !hasHints(k.spec) {
		return nil
	}
	k.book.Hints = chosen.hints
	plan, faults := layout.NewPlan(k.book)
	if plan != nil {
		k.plan = plan
	}
	return k.in.Placed(faults, k.sections)
}

// hintRecords returns an empty list for none, since JSON leaves the field out only in a book without hints.
func hintRecords(hints []engine.Hint) []output.Hint {
	records := make([]output.Hint, len(hints))
	for i, h := range hints {
		records[i] = output.Hint{Cell: words.Cell(h.Cell), Technique: h.Technique.String()}
	}
	return records
}
