package books_test

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/testdata/desk"
	"binarybook/testdata/naive"
)

const (
	signedPuzzle = "0.../...0/.0../....+A1xA2,B1=C1,B1xB2,C2xD2,A4xB4"
	// mirroredPuzzle is that one, upside down.
	mirroredPuzzle = "..../.0../...0/0...+A1xB1,A3xA4,B3xB4,C3xD3,B4=C4"
	twoDays        = "kind: newspaper\nseed: s\nfrom: 2027-01-04\nto: 2027-01-05\n"
)

func signCount(r output.Record) int { return len(naive.Parse(r.Puzzle, r.Distinct).Signs) }

func plan(t *testing.T, d desk.Desk, spec string) string {
	t.Helper()
	loaded, err := books.Load(t.Context(), files.Disk, nil, d.Put("spec.yaml", spec))
	if err != nil {
		t.Fatal(err)
	}
	return loaded.Describe(problem.Terminal())
}

func TestTheNaiveSolverAgreesWithABookWithSigns(t *testing.T) {
	t.Parallel()
	records := desk.New(t).Records(desk.ReadText(t, "signs.yaml"))
	var levels []string
	for _, r := range records {
		g := naive.Parse(r.Puzzle, r.Distinct)
		level, stalls := g.Clone().Grade()
		if g.Close(append(naive.Below("master"), "what-if")...); level != r.Level || stalls != r.Stalls || g.String() != *r.Solution {
			t.Errorf("%+v: the naive solver finds %s, %d stalls, %s", r, level, stalls, g)
		}
		cells, _, _ := strings.Cut(r.Puzzle, "+")
		if bare, _ := engine.ParseGrid(cells); r.Distinct || engine.Grade(bare, false).Level != engine.Ambiguous {
			t.Errorf("%+v has rule 3, or does not need its signs", r)
		}
		levels = append(levels, r.Level)
	}
	if levels = slices.Compact(levels); !slices.Equal(levels, naive.Levels[:4]) {
		t.Errorf("the levels are %q", levels)
	}
}

func TestSignsInEveryKindOfSpec(t *testing.T) {
	t.Parallel()
	const some = engine.AnySigns
	for _, c := range []struct {
		spec     string
		signs    []int
		distinct bool
		plan     string
	}{
		{"sections: [{size: 6, count: 1, signs: yes}, {size: 8, count: 1, signs: 9}]", []int{some, 9}, false,
			"with 9 signs\nTwo lines may be alike"},
		{"sections: [{size: 6, count: 1, signs: 6, givens: 12, symmetry: rotate, needs: equal-pair}]", []int{6}, false, "with 6 signs"},
		{"distinct: true\nsections: [{size: 6, count: 1, signs: true}]", []int{some}, true, "with signs"},
		{"sections: [{size: 6, count: 1, signs: true}, {size: 6, count: 1, signs: false}]", []int{some, 0}, true, "with signs"},
		{"sections: [{from: signed.txt}, {size: 6, count: 1, signs: true}]", []int{5, some}, false, "with signs"},
		{"sections: [{from: signed.json}]", []int{5}, true, "with signs"},
		{"sections: [{from: mixed.txt}, {size: 6, count: 1, signs: true}]", []int{5, 0, some}, true, "with signs"},
		{twoDays + "week: {mon: {size: 6, signs: true}, tue: {size: 6, signs: 7}}", []int{some, 7}, false, "6×6 easy with 7 signs,"},
		{twoDays + "week: {mon: {size: 6, signs: true}, tue: {size: 6}}", []int{some, 0}, true, "6×6 easy with signs,"},
		{"kind: worksheet\nversions: 2\nsections: [{size: 6, count: 1, signs: 6}]", []int{6, 6}, false, "6×6 easy with 6 signs,"},
		{"kind: worksheet\nsections: [{size: 6, count: 1, signs: true}]\n" +
			"groups: {a: {pupils: [Ana]}, b: {pupils: [Ben], sections: [{size: 6, count: 1, signs: 4}]}}", []int{some, 4}, false, "with 4 signs"},
		{"kind: worksheet\nsections: [{size: 6, count: 1, signs: true}]\n" +
			"groups: {a: {pupils: [Ana]}, b: {pupils: [Ben], sections: [{size: 6, count: 1}]}}", []int{some, 0}, true, "easy with signs"},
	} {
		d := desk.New(t)
		d.Put("signed.txt", signedPuzzle)
		d.Put("signed.json", `{"puzzle":"`+signedPuzzle+`","distinct":true}`)
		d.Put("mixed.txt", signedPuzzle+"\n...1/.11./..0./0..1")
		records := d.Records(c.spec)
		if !slices.EqualFunc(records, c.signs, func(r output.Record, want int) bool {
			return r.Distinct == c.distinct && (signCount(r) == want || want == some && signCount(r) > 0)
		}) {
			t.Errorf("%s\ngives %+v", c.spec, records)
		}
		desk.WantText(t, plan(t, d, c.spec), c.plan)
		if again := d.Records(c.spec); !slices.Equal(desk.PuzzlesOf(again), desk.PuzzlesOf(records)) {
			t.Errorf("%s\nthe lock does not keep the puzzles", c.spec)
		}
	}
}

