package worksheet_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/naive"
	"binarybook/testdata/paper"
)

func sheetsOf(records []output.Record) map[string][]string {
	sheets := map[string][]string{}
	for _, r := range records {
		sheets[r.Pupil+" "+r.Code] = append(sheets[r.Pupil+" "+r.Code], r.Puzzle)
	}
	return sheets
}

func classOf(names []string) string {
	return "kind: worksheet\nseed: 1\nsections: [{size: 6, needs: gap, givens: 60%, count: 3}, {size: 8, level: medium}]\npupils: [" +
		strings.Join(names, ", ") + "]\n"
}

func TestEveryPupilGetsAFairSheetOfTheirOwn(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	names := []string{"Zoë", "Zoë"}
	for i := range 28 {
		names = append(names, fmt.Sprintf("Pupil %c%c", 'A'+i%26, 'a'+i/26))
	}
	records := d.Records(classOf(names))
	desk.WantNoRepeats(t, records)
	solutions, blanks, works := map[string]bool{}, []int{}, []int{}
	for _, r := range records {
		if solutions[*r.Solution] = true; r.Number > 3 {
			blanks, works = append(blanks, strings.Count(r.Puzzle, ".")), append(works, *r.Work)
			continue
		}
		g := naive.Parse(r.Puzzle, true)
		if g.Close("pair"); g.Full() || strings.Count(r.Puzzle, ".") > 14 || r.Level != "beginner" {
			t.Errorf("%+v does not practise gaps", r)
		}
	}
	if len(solutions) != 150 || slices.Max(blanks)-slices.Min(blanks) > 2 || 8*slices.Max(works) > 9*slices.Min(works) {
		t.Errorf("%d solutions; cells to fill %v; work %v", len(solutions), blanks, works)
	}
	before, after := sheetsOf(records), sheetsOf(d.Records(classOf(slices.Insert(slices.Clone(names), 1, "Newcomer"))))
	for owner, puzzles := range before {
		if !slices.Equal(after[owner], puzzles) {
			t.Errorf("a new pupil changed the sheet of %s", owner)
		}
	}
	if len(before) != 30 || len(after) != 31 {
		t.Errorf("%d sheets, then %d", len(before), len(after))
	}
	if next := d.Records(classOf(names) + "set: Week 2"); next[0].Puzzle == records[0].Puzzle || next[4].Puzzle == records[4].Puzzle {
		t.Error("a new set has the old puzzles")
	}
	desk.WantNoText(t, strings.ToLower(d.Get("spec.lock")), "zoë", "pupil aa", "newcomer")
}

func TestSheetsAndKeyAgree(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	spec := classOf([]string{"Ana", "Ben"}) + "set: Week 3"
	records := d.Records(spec)
	d.Build(spec, "class.pdf")
	read := func(name string, page int) (pieces []string) {
		grids := paper.GridsOn(paper.Render(t, d.Path(name), page, 300), 300)
		slices.SortFunc(grids, func(a, b paper.Grid) int { return int(math.Round((a.Top-b.Top)/10)*1000 + a.Left - b.Left) })
		for _, g := range grids {
			pieces = append(pieces, g.Pieces)
		}
		return pieces
	}
	key, sheets := read("class-key.pdf", 1), [][]string{read("class.pdf", 1), read("class.pdf", 2)}
	for i, r := range records {
		if r.Page != 1+i/5 || !slices.Contains(sheets[i/5], r.Puzzle) || key[i] != *r.Solution {
			t.Errorf("%+v is not on its sheet, or not in its place in the key", r)
		}
	}
	desk.WantText(t, paper.TextOf(t, d.Path("class.pdf"), 2, 2), "Name Ben", "Class", "Date", "Week 3", "Sheet "+records[5].Code, "Gaps",
		"three alike")
	desk.WantText(t, paper.TextOf(t, d.Path("class-key.pdf"), 0, 0), records[0].Code+" Ana", records[5].Code+" Ben")
	if got := sheetsOf(d.Records("{kind: worksheet, versions: 40, sections: [{size: 4, count: 4}]}")); len(got) != 40 {
		t.Errorf("%d versions, though 4×4 has too few solutions to go round", len(got))
	}
}

