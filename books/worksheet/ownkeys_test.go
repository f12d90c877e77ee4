package worksheet_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

const twoGroups = head + "sections: [{size: 6, count: 1}]\n" +
	"groups: {red: {pupils: [Ana, Ben], sections: [{size: 4, count: 1}]}, blue: {pupils: [Cas]}}\n"

func inSets(records []output.Record, names ...string) []output.Record {
	return slices.DeleteFunc(slices.Clone(records), func(r output.Record) bool { return !slices.Contains(names, r.Set) })
}

// shapes words each puzzle by its pupil, group and width, as in "Ana red 4".
func shapes(records []output.Record) string {
	var all []string
	for _, r := range records {
		all = append(all, strings.Join(strings.Fields(fmt.Sprint(r.Pupil, " ", r.Group, " ", strings.Index(r.Puzzle, "/"))), " "))
	}
	return strings.Join(all, ", ")
}

func TestASetsOwnKeysChangeNoOtherSet(t *testing.T) {
	t.Parallel()
	for _, top := range []string{twoGroups, twoGroups + "same: true\n"} {
		d := desk.New(t)
		printed := d.Records(top + "sets: [A, B, C]")
		for _, c := range [][2]string{
			{"title: Other", "Ana red 4, Ben red 4, Cas blue 6"},
			{"sections: [{size: 8, count: 1}]", "Ana red 8, Ben red 8, Cas blue 8"},
			{"groups: {Blue: {pupils: [Ben]}}", "Ana red 4, Ben blue 6, Cas blue 6"},
			{"sections: [{size: 8, count: 1}], groups: {red: {sections: [{size: 6, count: 1}]}}", "Ana red 6, Ben red 6, Cas blue 8"},
			{"groups: {gold: {pupils: [Ana], sections: [{size: 8, count: 1}]}}", "Ana gold 8, Ben red 4, Cas blue 6"},
			{"secret: x", "Ana red 4, Ben red 4, Cas blue 6"},
		} {
			got := d.Records(top + "sets: [A, {name: B, " + c[0] + "}, C]")
			if shapes(inSets(got, "B")) != c[1] || !reflect.DeepEqual(inSets(got, "A", "C"), inSets(printed, "A", "C")) {
				t.Errorf("with %s: %s", c[0], shapes(got))
			}
		}
		back := d.Records(top + "sets: [{name: C}, B, {name: A}]")
		if !reflect.DeepEqual(slices.Concat(back[6:], back[3:6], back[:3]), printed) {
			t.Errorf("taking the keys back gives %v, not %v", back, printed)
		}
	}
}

func TestRule3IsSettledForEachSet(t *testing.T) {
	t.Parallel()
	const signs, plain = "sections: [{size: 6, count: 1, signs: true}]", "sections: [{size: 6, count: 1}]"
	for usual, own := range map[string]string{signs: plain, plain: signs} {
		got := desk.New(t).Records(head + usual + "\nsets: [{name: A, " + own + "}, B]")
		alone := slices.Concat(desk.New(t).Records(head+own+"\nsets: [A]"), desk.New(t).Records(head+usual+"\nsets: [B]"))
		if !reflect.DeepEqual(got, alone) || got[0].Distinct == got[1].Distinct {
			t.Errorf("together %v, alone %v", got, alone)
		}
	}
}

func TestAClassDividedForOneSet(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	d.Put("class.csv", "Name,Group\nAna,red\nBen,blue\nCas,blue\n")
	const spec = head + "pupils: class.csv\nsame: true\nsets:\n- {name: A, sections: [{size: 4, count: 1}]}\n" +
		"- {name: B, sections: [{size: 6, count: 1}], groups: {red: {sections: [{size: 8, count: 1}]}, x: {pupils: [Cas]}}}"
	got := d.Records(spec)
	if want := "Ana 4, Ben 4, Cas 4, Ana red 8, Ben 6, Cas x 6"; shapes(got) != want {
		t.Fatalf("got %s", shapes(got))
	}
	if renamed := d.Records(strings.Replace(spec, "x:", "y:", 1)); renamed[5].Code != got[5].Code || renamed[5].Group != "y" {
		t.Errorf("renaming the group turns %v into %v", got[5], renamed[5])
	}
}

