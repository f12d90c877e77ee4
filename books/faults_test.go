package books_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"binarybook/books/files"
	"binarybook/books/puzzlefile"
	"binarybook/books/source"
	"binarybook/engine"
	"binarybook/testdata/desk"
)

func faultFile(name string) string { return filepath.Join("..", "testdata", "faults", name) }

func TestAwkwardPuzzleFiles(t *testing.T) {
	for name, want := range map[string][]string{
		"underline.txt":               {".0..11/..0..1/1100../01...0/00.1../.1..00"},
		"middot.txt":                  {".1.00./0.0.01/...11./00..1./1....0/1.10.0", "110.10/..11../.0.1../.1.00./.011../0.0..1"},
		"floats.csv":                  {"1....0/..0..0/....../1.1.../.11.1./1....."},
		"ones-and-twos.txt":           {"0...../...0../00..../....../..01../.1.1.1"},
		"runlength-with-solution.txt": {"0...../...0../00..../....../..01../.1.1.1"},
	} {
		var got []string
		for entry, err := range puzzlefile.Read(files.Disk, faultFile(name), nil, engine.ReadOptions{}) {
			if err != nil {
				t.Errorf("%s: %v", name, err)
			}
			got = append(got, entry.Givens.String())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: read %q", name, got)
		}
	}
}

func TestAwkwardTaskHasItsSolutionChecked(t *testing.T) {
	right := desk.ReadText(t, faultFile("runlength-with-solution.txt"))
	var faulty []bool
	wrong := strings.Replace(right, " 001", " 010", 1)
	for entry, err := range puzzlefile.Read(files.Disk, "tasks.txt", strings.NewReader(right+wrong), engine.ReadOptions{}) {
		fault := puzzlefile.Fault(entry, engine.Grade(entry.Givens, true))
		faulty = append(faulty, err != nil || fault != nil)
	}
	if !slices.Equal(faulty, []bool{false, true}) {
		t.Errorf("a right and a wrong solution: faulty is %v", faulty)
	}
}

func TestAwkwardClassLists(t *testing.T) {
	for name, want := range map[string]struct{ pupils, notes []string }{
		"gradebook.csv":      {[]string{"Alder, Ana", "Birch, Ben"}, []string{`"Points Possible" is not`, `"Student, Test" is not`}},
		"foreign-header.csv": {[]string{"Ana Alder", "Ben Birch"}, nil},
		"preferred.csv":      {[]string{"Bobby Smith", "Katherine Jones"}, nil},
		"parents.csv":        {[]string{"Ana", "Ben"}, nil},
		"formats.xlsx":       {[]string{"0007", "0012"}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			d := desk.New(t)
			d.Put(name, desk.ReadText(t, faultFile(name)))
			spec := strings.Replace(desk.ReadText(t, "classroom.yaml"), "versions: 4", "pupils: "+name, 1)
			result := d.BuildWith(spec, "out.json", source.Request{})
			var pupils []string
			for _, record := range desk.ParseRecords(t, d.Get("out.json")) {
				pupils = append(pupils, record.Pupil)
			}
			if pupils = slices.Compact(pupils); !slices.Equal(pupils, want.pupils) {
				t.Errorf("the pupils are %q", pupils)
			}
			for _, note := range want.notes {
				desk.WantNote(t, result, note)
			}
		})
	}
}

func TestClassListsWithMisreadNamesAreRefused(t *testing.T) {
	lists := map[string]string{
		"mixed.csv": "Zoë\nL\xe9a\n", "marked.csv": "\ufeffL\xe9a\n", "control.csv": "Ana\nB\x01en\n",
		"bare-utf-16.csv": "A\x00n\x00a\x00", "cut-utf-16.csv": "\xff\xfeA\x00n", "utf-32.csv": "\xff\xfe\x00\x00A\x00\x00\x00",
	}
	for _, name := range []string{"polish.csv", "cp1251.csv", "macroman.csv", "question-marks.csv"} {
		lists[name] = desk.ReadText(t, faultFile(name))
	}
	for name, list := range lists {
		d := desk.New(t)
		d.Put(name, list)
		spec := strings.Replace(desk.ReadText(t, "classroom.yaml"), "versions: 4", "pupils: "+name, 1)
		_, err := d.Try(spec, "out.json", source.Request{})
		desk.WantError(t, err, name+":", `"CSV UTF-8"`)
	}
}

func TestColumnsWithoutAHeaderAreNeverJoined(t *testing.T) {
	for _, name := range []string{"notes.csv", "groups.csv", "surname-comma.csv"} {
		d := desk.New(t)
		d.Put(name, desk.ReadText(t, faultFile(name)))
		_, err := d.Try("kind: worksheet\nsections: [{size: 6}]\npupils: "+name, "out.json", source.Request{})
		desk.WantError(t, err, name+":1:", "add a header", "columns: {name: A, surname: B}")
	}
}

func TestGroupsAreReadAsTheSpreadsheetShowsThem(t *testing.T) {
	d := desk.New(t)
	d.Put("class.xlsx", desk.ReadText(t, faultFile("formats.xlsx")))
	records := d.Records("kind: worksheet\npupils: class.xlsx\nsections: [{size: 6, count: 1}]\ngroups: {3/4: {}, 5/6: {}}")
	if len(records) != 2 || records[0].Group != "3/4" || records[1].Group != "5/6" {
		t.Errorf("got %+v", records)
	}
}

func TestAWesternClassListIsReadLikeACleanOne(t *testing.T) {
	told := func(list string) string {
		d := desk.New(t)
		d.Put("class.csv", list)
		result := d.BuildWith("kind: worksheet\nseed: 1\nsections: [{size: 6, count: 1}]\npupils: class.csv", "out.json", source.Request{})
		return fmt.Sprint(len(result.Notes), d.Get("out.json"))
	}
	if western, clean := told("Jos\xe9\n\x8aime\n"), told("José\nŠime\n"); western != clean {
		t.Errorf("got %s, want %s", western, clean)
	}
}
