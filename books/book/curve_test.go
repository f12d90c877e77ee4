package book_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/naive"
)

func works(records []output.Record) (all []int) {
	for _, r := range records {
		all = append(all, *r.Work)
	}
	return all
}

func wantNoFall(t *testing.T, spec string, records []output.Record) {
	t.Helper()
	curve := works(records)
	for i := 1; i < len(curve); i++ {
		if 10*curve[i] < 9*curve[i-1] {
			t.Errorf("%s: puzzle %d falls from %d to %d", spec, i+1, curve[i-1], curve[i])
		}
	}
}

func TestARisingBookNeverFallsByMoreThanATenth(t *testing.T) {
	t.Parallel()
	for _, sections := range []string{
		"{size: 6, level: beginner, count: 12}, {size: 8, level: easy, count: 24}, {size: 10, level: medium, count: 36}, " +
			"{size: 10, level: hard, count: 24}, {size: 12, level: hard, count: 24}, {size: 14, level: expert, count: 8}, " +
			"{size: 14, level: master, count: 3}",
		"{size: 6, count: 30}, {size: 6, count: 1, title: B}, {size: 6, count: 30, title: C}, {size: 6x8, count: 5}",
		"{size: 6, signs: yes, count: 20}, {size: 6, signs: yes, level: medium, count: 20}, {size: 8, signs: yes, level: medium, count: 9}",
		"{size: 8, level: hard, givens: 35%, count: 15}, {size: 10, level: hard, givens: 35%, count: 15}",
		"{size: 4, level: beginner, count: 8}, {size: 4, level: easy, count: 8}, {size: 6, level: easy, count: 8}",
	} {
		for seed := range 3 {
			spec := fmt.Sprintf("{seed: %d, sections: [%s]}", seed, sections)
			records := desk.New(t).Records(spec)
			wantNoFall(t, spec, records)
			for _, r := range records[:10] {
				if work := naive.Work(naive.Parse(r.Puzzle, r.Distinct).Looks()); work != *r.Work {
					t.Errorf("%s takes %d work, but the naive solver says %d", r.Puzzle, *r.Work, work)
				}
			}
		}
	}
}

func TestSectionsThatDoNotRiseKeepTheirWholeRange(t *testing.T) {
	t.Parallel()
	alone := desk.New(t).Records("{seed: 1, sections: [{size: 8, level: hard, count: 20}]}")
	for _, next := range []string{"size: 10, level: easy", "size: 6, level: hard", "size: 8, level: hard, symmetry: mirror"} {
		records := desk.New(t).Records("{seed: 1, sections: [{size: 8, level: hard, count: 20}, {count: 5, " + next + "}]}")
		if !slices.Equal(desk.PuzzlesOf(records[:20]), desk.PuzzlesOf(alone)) {
			t.Errorf("%s changes the section before it", next)
		}
	}
}

func TestNewPuzzlesFitInAmongLockedOnes(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = "{seed: 3, sections: [{size: 10, level: medium, count: %d}, %s {size: 12, level: hard, count: %d}]}"
	first := d.Records(fmt.Sprintf(spec, 10, "", 10))
	grown := d.Records(fmt.Sprintf(spec, 14, "{size: 10, level: hard, count: 6},", 15))
	wantNoFall(t, "the grown book", grown)
	if !slices.Equal(desk.PuzzlesOf(first), desk.PuzzlesOf(slices.Concat(grown[:10], grown[20:30]))) {
		t.Error("locked puzzles have moved")
	}
}

func TestAReplacedPuzzleKeepsItsPlaceOnTheCurve(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = "{seed: 4, sections: [{size: 10, level: hard, count: 12}, {size: 12, level: hard, count: 12}]}"
	before := d.Records(spec)
	for range 3 {
		for _, number := range []int{1, 6, 12, 13, 24} {
			d.BuildWith(spec, "book.json", source.Request{Replace: []string{strconv.Itoa(number)}})
			after := desk.ParseRecords(t, d.Get("book.json"))
			wantNoFall(t, "replacing "+strconv.Itoa(number), after)
			curve := works(after)
			if after[number-1].Puzzle == before[number-1].Puzzle || !slices.IsSorted(curve[:12]) || !slices.IsSorted(curve[12:]) {
				t.Fatalf("replacing %d turns %v into %v", number, works(before), curve)
			}
			before = after
		}
	}
}

func TestBandsGiveWayBeforeSmallPuzzlesRunOut(t *testing.T) {
	t.Parallel()
	records := desk.New(t).Records("{seed: 1, sections: [{size: 4, level: beginner, count: 70}, {size: 4, level: easy, count: 60}]}")
	desk.WantNoRepeats(t, records)
}