func TestASetThatIsChangedAfterPrinting(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const top = twoGroups + "title: Usual\nsets: "
	const own = "{name: A, title: Lesson, sections: [{size: 8, count: 2}], groups: {blue: {pupils: [Ben]}}}"
	first := d.Records(top + "[A, B]")
	d.Build(top+"["+own+", B]", "c.pdf")
	second := d.Records(top + "[" + own + ", B]")
	earlier := paper.TextOf(t, d.Path("c-earlier-key.pdf"), 0, 0)
	desk.WantText(t, earlier, "Usual", first[0].Code, first[2].Code)
	desk.WantNoText(t, earlier, "Lesson", first[3].Code)
	desk.WantText(t, paper.TextOf(t, d.Path("c-a.pdf"), 0, 0), "Lesson")
	desk.WantNoText(t, paper.TextOf(t, d.Path("c-b.pdf"), 0, 0), "Lesson")

	written := func(spec string, asked source.Request) []output.Record {
		return desk.ParseRecords(t, desk.ReadText(t, d.BuildWith(spec, "part.json", asked).Files[0]))
	}
	if got := shapes(written(top+"["+own+", B]", source.Request{Pupils: []string{"Ben"}})); got != "Ben blue 8, Ben blue 8, Ben red 4" {
		t.Errorf("Ben's sheets are %s", got)
	}
	d.BuildWith(top+"[B]", "past.pdf", source.Request{LeftOut: "A"})
	desk.WantText(t, paper.TextOf(t, d.Path("past-a.pdf"), 0, 0), second[0].Code, second[2].Code, second[4].Code)
	for i, r := range written(top+"["+own+"]", source.Request{Replace: []string{"2"}}) {
		if (r.Puzzle != second[i].Puzzle) != (r.Number == 2) {
			t.Errorf("%+v was %+v", r, second[i])
		}
	}
}

func TestASetsFaultsAreAtItsPlace(t *testing.T) {
	t.Parallel()
	const six = "sections: [{size: 6}]"
	for _, c := range [][]string{
		{"sets:\n- {name: A, " + six + "}\n- B", ":5:3", `the set "B" has no sections`},
		{six + "\nsets:\n- A\n- {title: B}", ":6:", "no name"},
		{six + "\nsets:\n- A\n- {name: A}", ":6:10", "twice"},
		{six + "\nsets:\n- A\n- {name: B, sections: []}", ":6:", `the set "B" has no sections`},
		{six + "\nsets:\n- A\n- {name: B, sections: [{size: 20, cell: 30mm}]}", ":6:"},
		{six + "\nsets:\n- A\n- {name: B, title: \"\U00013000\"}", ":6:20"},
		{six + "\nsets:\n- A\n- {name: B, secret: long}", ":6:21", "4 letters"},
		{six + "\nsecret: hi\nsets:\n- A\n- {name: B, sections: [{size: 6, count: 1}]}", ":4:9", `in the set "B"`},
		{six + "\nversions: 30\nsets:\n- A\n- {name: B, sections: [{size: 6, count: 700}]}", ":7:23", "30 sheets of 700"},
		{six + "\nversions: 30\nsets:\n- A\n- {name: B, sections: [{size: 6, count: 666}]}", "20040 puzzles of 2 sets"},
		{six + "\ngroups: {red: {pupils: [Ana]}}\nsets:\n- {name: B, groups: {redd: {" + six + "}}}", ":6:", `no group "redd"`, `"red"`},
		{six + "\npupils: [Ana]\nsets:\n- {name: B, groups: {a: {pupils: [Anna]}}}", ":6:35", "not on the class list"},
		{six + "\npupils: [Ana]\nsets:\n- {name: B, groups: {a: {pupils: [Ana]}, b: {pupils: [Ana]}}}", ":6:", "two groups"},
		{six + "\nsets:\n- {name: B, groups: {a: {pupils: [Ana]}}}", "no pupils"},
		{"pupils: [Ana, Ben]\nsets:\n- {name: B, groups: {a: {pupils: [Ana], " + six + "}}}", ":5:3", `"Ben" is in no group`},
		{"groups: {a: {pupils: [Ana]}}\nsets:\n- {name: A, " + six + "}\n- B", ":6:3", `for the group "a"`},
		{six + "\nsets:\n- {name: B, front: [intro]}", ":5:21", `no page "intro"`},
	} {
		_, err := desk.New(t).Try(head+c[0], "c.json", source.Request{})
		desk.WantError(t, err, c[1:]...)
	}
}

func TestASetsOwnNoteAndPages(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = head + "sections: [{size: 6, count: 1}]\n"
	before := d.Records(spec + "sets: [A, B]")
	const own = spec + "note: Go slowly\nfront: [a]\npages: {a: {text: Use a pencil}, b: {text: Ones and twos}}\n" +
		"sets: [A, {name: B, note: Count aloud, front: [], back: [b]}]"
	d.Build(own, "c.pdf")
	texts := map[string]string{
		"c-a.pdf": "Use a pencil", "c-a-key.pdf": "Go slowly", "c-b.pdf": "Ones and twos", "c-b-key.pdf": "Count aloud",
	}
	for file := range texts {
		got := paper.TextOf(t, d.Path(file), 0, 0)
		for home, text := range texts {
			if strings.Contains(got, text) != (home == file) {
				t.Errorf("%q belongs in %s alone, and %s says %q", text, home, file, got)
			}
		}
	}
	for i, r := range d.Records(own) {
		if r.Code != before[i].Code || r.Puzzle != before[i].Puzzle {
			t.Errorf("%+v was %+v", r, before[i])
		}
	}
}
