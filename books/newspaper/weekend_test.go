package newspaper_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

const weekendPage = "{width: 260mm, height: 170mm, puzzles: [{size: 6, title: Warm up}, {size: 8}, {size: 10, prize: true}]}"

func weekend(week string) string {
	return "kind: newspaper\nseed: w\nfrom: 2027-01-04\nto: 2027-01-23\nwidth: 96mm\nheight: 120mm\ntext: {prize: Write to us.}\n" +
		"week: {" + week + "}\n"
}

var usualWeekend = weekend("mon: {size: 6}, fri: {size: 8}, sat: " + weekendPage)

func recordsIn(d desk.Desk) map[string]output.Record {
	records := map[string]output.Record{}
	for _, r := range desk.ParseRecords(d, d.Get("out/puzzles.json")) {
		records[r.Date+r.Part] = r
	}
	return records
}

// gridsIn reads a panel's grids back from its pixels.
func gridsIn(d desk.Desk, name string) (grids []string) {
	const dpi = 300
	for _, g := range paper.GridsOn(paper.Render(d, d.Path("out/"+name), 1, dpi), dpi) {
		grids = append(grids, g.Pieces)
	}
	return grids
}

func TestAWeekendPagePrintsItsPuzzlesAndTheSolutionsThatAreDue(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Build(strings.Replace(usualWeekend, ", prize: true}]", "}], solution: next-week", 1), "out")
	r := recordsIn(d)
	for name, want := range map[string][]string{
		"2027-01-11.pdf": {r["2027-01-11"].Puzzle},
		"2027-01-16.pdf": {
			r["2027-01-16A"].Puzzle, r["2027-01-16B"].Puzzle, r["2027-01-16C"].Puzzle, *r["2027-01-15"].Solution,
			*r["2027-01-09A"].Solution, *r["2027-01-09B"].Solution, *r["2027-01-09C"].Solution,
		},
		"2027-01-16-B-puzzle.pdf": {r["2027-01-16B"].Puzzle}, "2027-01-16-C-solution.pdf": {*r["2027-01-16C"].Solution},
	} {
		if got := gridsIn(d, name); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Errorf("%s has %q, want %q", name, got, want)
		}
	}
	text := paper.TextOf(t, d.Path("out/2027-01-16.pdf"), 1, 1)
	desk.WantText(t, text, "Warm up", "Saturday 16 January", "Solutions next Saturday")
	if strings.Count(text, "Never put") != 1 || r["2027-01-16A"].Number != 6 || r["2027-01-16C"].Number != 6 {
		t.Errorf("the rules once and one number are wanted: %s", text)
	}
}

func TestNoFileForReadersGivesAPrizeAwayBeforeItsTime(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Build(usualWeekend+"formats: [pdf, html]", "out")
	prize, total := recordsIn(d)["2027-01-09C"], 0
	rows := strings.Split(*prize.Solution, "/")
	for _, mark := range prize.Marks {
		var row int
		_, _ = fmt.Sscan(mark[1:], &row)
		total = 2*total + int(rows[row-1][mark[0]-'A']-'0')
	}
	if len(prize.Marks) != 8 || total != prize.Total || total < 1 || total > 254 || prize.Letter != "" {
		t.Fatalf("%+v adds up to %d", prize, total)
	}
	files, _ := os.ReadDir(d.Path("out"))
	for _, file := range files {
		if name := file.Name(); name < "2027-01-16" && strings.HasSuffix(name, ".pdf") {
			desk.WantNoText(t, paper.TextOf(t, d.Path("out/"+name), 1, 1), "total was")
			if name == "2027-01-09-C-solution.pdf" {
				t.Error("the prize's solution is sent with its puzzle")
			}
		}
	}
	page := d.Get("out/2027-01-09.html")
	desk.WantNoText(t, page, strings.ReplaceAll(*prize.Solution, "/", ""), `"total"`)
	desk.WantText(t, page, "Write to us.")
	desk.WantText(t, paper.TextOf(t, d.Path("out/2027-01-16.pdf"), 1, 1), fmt.Sprint("The total was ", total))
	desk.WantText(t, paper.TextOf(t, d.Path("out/proof.pdf"), 1, 9), fmt.Sprint("C Prize total: ", total))
	if d.Get("out/2027-01-16-prize-3-C.pdf") == "" {
		t.Error("the prize's solution never comes")
	}
	before := d.Get("out/2027-01-09.pdf")
	if d.Build(usualWeekend, "out"); d.Get("out/2027-01-09.pdf") != before {
		t.Error("the lock does not keep the marks")
	}
}

