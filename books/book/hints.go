package book

import (
	"context"
	"slices"

	"binarybook/books/cache"
	"binarybook/books/lock"
	"binarybook/books/output"
	"binarybook/books/spec"
	"binarybook/books/supply"
	"binarybook/engine"
	"binarybook/internal/problem"
	layout "binarybook/layout/book"
	"binarybook/layout/teach"
	"binarybook/layout/words"
)

func hasHints(s *spec.Spec) bool { return slices.Contains(s.Book.Back, "hints") }

// NeedsPuzzles reports whether the pages of the book, or of one of its editions, depend on its puzzles.
func (k *Plan) NeedsPuzzles() bool {
	return hasHints(k.spec) || slices.ContainsFunc(k.spec.Editions, hasHints) ||
		k.plan.Opening().Sound() && supply.IsSmall(k.plan.Opening()) && slices.Contains(k.book.Front, "example")
}

// Doubt returns a note if the page count may differ from one build to the next, since each would draw its own seed.
func (k *Plan) Doubt(l *lock.Lock) *problem.Problem {
	if k.spec.Seed != "" || l.Seed != "" || spec.OfKind(k.sections, spec.MadePuzzles, spec.Mixed) == nil {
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

// Settle plans a book again if it has hints, now that their length is known, or if its worked example would answer one of its puzzles.
// It returns the faults, and the warnings that a book with hints has not given yet. Any other plan is settled already.
func (k *Plan) Settle(chosen Choice) problem.List {
	k.book.Puzzles = slices.Concat(chosen.puzzles, chosen.replaced)
	if hasHints(k.spec) {
		k.book.Hints, k.book.DraftPages = chosen.hints, k.plan.Pages
	} else if !teach.GivesAway(k.plan.Opening(), k.book.Puzzles) {
		return nil
	}
	plan, faults := layout.NewPlan(k.book)
	if plan != nil {
		k.plan = plan
	}
	if plan != nil && !hasHints(k.spec) {
		return nil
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