func TestFaultsWithSigns(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Put("signed.txt", signedPuzzle)
	d.Put("twice.txt", signedPuzzle+"\n"+mirroredPuzzle)
	d.Put("mirrored.txt", mirroredPuzzle)
	d.Put("bad.txt", "0...\n...0\n.0..\n....\n+A1xA3")
	for spec, want := range map[string][]string{
		"sections: [{size: 6, signs: many}]":                                  {"spec.yaml:1:29", "write true, or the number"},
		"sections: [{size: 6, signs: -1}]":                                    {`cannot be "-1"`},
		"sections: [{size: 6, signs: 61}]":                                    {"spec.yaml:1:29", "60 places"},
		"sections: [{size: 6, needs: sign}]":                                  {"only in puzzles with signs"},
		"sections: [{size: 4, level: beginner, signs: 1, count: 20000}]":      {"different 4×4 beginner puzzles with 1 sign"},
		"sections: [{from: signed.txt, signs: true}]":                         {`from a file has no "signs"`},
		"sections: [{from: bad.txt}]":                                         {"bad.txt:5", "not neighbours"},
		"sections: [{from: twice.txt}]":                                       {"twice.txt:2", "repeats"},
		"{avoid: mirrored.txt, sections: [{from: signed.txt}]}":               {"which the spec avoids"},
		"{sections: [{size: 6}], editions: {b: {sections: [{signs: true}]}}}": {`"signs" would change the puzzles`},
		twoDays + "week: {mon: {}}\neditions: {b: {week: {mon: {signs: 4}}}}": {`"signs" would change the puzzles`},
	} {
		_, err := d.Try(spec, "out.json", source.Request{})
		desk.WantError(t, err, want...)
	}
}

func TestOtherSignsMakeAnotherPuzzle(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Put("own.txt", signedPuzzle+"\n"+signedPuzzle+",A3xA4")
	if records := d.Records("sections: [{from: own.txt}]"); len(records) != 2 {
		t.Errorf("got %+v", records)
	}
	_, err := d.Try("{distinct: false, sections: [{size: 4, level: beginner, count: 2000}]}", "out.json", source.Request{})
	desk.WantError(t, err, "only ")
	d.Records("sections: [{size: 4, level: beginner, signs: true, count: 2000}]")
}

func TestASequelAvoidsPuzzlesWithSigns(t *testing.T) {
	t.Parallel()
	const spec = "seed: s\nsections: [{size: 6, signs: true, count: 4}]\n"
	first, second := desk.New(t), desk.New(t)
	printed := desk.PuzzlesOf(first.Records(spec))
	second.Put("first.lock", first.Get("spec.lock"))
	for _, r := range second.Records(spec + "avoid: first.lock") {
		if slices.Contains(printed, r.Puzzle) {
			t.Errorf("%s recurs", r.Puzzle)
		}
	}
}