// solvedOn reads the lock as its manual describes it. It returns the days that stand, and where each one's solutions are printed.
func solvedOn(d desk.Desk) (days []string, solvers map[string][]string) {
	solvers = map[string][]string{}
	for line := range strings.Lines(d.Get("spec.lock")) {
		var e struct {
			Date, Previous string
			Part           int
			Replaced       bool
			Solves         *[]string
		}
		if err := json.Unmarshal([]byte(line), &e); err != nil {
			d.Fatal(err)
		} else if e.Date == "" || e.Replaced || e.Part > 0 {
			continue
		} else if e.Solves == nil {
			e.Solves = &[]string{e.Previous}
		}
		days = append(days, e.Date)
		for _, solved := range *e.Solves {
			solvers[solved] = append(solvers[solved], e.Date)
		}
	}
	slices.Sort(days)
	return days, solvers
}

func TestEverySolutionIsPrintedOnceWhateverTheEditorDoes(t *testing.T) {
	t.Parallel()
	isSaturday := func(date string) bool {
		day, _ := time.Parse(time.DateOnly, date)
		return day.Weekday() == time.Saturday
	}
	for seed := range 8 {
		d, random, skipped, end := desk.New(t), rand.New(rand.NewPCG(uint64(seed), 31)), map[string]bool{}, 0
		for step := range 12 {
			asked, date := source.Request{From: dateOf(0), To: dateOf(end - 1)}, dateOf(7*random.IntN(max(1, end/7))+[]int{4, 5, 5}[random.IntN(3)])
			switch action := random.IntN(5); {
			case step < 2 || action == 0:
				asked.From, asked.To = dateOf(end), dateOf(end+9)
				end += 10
			case action <= 2:
				skipped[date], asked.Renumber = !skipped[date], true
				maps.DeleteFunc(skipped, func(_ string, on bool) bool { return !on })
			case action == 3 && !skipped[date]:
				asked.Replace = []string{date}
			default:
				asked.RedoFrom = date
			}
			d.BuildWith(usualWeekend+"skip: ["+strings.Join(slices.Sorted(maps.Keys(skipped)), ", ")+"]", "out.json", asked)
			days, solvers := solvedOn(d)
			for i, day := range days {
				later := days[i+1:]
				if isSaturday(day) {
					later = slices.DeleteFunc(slices.Clone(later), func(other string) bool { return !isSaturday(other) })
				}
				if want := later[:min(1, len(later))]; !slices.Equal(solvers[day], want) {
					t.Fatalf("seed %d, step %d: %s is solved on %v, want %v", seed, step, day, solvers[day], want)
				}
			}
		}
	}
}

func TestHeldSolutionsStillComeIfTheirWeekdayGoes(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Build(usualWeekend, "out")
	february := source.Request{From: "2027-01-24", To: "2027-02-08"}
	_, err := d.Try(strings.Replace(weekend("mon: {size: 12}, fri: {size: 8}"), "120mm", "85mm", 1), "out", february)
	desk.WantError(t, err, "the solutions of 2027-01-23 are due on 2027-02-01", "larger")
	d.BuildWith(weekend("mon: {size: 6, height: 200mm}, fri: {size: 8}"), "out", february)
	if _, solvers := solvedOn(d); !slices.Equal(solvers["2027-01-23"], []string{"2027-02-01"}) {
		t.Errorf("got %v", solvers)
	}
}

func TestAWeekendsSolutionsFitMondayOrMustWait(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	_, err := d.Try(weekend("mon: {size: 12}, sat: {width: 400mm, height: 280mm, puzzles: [{size: 20}, {size: 20}, {size: 20}]}"),
		"out", source.Request{})
	desk.WantError(t, err, "spec.yaml:8:", "Saturday's solutions do not fit Monday's slot", "next-week")
	d.Build(weekend("mon: {size: 8}, sat: {width: 200mm, puzzles: [{size: 6}, {size: 8}]}"), "out")
	r := recordsIn(d)
	if got := gridsIn(d, "2027-01-11.pdf"); len(got) != 3 || !slices.Contains(got, *r["2027-01-09A"].Solution) ||
		!slices.Contains(got, *r["2027-01-09B"].Solution) {
		t.Errorf("Monday has %q", got)
	}
}

