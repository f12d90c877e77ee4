package worksheet_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/source"
	"binarybook/internal/problem"
	"binarybook/testdata/desk"
)

const head = "kind: worksheet\nseed: 1\n"

func grouped(red, blue string) string {
	return head + "groups:\n  Red: {sections: [{size: 6, level: beginner}], pupils: [" + red + "]}\n" +
		"  blue: {sections: [{size: 6, level: beginner, count: 1}, {size: 8, level: easy}], pupils: [" + blue + "]}\n"
}

func describe(t *testing.T, spec string) string {
	t.Helper()
	loaded, err := books.Load(t.Context(), files.Disk, nil, desk.New(t).Put("spec.yaml", spec))
	if err != nil {
		t.Fatal(err)
	}
	return loaded.Describe(problem.Terminal())
}

func TestMovingAPupilChangesNoOtherSheet(t *testing.T) {
	t.Parallel()
	const list = "pupils: [Ana, Ben, Cas, Dee]\n"
	d := desk.New(t)
	first := d.Records(grouped("ben, DEE", "Ana, Cas") + list)
	var order []string
	for _, r := range first {
		order = append(order, r.Pupil+" "+r.Group+r.Set)
	}
	if want := []string{"Ana blue", "Ben Red", "Cas blue", "Dee Red"}; len(first) != 10 || !slices.Equal(slices.Compact(order), want) {
		t.Errorf("the sheets are %q", order)
	}
	desk.WantNoRepeats(t, first)
	moved := sheetsOf(d.Records(grouped("Dee", "Ana, Ben, Cas") + list))
	for owner, puzzles := range sheetsOf(first) {
		if slices.Equal(moved[owner], puzzles) == strings.HasPrefix(owner, "Ben") {
			t.Errorf("%s had %q, and has %q", owner, puzzles, moved[owner])
		}
	}
	for _, spec := range []string{grouped("Dee, Ben", "Cas, Ana"), strings.Replace(grouped("Ben, Dee", "Ana, Cas"), "Red", "Owls", 1)} {
		if back := d.Records(spec); !reflect.DeepEqual(sheetsOf(back), sheetsOf(first)) {
			t.Errorf("%s has other sheets", spec)
		}
	}
	desk.WantNoText(t, strings.ToLower(d.Get("spec.lock")), "owls", "blue")
	desk.WantText(t, describe(t, grouped("Ben", "Ana, Cas")+"sets: 2"), "Group blue: 2 sheets", "8×8 easy", "Ben (Red)", "Set 2: Week 2")
}

func TestDividingAClassKeepsTheSheetsThatItCan(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Records(head + "pupils: [Ana, Ben]\nsections: [{size: 6, title: A}, {size: 6, title: B}]\n")
	const whole = head + "pupils: [Ana, Ben]\nsections: [{size: 6, title: B}]\n"
	before, after := d.Records(whole), d.Records(whole+"groups: {a: {pupils: [Ana]}, b: {pupils: [Ben], sections: [{size: 8}]}}")
	if after[0].Puzzle != before[0].Puzzle || after[0].Code != before[0].Code || after[2].Code == before[2].Code {
		t.Errorf("%+v became %+v", before, after)
	}
}

func TestFaultsInGroupsAndSets(t *testing.T) {
	t.Parallel()
	const plain = head + "sections: [{size: 6}]\n"
	for spec, want := range map[string][]string{
		grouped("Ana", "Ben") + "pupils: [Ana, Ben, Cas]":     {`"Cas" is in no group`, "Red, blue"},
		grouped("Ana", "Ben, ana"):                            {`is in two groups, "Red" and "blue"`},
		grouped("Anna", "Ben") + "pupils: [Ana, Ben]":         {`"Anna" is not on the class list`, `did you mean "Ana"?`},
		grouped("Ana", "Ben") + "versions: 3":                 {"cannot be put in groups"},
		head + "groups: {red: {pupils: [Ana]}}":               {`"red" has no sections`},
		head + "groups: {red: {sections: [{size: 6}]}}":       {"have no pupils"},
		plain + "groups: {red: {pupils: red.csv}}":            {"needs a list of names"},
		plain + "groups: {}":                                  {"no groups"},
		plain + "sets: [A, B, A]":                             {`"A" is listed twice`},
		plain + "sets: Autumn":                                {"a number, or a list"},
		plain + "sets: 2\nset: A":                             {"either set or sets"},
		plain + "sets: 100\nversions: 200":                    {"limit of 20000"},
		plain + "per-sheet: 3":                                {"1 to 2"},
		head + "versions: 2\nsections: {size: 4, count: 900}": {"could be found"},
	} {
		_, err := books.Load(t.Context(), files.Disk, nil, desk.New(t).Put("spec.yaml", spec))
		desk.WantError(t, err, want...)
	}
}

func TestAGroupCanHaveTheSamePuzzles(t *testing.T) {
	t.Parallel()
	d, puzzles := desk.New(t), map[string][]string{}
	d.Records(grouped("Ana", "Cas") + "same: true")
	for _, r := range d.Records(grouped("Ana, Ben", "Dee, Cas") + "same: true") {
		puzzles[r.Pupil] = append(puzzles[r.Pupil], r.Puzzle)
	}
	if !slices.Equal(puzzles["Ana"], puzzles["Ben"]) || !slices.Equal(puzzles["Cas"], puzzles["Dee"]) ||
		puzzles["Ana"][0] == puzzles["Cas"][0] {
		t.Errorf("got %q", puzzles)
	}
}

func TestReplacingANumberThatOnlyOneGroupHas(t *testing.T) {
	t.Parallel()
	d, spec := desk.New(t), grouped("Ana", "Ben")
	before := d.Records(spec)
	d.BuildWith(spec, "out.json", source.Request{Replace: []string{"3"}})
	for i, r := range d.Records(spec) {
		if (r.Puzzle != before[i].Puzzle) != (r.Number == 3) || (r.Code != before[i].Code) != (r.Pupil == "Ben") {
			t.Errorf("%+v was %+v", r, before[i])
		}
	}
	_, err := d.Try(spec, "out.json", source.Request{Replace: []string{"4"}})
	desk.WantError(t, err, `no puzzle "4"`, "1 to 3")
	_, err = d.Try(spec+"sets: 2", "out.json", source.Request{Replace: []string{"1"}})
	desk.WantError(t, err, "every set")
}
