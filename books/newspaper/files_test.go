package newspaper_test

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/source"
	"binarybook/internal/problem"
	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

const oneDay = "kind: newspaper\nseed: 1\nfrom: 2027-01-04\nto: 2027-01-04\n"

func TestFileNamesAndParts(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"": "2027-01-04.pdf 2027-01-04-puzzle.pdf 2027-01-04-solution.pdf",
		"filename: BIN_{yyyy}{mm}{dd}\nfiles: [panel]":                           "BIN_20270104.pdf",
		"filename: no.{number} {weekday}\nfiles: solution\nformats: [svg, html]": "no.1 Monday-solution.svg no.1 Monday.html",
	} {
		var names []string
		for _, path := range desk.New(t).BuildWith(oneDay+keys, "out", source.Request{}).Files {
			names = append(names, filepath.Base(path))
		}
		if got := strings.Join(names, " "); got != "proof.pdf puzzles.json proof-2027-01-04-to-2027-01-04.pdf "+want {
			t.Errorf("%s: got %s", keys, got)
		}
	}
}

func TestFaultsInANewspapersKeys(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		`filename: "{weekday}"`:                    "two days the same file name",
		`filename: "{mm}{dd}"`:                     "two days the same file name",
		`filename: proof`:                          "two days the same file name",
		`filename: Proof-{date}-to-{date}`:         "those of the proofs",
		`filename: ../{date}`:                      "another folder",
		`filename: a\{date}`:                       "another folder",
		`filename: a:{date}`:                       "Windows allows no ':'",
		`filename: COM{number}`:                    "for a device",
		`filename: nul.{date}`:                     "for a device",
		`filename: a{date}.`:                       "full stop",
		`filename: a{date}.PDF`:                    "remove .pdf",
		`filename: a{YYYY}{mm}{dd}`:                `did you mean "{yyyy}"`,
		`filename: a{date`:                         "cannot hold {",
		`filename: {date}`:                         "in quotes",
		`filename: {yyyy}{mm}{dd}`:                 "in quotes",
		`title: {weekday} Binary`:                  "in quotes",
		`week: {mon: {title: Binary {number}}}`:    "in quotes",
		"week:\n  mon: {title: {weekday} Binary}":  "in quotes",
		`files: []`:                                "there are no files",
		`show: [answer]`:                           "rules or solution",
		`height: 100`:                              "no unit",
		`link: my site`:                            "not a web address",
		`skip: [2027-08-20 to 2027-07-12]`:         "ends before it starts",
		`skip: [every 25-12]`:                      "month first",
		`skip: [12-25]`:                            "every 12-25",
		`skip: [2027-07-12 - 2027-08-20]`:          "2027-07-12 to 2027-08-20",
		`editions: {a: {skip: []}}`:                "would change the puzzles",
		`editions: {a: {week: {mon: {title: A}}}}`: "would change the puzzles",
		`editions: {aux: {}}`:                      "on Windows",

		"week: {mon: {}}\neditions: {a: {week: {mon: {size: 8}}}}":  "would change the puzzles",
		"week: {mon: {}}\neditions: {a: {week: {tue: {title: A}}}}": "would change the puzzles",
		"week: {mon: {}}\neditions: {a: {week: null}}":              "would change the puzzles",
	} {
		_, err := desk.New(t).Try(oneDay+keys, "out", source.Request{})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "spec.yaml:") {
			t.Errorf("%s\ngot %v, want %q", keys, err, want)
		}
	}
}

func TestDressDoesNotChangeTheWeek(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Put("logo.svg", desk.Drawing)
	before := d.Records(oneDay + "week: {mon: {size: 6}}")
	r := d.BuildWith(oneDay+`week: {mon: {size: 6, title: "{weekday} Binary"}}
title: Binary {number}
link: example.com/{date}/{number}
logo: logo.svg
height: 130mm
show: []
`, "out.json", source.Request{})
	if after := desk.ParseRecords(t, d.Get("out.json")); r.Notes != nil || after[0].Puzzle != before[0].Puzzle {
		t.Errorf("got %+v and the notes %q", after, r.Notes)
	}
}