func TestReplaceTakesOnePartOrTheWholeDay(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Build(usualWeekend, "out")
	for typed, want := range map[string]string{"2027-01-09B": "B", "3c": "C", "2027-01-09 A": "A", "3": "ABC"} {
		before, next, changed := recordsIn(d), d.Get("out/2027-01-16.pdf"), ""
		result := d.BuildWith(usualWeekend, "out", source.Request{Replace: []string{typed}})
		after := recordsIn(d)
		for _, name := range slices.Sorted(maps.Keys(after)) {
			if after[name].Puzzle != before[name].Puzzle {
				changed += strings.TrimPrefix(name, "2027-01-09")
			}
		}
		desk.WantNote(t, result, "those of 2027-01-16, which shows its solution")
		if changed != want || d.Get("out/2027-01-16.pdf") == next || len(after["2027-01-09C"].Marks) != 8 {
			t.Errorf("%s changed %q", typed, changed)
		}
	}
	_, err := d.Try(usualWeekend, "out", source.Request{Replace: []string{"3D"}})
	desk.WantError(t, err, "2027-01-09 has 3 puzzles, and none is D")
	d.BuildWith(weekend("mon: {size: 6}, fri: {size: 8}, sat: {size: 8, width: 260mm, height: 170mm}"),
		"out", source.Request{Replace: []string{"3"}})
	if _, err := os.Stat(d.Path("out/2027-01-09-C-puzzle.pdf")); err == nil || recordsIn(d)["2027-01-09"].Number != 3 {
		t.Error("a day that has become one puzzle keeps its parts")
	}
}