func TestPerPageOnAWorksheet(t *testing.T) {
	t.Parallel()
	for section, want := range map[string]int{"size: 4, count: 4, per-page: 1": 4, "size: 6, count: 6, per-page: 6": 1,
		"size: 6, count: 8, per-page: 3": 3} {
		if r := desk.New(t).BuildWith("{kind: worksheet, sections: [{"+section+"}]}", "class.pdf", source.Request{}); r.Pages != want {
			t.Errorf("%s takes %d pages, want %d", section, r.Pages, want)
		}
	}
	desk.WantText(t, paper.TextOf(t, desk.New(t).Build("{kind: worksheet, sections: [{size: 6, level: master}]}", "class.pdf"), 0, 0),
		"short trial")
}

func codesOf(records []output.Record) map[string]string {
	codes := map[string]string{}
	for _, r := range records {
		codes[r.Pupil] = r.Code
	}
	return codes
}

func TestACodeStaysWithItsPuzzles(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	// Among so many sheets, some dozen would share a code by chance.
	const spec = "{kind: worksheet, seed: 1, versions: 300, sections: [{size: 6, level: beginner, count: 1}]}"
	puzzleOf, codeOf := map[string]string{}, map[string]string{}
	for _, edit := range [][]string{{}, {"300", "600"}, {"beginner", "easy"}, {"seed: 1", "seed: 1, set: B"}, {}} {
		for i, r := range d.Records(strings.NewReplacer(edit...).Replace(spec)) {
			sheet := fmt.Sprint(i, r.Puzzle)
			if cmp.Or(puzzleOf[r.Code], r.Puzzle) != r.Puzzle || cmp.Or(codeOf[sheet], r.Code) != r.Code {
				t.Fatalf("after %q: %+v; that code was on %q, and that sheet had %q", edit, r, puzzleOf[r.Code], codeOf[sheet])
			}
			puzzleOf[r.Code], codeOf[sheet] = r.Puzzle, r.Code
		}
	}
	if len(puzzleOf) != 1200 {
		t.Errorf("%d codes", len(puzzleOf))
	}
}

func TestVersion1SheetsKeepTheirCodes(t *testing.T) {
	t.Parallel()
	both := desk.ReadText(t, "../../testdata/faults/code-clash.yaml")
	harder := strings.Replace(both, "size: 6", "size: 6, level: medium", 1)
	for _, between := range []string{both, harder, strings.Replace(both, "Week 1", "Week 2", 1)} {
		d := desk.New(t)
		d.Put("spec.lock", desk.ReadText(t, "../../testdata/locked/first-pupil.lock"))
		if codes := codesOf(d.Records(between)); codes["Kim Khan"] == "VD4G" || (codes["Finn Gray"] == "VD4G") != (between == both) {
			t.Errorf("%s has the codes %v", between, codes)
		}
		if codes := codesOf(d.Records(both)); codes["Finn Gray"] != "VD4G" || codes["Kim Khan"] == "VD4G" {
			t.Errorf("after %s the codes are %v", between, codes)
		}
	}
}

func TestReplacingAPuzzleOnEverySheet(t *testing.T) {
	t.Parallel()
	d, spec := desk.New(t), classOf([]string{"Ana", "Ben"})
	before := d.Records(spec)
	d.BuildWith(spec, "out.json", source.Request{Replace: []string{"4"}})
	for i, r := range d.Records(spec) {
		if (r.Puzzle != before[i].Puzzle) != (r.Number == 4) || r.Code == before[i].Code {
			t.Errorf("%+v was %+v", r, before[i])
		}
	}
}