func TestSignsAreAPartOfALockedRecipe(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	build := func(signs string) []output.Record {
		return d.Records("{kind: worksheet, seed: s, distinct: false, sections: [{size: 6, count: 1, signs: " + signs + "}]}")
	}
	printed, codes := map[string]output.Record{}, map[string]bool{}
	for range 2 {
		for _, signs := range []string{"false", "true", "5"} {
			r := build(signs)[0]
			if earlier, ok := printed[signs]; ok && (r.Puzzle != earlier.Puzzle || r.Code != earlier.Code) {
				t.Errorf("signs: %s gave %+v, and then %+v", signs, earlier, r)
			}
			printed[signs], codes[r.Code] = r, true
		}
	}
	if lock := d.Get("spec.lock"); len(codes) != 3 || strings.Count(lock, `"checksum"`) != 2 {
		t.Errorf("the codes are %v, and the lock is\n%s", codes, lock)
	}
	desk.WantText(t, d.Get("spec.lock"), `"6x6 easy distinct=false"`, `"6x6 easy distinct=false signs"`, `"6x6 easy distinct=false signs=5"`,
		`"puzzle":"`+printed["5"].Puzzle+`"`)
}

func TestASectionThatTurnsRule3IsRefusedUntilTheSpecChooses(t *testing.T) {
	t.Parallel()
	const signed, plain = "sections:\n- {size: 6, signs: true, count: 2}\n", "- {size: 8, count: 1}\n"
	d := desk.New(t)
	printed := desk.PuzzlesOf(d.Records(signed))
	_, err := d.Try(signed+plain, "out.json", source.Request{})
	desk.WantError(t, err, "rule 3 would come on", "to keep them, set distinct to false")
	d.Records(signed + plain + "distinct: true")
	if again := desk.PuzzlesOf(d.Records(signed + plain + "distinct: false")); !slices.Equal(again[:2], printed) {
		t.Errorf("got %q, want %q back", again, printed)
	}
}

func TestALockWithChangedSignsIsDamaged(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Put("own.txt", signedPuzzle)
	for _, section := range []string{"{size: 6, count: 1, signs: true}", "{size: 6, count: 1, signs: 20}", "{from: own.txt}"} {
		spec := "seed: s\nsections: [" + section + "]"
		d.Put("spec.lock", `{"binarybook-lock":2,"puzzles":0}`)
		puzzle, lock := d.Records(spec)[0].Puzzle, d.Get("spec.lock")
		cells, signs, _ := strings.Cut(puzzle, "+")
		_, rest, _ := strings.Cut(signs, ",")
		for _, changed := range []string{cells, cells + "+" + rest, cells + "+" + strings.NewReplacer("=", "x", "x", "=").Replace(signs)} {
			edited := strings.Replace(lock, puzzle, changed, 1)
			edits := []string{edited}
			if section != "{from: own.txt}" || changed != cells {
				edits = append(edits, regexp.MustCompile(`,"checksum":"\w+"`).ReplaceAllString(edited, ""))
			}
			for _, text := range edits {
				d.Put("spec.lock", text)
				_, err := d.Try(spec, "out.json", source.Request{})
				desk.WantError(t, err, "spec.lock:2", "damaged", "sign")
			}
		}
	}
}

func TestAnExportCountsSigns(t *testing.T) {
	t.Parallel()
	const spec = "sections: [{size: 6, count: 1, signs: true}, {size: 6, count: 1}]"
	d := desk.New(t)
	export(t, d, spec, "svg")
	rows, err := csv.NewReader(strings.NewReader(d.Get("out/puzzles.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	if rows[0][6] != "signs" || rows[1][6] != strconv.Itoa(signCount(d.Records(spec)[0])) || rows[2][6] != "0" {
		t.Errorf("got %q", rows)
	}
}