func TestTheEditorsOwnPuzzlesComeInTurn(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	own := desk.PuzzlesOf(desk.New(t).Records("seed: o\nsections: [{size: 6, count: 2}, {size: 8, level: hard, count: 3}]"))
	d.Put("readers.txt", strings.Join(own, "\n"))
	spec := weekend("mon: {size: 6}, fri: {from: readers.txt}")
	fridays := func(want ...string) {
		t.Helper()
		var got []string
		for _, r := range desk.ParseRecords(t, d.Get("out/puzzles.json")) {
			if day, _ := time.Parse(time.DateOnly, r.Date); day.Weekday() == time.Friday {
				got = append(got, r.Puzzle)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("the Fridays have %q, want %q", got, want)
		}
	}
	d.Build(spec, "out")
	fridays(own[:3]...)
	desk.WantText(t, paper.TextOf(t, d.Path("out/2027-01-22.pdf"), 1, 1), "Hard")
	d.BuildWith(spec, "out", source.Request{RedoFrom: "2027-01-11"})
	fridays(own[:3]...)
	spec += "skip: [2027-01-15]"
	d.BuildWith(spec, "out", source.Request{Renumber: true})
	_, err := d.Try(spec, "out", source.Request{From: "2027-01-24", To: "2027-02-28"})
	desk.WantError(t, err, "spec.yaml:8:", "no puzzle is left for 2027-02-19", "readers.txt")
	d.BuildWith(spec, "out", source.Request{From: "2027-01-24", To: "2027-02-14"})
	fridays(own[1], own[3], own[4]) // the holiday's puzzle is not lost
	d.Put("readers.txt", own[0]+"\n"+regexp.MustCompile("[01]").ReplaceAllString(own[1], "."))
	_, err = d.Try(spec, "out", source.Request{})
	desk.WantError(t, err, "readers.txt:2")
}

func TestAnEditionRetitlesAPartButChangesNoPuzzle(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Build(usualWeekend+"editions: {nl: {language: nl, week: {sat: {width: 280mm, puzzles: [{title: Opwarmer}]}}}}", "out")
	desk.WantText(t, paper.TextOf(t, d.Path("out/nl/2027-01-09.pdf"), 1, 1), "Opwarmer", "Prijspuzzel")
	for edition, want := range map[string]string{
		"sat: {puzzles: [{size: 8}]}": "size", "mon: {puzzles: [{title: x}]}": "puzzles", "sat: {solution: next-day}": "solution",
	} {
		_, err := d.Try(usualWeekend+"editions: {x: {week: {"+edition+"}}}", "out", source.Request{})
		desk.WantError(t, err, want, "spec.yaml:9:")
	}
}

func TestAFaultyDayIsNamed(t *testing.T) {
	t.Parallel()
	for day, want := range map[string]string{
		"{puzzles: []}": "lists no puzzle", "{size: 6, puzzles: [{size: 8}]}": `"size" cannot stand beside puzzles`,
		"{puzzles: [{}, {}, {}, {}, {}, {}, {}]}": "7", "{prize: true, solution: next-day}": "cannot be printed on the next day",
		"{puzzles: [{size: 14}, {size: 14}, {size: 14}]}": "does not fit a slot of 96 × 120 mm",
		"{size: 20, prize: true}":                         "20×20", "{puzzles: [{size: 6}, {size: 4, level: master}]}": "master",
	} {
		_, err := desk.New(t).Try(weekend("sat: "+day), "out", source.Request{})
		desk.WantError(t, err, "spec.yaml:8:", want)
	}
}

func TestADayKeepsWhatItsPagePromised(t *testing.T) {
	t.Parallel()
	plain, held := "{size: 8}", "{size: 8, solution: next-week}"
	for _, c := range []struct{ before, after, solver string }{
		{plain, held, "2027-01-25"}, {plain, weekendPage, "2027-01-25"}, {held, plain, "2027-01-30"},
	} {
		d, later := desk.New(t), weekend("mon: {size: 6}, sat: "+c.after)
		d.Build(weekend("mon: {size: 6}, sat: "+c.before), "out")
		d.BuildWith(later, "out", source.Request{From: "2027-01-24", To: "2027-01-31"})
		if _, solvers := solvedOn(d); !slices.Equal(solvers["2027-01-23"], []string{c.solver}) {
			t.Errorf("%+v: the last Saturday is solved on %v", c, solvers["2027-01-23"])
		}
		desk.WantNote(t, d.BuildWith(later, "out", source.Request{}), "2027-01-09")
		if text := paper.TextOf(t, d.Path("out/2027-01-23.pdf"), 1, 1); strings.Contains(text, "next Saturday") != (c.before == held) {
			t.Errorf("%+v: the reprint says %s", c, text)
		}
	}
}

func TestAPageBeforeAHolidayGivesTheDateOfItsSolutions(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Build(usualWeekend+"skip: [2027-01-16, 2027-01-30]", "out")
	desk.WantText(t, paper.TextOf(t, d.Path("out/2027-01-09.pdf"), 1, 1), "Solutions on 23 January")
	desk.WantText(t, paper.TextOf(t, d.Path("out/2027-01-23.pdf"), 1, 1), "Solutions on 6 February")

	late := desk.New(t)
	late.Build(usualWeekend, "out")
	result := late.BuildWith(usualWeekend+"skip: [2027-01-16]", "out", source.Request{Renumber: true, From: "2027-01-16"})
	desk.WantNote(t, result, "2027-01-09.pdf")
	desk.WantText(t, paper.TextOf(t, late.Path("out/2027-01-09.pdf"), 1, 1), "Solutions on 23 January")
}

func TestRedoingDaysRemovesTheSolutionsOfTheirPrizes(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Build(usualWeekend, "out")
	d.BuildWith(usualWeekend, "out", source.Request{RedoFrom: "2027-01-09", To: "2027-01-12"})
	if left, _ := filepath.Glob(d.Path("out/*prize*")); left != nil {
		t.Error("left behind:", left)
	}
}

func TestAHolidayMayBeTypedInTheStudiosLanguages(t *testing.T) {
	t.Parallel()
	want := desk.New(t).Records(usualWeekend + "skip: [2027-01-08 to 2027-01-11, every 01-22]")
	for _, skip := range []string{"2027-01-08 au 2027-01-11, chaque 01-22", "2027-01-08 t/m 2027-01-11, elke 01-22"} {
		if got := desk.New(t).Records(usualWeekend + "skip: [" + skip + "]"); !slices.Equal(desk.PuzzlesOf(got), desk.PuzzlesOf(want)) {
			t.Errorf("%s gives %d puzzles, and English %d", skip, len(got), len(want))
		}
	}
}
