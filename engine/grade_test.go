package engine

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"binarybook/testdata/naive"
)

func mustParse(t testing.TB, text string) Grid {
	t.Helper()
	g, err := ParseGrid(text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func emptyGrid(width, height int) string {
	return strings.Repeat("/"+strings.Repeat(".", width), height)[1:]
}

// table reads a file of tab-separated cases, without its header.
func table(t *testing.T, path string) (cases [][]string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		cases = append(cases, strings.Split(row, "\t"))
	}
	return cases
}

// checkCases grades rows of puzzle, distinct, level, stalls, solutions and solution.
func checkCases(t *testing.T, cases [][]string) {
	t.Helper()
	for _, c := range cases {
		p := Grade(mustParse(t, c[0]), c[1] == "true")
		if p.Level.String() != c[2] || strconv.Itoa(p.Stalls) != c[3] || p.Sound() != (c[4] == "1") ||
			p.Solution.String() != strings.Trim(c[5], "-") {
			t.Errorf("%s: got %s, %d stalls, %s; want %v", c[0], p.Level, p.Stalls, p.Solution, c[2:])
		}
	}
}

func TestCases(t *testing.T) {
	cases := table(t, "../testdata/cases.tsv")
	if len(cases) != 130 {
		t.Fatalf("read %d cases, want 130", len(cases))
	}
	checkCases(t, cases)
}

func TestFullGridCounts(t *testing.T) {
	for side, want := range map[int]int{4: 72, 6: 4140} {
		if got := len(naive.Parse(emptyGrid(side, side), true).Solutions(5000)); got != want {
			t.Errorf("the naive solver counts %d grids of side %d, want %d", got, side, want)
		}
		if got, complete := search(newBoard(mustParse(t, emptyGrid(side, side)), true), 5000, searchWork); len(got) != want || !complete {
			t.Errorf("the engine counts %d grids of side %d, want %d", len(got), side, want)
		}
	}
}

func TestEmptyGrids(t *testing.T) {
	for _, size := range [][2]int{{4, 4}, {14, 14}, {30, 40}, {39, 39}, {40, 40}} {
		if p := Grade(mustParse(t, emptyGrid(size[0], size[1])), true); p.Level != Ambiguous {
			t.Errorf("an empty %v grid is %s", size, p.Level)
		}
	}
	if p := Grade(mustParse(t, emptyGrid(4, 30)), true); p.Level != Unsolvable {
		t.Errorf("4×30 under rule 3 is %s", p.Level)
	}
}

func TestSearchSaysWhenItGivesUp(t *testing.T) {
	if found, complete := search(newBoard(mustParse(t, emptyGrid(40, 40)), true), 2, 800); complete {
		t.Errorf("ten guesses cannot fill 40×40, yet the search is complete with %d solutions", len(found))
	}
}

func TestDiagnoses(t *testing.T) {
	for _, c := range append(table(t, "../testdata/cases.tsv"), table(t, "../testdata/signs.tsv")...) {
		g, distinct := mustParse(t, c[0]), c[1] == "true"
		d := Diagnose(Grade(g, distinct))
		switch c[2] {
		case "ambiguous":
			if fixed := Grade(g.With(d.Add...), distinct); fixed.Level > Master || len(d.Differ) == 0 {
				t.Errorf("%s with %v is %s", c[0], d.Add, fixed.Level)
			}
			if g.Width() <= 8 && len(naive.Parse(g.With(d.Add...).String(), distinct).Solutions(2)) != 1 {
				t.Errorf("%s with %v is not unique", c[0], d.Add)
			}
		case "unsolvable":
			alone := mustParse(t, emptyGrid(g.Width(), g.Height())).With(d.Clash...).WithSigns(d.ClashSigns...)
			if g.With(d.Clash...) != g || Grade(alone, distinct).Level != Unsolvable {
				t.Errorf("%s: %v are not givens that clash", c[0], d.Clash)
			}
			if g.Width() <= 6 && len(naive.Parse(alone.String(), distinct).Solutions(1)) != 0 {
				t.Errorf("%s: %v can be solved", c[0], d.Clash)
			}
		default:
			if len(d.Clash)+len(d.Differ)+len(d.Add) > 0 {
				t.Errorf("%s is sound but has a diagnosis", c[0])
			}
		}
	}
	d := Diagnose(Grade(mustParse(t, "0...../.111../....../....../....0./......"), true))
	if want := []Cell{{1, 1}, {1, 2}, {1, 3}}; d.Breach == nil || d.Breach.Rule != 1 || !slices.Equal(d.Breach.Cells, want) {
		t.Errorf("three alike: got %+v", d)
	}
}

func TestVerifyCatchesEachFault(t *testing.T) {
	for _, c := range [][3]string{
		{"1.../..../..../....", "1100/1001/0011/0110", ""},
		{"0.../..../..../....", "1100/1001/0011/0110", "differs from the given"},
		{emptyGrid(4, 4) + "+A1=B1,B1xB2", "1100/1001/0011/0110", ""},
		{emptyGrid(4, 4) + "+A1xB1", "1100/1001/0011/0110", "breaks the sign A1xB1"},
		{emptyGrid(4, 4) + "+B1=B2", "1100/1001/0011/0110", "breaks the sign B1=B2"},
		{emptyGrid(4, 4), "1100/1001/0011/011.", "not a full grid"},
		{emptyGrid(4, 4), "1110/1001/0011/0110", "three alike"},
		{emptyGrid(4, 4), "1101/1001/0011/0110", "unequal counts"},
		{emptyGrid(4, 4), "1100/1010/1001/0011", "column 1 of the answer has three alike"},
		{emptyGrid(4, 4), "1100/0011/1100/0011", "rows 1 and 3"},
	} {
		err := Puzzle{Givens: mustParse(t, c[0]), Solution: mustParse(t, c[1]), Distinct: true}.Verify()
		if (err == nil) != (c[2] == "") || err != nil && !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestFingerprintSeesThroughTurnsMirrorsAndSwaps(t *testing.T) {
	g := naive.Parse("1..0.1/..1.../0...../.1..00", true)
	want := mustParse(t, g.String()).Fingerprint()
	for i := range 16 {
		lines := g.Lines(i%2 == 0) // turning and flipping in turn reach all eight views
		if i%2 == 1 {
			slices.Reverse(lines)
		}
		text := strings.Join(lines, "/")
		if i == 8 {
			text = strings.NewReplacer("0", "1", "1", "0").Replace(text)
		}
		if g = naive.Parse(text, true); mustParse(t, text).Fingerprint() != want {
			t.Errorf("%s has another fingerprint", text)
		}
	}
	classes := map[uint64]bool{}
	for _, full := range naive.Parse(emptyGrid(4, 4), true).Solutions(100) {
		classes[mustParse(t, full).Fingerprint()] = true
	}
	if len(classes) < 72/16+1 {
		t.Errorf("72 grids fall into only %d classes", len(classes))
	}
}