func TestRangesAndYearlyHolidays(t *testing.T) {
	t.Parallel()
	var got []string
	for _, day := range desk.New(t).Records(`{kind: newspaper, width: 45mm, from: 2027-12-23, to: 2028-01-08,
  skip: [every 12-25, Every 12-28 to 1-2, 2028-01-04 to 2028-01-07, every 02-29]}`) {
		got = append(got, day.Date[5:])
	}
	if !slices.Equal(got, []string{"12-23", "12-24", "12-26", "12-27", "01-03", "01-08"}) {
		t.Errorf("got %v", got)
	}
}

func TestEachRunKeepsItsProof(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Build(daily, "out")
	whole := d.Get("out/proof.pdf")
	runOn(d, daily, source.Request{From: "2027-01-08", To: "2027-01-08"})
	if d.Get("out/proof-2027-01-04-to-2027-01-10.pdf") != whole || d.Get("out/proof.pdf") == whole ||
		d.Get("out/proof-2027-01-08-to-2027-01-08.pdf") != d.Get("out/proof.pdf") {
		t.Error("a proof is not that of its run")
	}
}

func TestSisterPapersGetTheSameFeed(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	spec := oneDay + "width: 60mm\neditions: {narrow: {width: 52mm, language: nl}, large: {width: 150mm, style: {large-print: true}}}"
	if r := d.BuildWith(spec, "out", source.Request{Edition: "narrow", To: "2027-01-05"}); len(r.Files) != 9 ||
		filepath.Dir(r.Files[8]) != d.Path("out/narrow") {
		t.Errorf("wrote %v", r.Files)
	}
	loaded, err := books.Load(t.Context(), files.Disk, nil, d.Path("spec.yaml"))
	if err != nil {
		t.Fatal(err)
	} else if plan := loaded.Describe(problem.Terminal()); strings.Count(plan, "Sunday     10×10") != 3 {
		t.Errorf("the editions plan other weeks:\n%s", plan)
	}
	alone := d.Get("out/narrow/puzzles.json")
	desk.WantNoText(t, strings.Join(d.BuildWith(spec, "out", source.Request{To: "2027-01-05"}).Notes.Texts(), "\n"), "warning")
	if d.Get("out/puzzles.json") != alone || d.Get("out/large/puzzles.json") != alone {
		t.Error("the editions have other puzzles")
	}
	desk.WantText(t, paper.TextOf(t, d.Path("out/narrow/2027-01-05.pdf"), 0, 0), "maandag")
	if width := paper.PagesOf(t, d.Path("out/narrow/2027-01-05.pdf"))[0].Width; math.Abs(width-52*72/25.4) > 0.01 {
		t.Errorf("the narrow panel is %g pt wide", width)
	}
	d.BuildWith(spec, "out", source.Request{To: "2027-01-05", Replace: []string{"1"}})
	if now := d.Get("out/puzzles.json"); now == alone || d.Get("out/narrow/puzzles.json") != now {
		t.Error("--replace did not reach every edition")
	}
	d.Build(oneDay+"week: {mon: {size: 8, title: A}}\neditions: {a: {week: {Monday: {title: B}}}}", "out")
}

func TestAChangedSizeIsWarnedOf(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	notes := func(keys, output string, o source.Request) string {
		return strings.Join(d.BuildWith(oneDay+"week: {mon: {size: 6}}\n"+keys, output, o).Notes.Texts(), "\n")
	}
	const (
		sister = "editions: {sister: {width: 60mm}}\n"
		wordy  = sister + "style: {counts: true, labels: true}"
	)
	desk.WantNoText(t, notes(sister, "out", source.Request{}), "warning")
	desk.WantNoText(t, notes(wordy, "out.json", source.Request{}), "warning") // no panel is made
	onlySister := notes(wordy, "out", source.Request{Edition: "sister"})
	desk.WantText(t, onlySister, `in the edition "sister", the panel is now 60 ×`, "set height: ")
	desk.WantNoText(t, onlySister, "85 ×")
	all := notes(wordy, "out", source.Request{})
	desk.WantText(t, all, "the panel is now 85 ×")
	desk.WantNoText(t, all, "sister")
	desk.WantNoText(t, notes(wordy, "out", source.Request{}), "warning")
	desk.WantNoText(t, notes("width: 70mm\nheight: 130mm", "out", source.Request{}), "warning")
	desk.WantText(t, notes("", "out", source.Request{}), "set width: 70mm and height: ")
}
