package books_test

import (
	"cmp"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"binarybook/books/files"
	"binarybook/books/puzzlefile"
	"binarybook/engine"
	"binarybook/testdata/desk"
)

// TestPublished grades other people's puzzles and files, which are not ours to ship.
// PUBLISHED names a folder with published.tsv, published-signs.tsv, files.tsv and files/.
func TestPublished(t *testing.T) {
	folder := os.Getenv("PUBLISHED")
	if folder == "" {
		t.Skip("PUBLISHED is not set")
	}
	rowsOf := func(name string) (rows [][]string) {
		for _, line := range strings.Split(strings.TrimSpace(desk.ReadText(t, filepath.Join(folder, name))), "\n")[1:] {
			rows = append(rows, strings.Split(line, "\t"))
		}
		return rows
	}
	tally, known := map[string]int{}, map[string][]string{}
	labels, works := map[int][]float64{}, map[int][]float64{} // of binarypuzzle.com, by side
	check := func(g engine.Grid, row []string) {
		if p := engine.Grade(g, row[1] == "true"); p.Level.String() != row[2] || strconv.Itoa(p.Stalls) != row[3] ||
			p.Solution.String() != row[5] {
			t.Errorf("got %+v, want %q", p, row)
		}
	}
	for _, row := range rowsOf("published.tsv") {
		g, err := engine.ParseGrid(row[0])
		if err != nil {
			t.Fatal(err)
		}
		check(g, row)
		known[row[0]] = row
		tally[row[6]+", "+row[7]+": "+row[2]]++
		if side := g.Width(); row[6] == "binarypuzzle.com" {
			labels[side] = append(labels[side], float64(slices.Index([]string{"easy", "medium", "hard", "very hard"}, row[7])))
			works[side] = append(works[side], float64(engine.Grade(g, true).Work))
		}
	}
	for _, side := range slices.Sorted(maps.Keys(works)) {
		t.Logf("at a side of %d, work and label have a rank correlation of %.2f", side, rankCorrelation(works[side], labels[side]))
	}
	var weekdays, dailyWorks []float64
	for _, row := range rowsOf("published-signs.tsv") {
		source, label, want := row[0], row[1], row[2:]
		// Read as a user's file, so that rule 3 goes off by itself.
		for entry, err := range puzzlefile.Read(files.Disk, "row", strings.NewReader(want[0]), engine.ReadOptions{Distinct: true}) {
			if err != nil || entry.Givens.String() != want[0] || strconv.FormatBool(entry.Distinct) != want[1] {
				t.Fatalf("read %+v, %v; want %q", entry, err, want)
			}
			check(entry.Givens, want)
			if day, isDaily := strings.CutPrefix(label, "weekday-"); isDaily {
				weekdays = append(weekdays, float64(day[0]))
				dailyWorks = append(dailyWorks, float64(engine.Grade(entry.Givens, entry.Distinct).Work))
			}
		}
		tally[source+", "+label+", with signs: "+want[2]]++
	}
	t.Logf("with signs, work and weekday have a rank correlation of %.2f", rankCorrelation(dailyWorks, weekdays))
	for _, row := range rowsOf("files.tsv") {
		var read []string
		for entry, err := range puzzlefile.Read(files.Disk, filepath.Join(folder, "files", row[0]), nil, engine.ReadOptions{Distinct: true}) {
			if problem := puzzlefile.Fault(entry, engine.Grade(entry.Givens, true)); err != nil || problem != nil {
				t.Fatalf("%s: %v %s", row[0], err, problem)
			}
			if read = append(read, entry.Givens.String()); known[entry.Givens.String()] != nil {
				check(entry.Givens, known[entry.Givens.String()])
			}
		}
		if strconv.Itoa(len(read)) != row[1] || read[0] != row[2] {
			t.Errorf("%s: read %d puzzles, starting %s", row[0], len(read), read[0])
		}
	}
	for _, key := range slices.Sorted(maps.Keys(tally)) {
		t.Log(key, tally[key])
	}
}

// rankCorrelation is Spearman's, with ties given their mean rank.
func rankCorrelation(xs, ys []float64) float64 {
	fromMiddle := func(all []float64, value float64) (rank float64) {
		for _, other := range all {
			rank += float64(cmp.Compare(value, other))
		}
		return rank
	}
	var xy, xx, yy float64
	for i := range xs {
		x, y := fromMiddle(xs, xs[i]), fromMiddle(ys, ys[i])
		xy, xx, yy = xy+x*y, xx+x*x, yy+y*y
	}
	return xy / math.Sqrt(xx*yy)
}
