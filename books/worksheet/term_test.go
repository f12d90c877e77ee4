package worksheet_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

func namesOf(result output.Result) (names []string) {
	for _, path := range result.Files {
		names = append(names, filepath.Base(path))
	}
	return names
}

func TestEachSetHasItsOwnFiles(t *testing.T) {
	t.Parallel()
	const spec = head + "sections: [{size: 6}]\nsets: "
	for sets, want := range map[string]string{
		"2":                                  "week-1 week-2",
		`[a key, A, "../a", key, "?!", Één]`: "a-key a-2 a-3 key-2 set één",
	} {
		var files []string
		for name := range strings.FieldsSeq(want) {
			files = append(files, "c-"+name+".pdf", "c-"+name+"-key.pdf")
		}
		if got := namesOf(desk.New(t).BuildWith(spec+sets, "c.pdf", source.Request{})); !slices.Equal(got, files) {
			t.Errorf("%s gives %q", sets, got)
		}
	}
}

func TestSetsAreTheSameTogetherOrOneByOne(t *testing.T) {
	t.Parallel()
	const spec = head + "versions: 12\nsections: [{size: 4}, {size: 8, count: 1}]\n"
	d := desk.New(t)
	var weekly []output.Record
	for _, set := range []string{"Week 1", "Week 2", "Week 3"} {
		for _, r := range d.Records(spec + "set: " + set) {
			r.Set += set
			weekly = append(weekly, r)
		}
	}
	if !reflect.DeepEqual(desk.New(t).Records(spec+"sets: 3"), weekly) || !reflect.DeepEqual(d.Records(spec+"sets: 3"), weekly) {
		t.Error("the term differs from its weeks")
	}
}

func TestNoChildMeetsAPuzzleTwiceInATerm(t *testing.T) {
	t.Parallel()
	const spec = head + "versions: 31\nsections: [{size: 4, level: beginner, count: 2}]\n"
	d := desk.New(t)
	for _, week := range []int{7, 2, 10} {
		d.Records(fmt.Sprint(spec, "set: Week ", week))
	}
	byPupil := map[int][]output.Record{}
	for i, r := range d.Records(spec + "sets: 10") {
		byPupil[i/2%31] = append(byPupil[i/2%31], r)
	}
	for _, records := range byPupil {
		desk.WantNoRepeats(t, records)
	}
}

func TestPupilsShareWhenPuzzlesRunOut(t *testing.T) {
	t.Parallel()
	const spec = head + "versions: 30\nsections: [{size: 4, level: beginner, count: 3}]\n"
	d := desk.New(t)
	desk.WantText(t, describe(t, spec), "share")
	desk.WantNoText(t, describe(t, spec+"same: true"), "share")
	desk.WantNote(t, d.BuildWith(spec, "out.json", source.Request{}), "share")
	records := d.Records(spec)
	for sheet := range slices.Chunk(records, 3) {
		desk.WantNoRepeats(t, sheet)
	}
	if more := d.Records(strings.Replace(spec, "30", "33", 1)); len(records) != 90 || !reflect.DeepEqual(more[:90], records) {
		t.Error("more versions changed the earlier ones")
	}
	long := head + "sets: 8\nsections: [{size: 4, level: beginner, count: 15}]\n"
	desk.WantNote(t, d.BuildWith(long, "out.json", source.Request{}), "get one again")
	for sheet := range slices.Chunk(d.Records(long), 15) {
		desk.WantNoRepeats(t, sheet)
	}
}

func TestReprintingALostSheet(t *testing.T) {
	t.Parallel()
	d, spec := desk.New(t), classOf([]string{"Ana Diaz", "Key", "Ben"})
	d.Build(spec, "class.pdf")
	all, class, lock := sheetsOf(d.Records(spec)), d.Get("class.pdf"), d.Get("spec.lock")
	asked := source.Request{Pupils: []string{"ben", "KEY", "Ben"}}
	for output, want := range map[string]string{"class.pdf": "class-for-key-ben.pdf", "spec.pdf": "spec-for-key-ben.pdf", "x.pdf": "x.pdf"} {
		if r := d.BuildWith(spec, output, asked); !slices.Equal(namesOf(r), []string{want}) || r.Pages != 2 || r.Notes != nil {
			t.Errorf("%s gives %+v", output, r)
		}
	}
	d.BuildWith(spec, "lost.json", asked)
	lost := sheetsOf(desk.ParseRecords(t, d.Get("lost.json")))
	for owner, puzzles := range lost {
		if !slices.Equal(all[owner], puzzles) {
			t.Errorf("the sheet of %s has changed", owner)
		}
	}
	if len(lost) != 2 || d.Get("class.pdf") != class || d.Get("spec.lock") != lock {
		t.Errorf("%d sheets; or the class's file or the lock has changed", len(lost))
	}
	if got := namesOf(d.BuildWith(spec+"sets: 2", "y.pdf", asked)); !slices.Equal(got, []string{"y.pdf", "y-key.pdf"}) {
		t.Errorf("sheets that are in no key yet come as %q", got)
	}
	_, err := d.Try(spec, "x.pdf", source.Request{Pupils: []string{"Anna"}})
	desk.WantError(t, err, `no pupil "Anna"`, `did you mean "Ana Diaz"?`)
	_, err = d.Try("sections: [{size: 6}]", "x.pdf", asked)
	desk.WantError(t, err, "--pupil is for a worksheet")
}

func TestALostSheetIsFoundByAPartOfTheNameThatOnlyOnePupilHas(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = "{kind: worksheet, pupils: [Ana Diaz, Ana Novak, Ben de Wit, Cas, Cas Berg], sections: [{size: 6, count: 1}]}"
	for typed, want := range map[string]string{"ben": "Ben de Wit", "De Wit": "Ben de Wit", "Novak": "Ana Novak", "Cas": "Cas"} {
		d.BuildWith(spec, "lost.json", source.Request{Pupils: []string{typed}})
		if got := desk.ParseRecords(t, d.Get("lost.json")); len(got) != 1 || got[0].Pupil != want {
			t.Errorf("%q gave %+v, want the sheet of %s", typed, got, want)
		}
	}
	for typed, want := range map[string]string{"Ana": `"Ana Diaz" or "Ana Novak"`, "Nova": `no pupil "Nova"`, " ": "no pupil"} {
		_, err := d.Try(spec, "lost.json", source.Request{Pupils: []string{typed}})
		desk.WantError(t, err, want)
	}
}

func TestATermForAClassInThreeGroups(t *testing.T) {
	t.Parallel()
	d, list := desk.New(t), "Name,Group\n"
	for i := range 31 {
		list += fmt.Sprintf("Kim %c%c,%s\n", 'A'+i%26, 'a'+i/26, []string{"Red", "blue", "GREEN"}[i%3])
	}
	d.Put("class.csv", list)
	result := d.BuildWith(`{kind: worksheet, pupils: class.csv, class: 5b, sets: 10, per-sheet: 2, language: de, groups: {
		red: {sections: [{size: 4, level: beginner}]}, blue: {sections: [{size: 8, level: easy}]},
			green: {sections: [{size: 10, level: hard}]}}}`,
		"term.pdf", source.Request{})
	sheets, key := d.Path("term-week-10.pdf"), d.Path("term-week-10-key.pdf")
	if pages := len(paper.PagesOf(t, sheets)); len(result.Files) != 20 || pages != 16 {
		t.Errorf("%d files, and %d pages for 31 half sheets", len(result.Files), pages)
	}
	desk.WantText(t, paper.TextOf(t, sheets, 1, 1), "Kim Aa", "Kim Ba", "5b", "Woche 10")
	desk.WantNoText(t, paper.TextOf(t, sheets, 0, 0), "Schwer", "Leicht", "green")
	desk.WantText(t, paper.TextOf(t, key, 0, 0), "Kim Ba · blue · Leicht", "Kim Ca · green · Schwer", "Kim Eb")
}

func TestAChangeToSheetsOfTheLastBuildIsPointedOut(t *testing.T) {
	t.Parallel()
	term := func(red, blue, sets string) string {
		return head + fmt.Sprintf("groups: {red: {pupils: [%s], sections: [{size: 6}]}, blue: {pupils: [%s], sections: [{size: 8}]}}\n%s",
			red, blue, sets)
	}
	for spec, want := range map[string]string{
		term("Ana, Ben", "Cy", "sets: 3"):                "",
		term("Ana, Ben, Dee", "Cy", "sets: 4"):           "",
		term("Ana", "Ben, Cy", "sets: [Week 4, Week 5]"): "",
		term("Ana", "Ben, Cy", "set: Week 3"):            `the sheet of "Ben" in "Week 3",`,
		term("Ana", "Ben, Cy", "sets: 4"):                `the sheet of "Ben" in "Week 1" to "Week 3",`,
		term("Ana, Cy", "Ben", "sets: [Week 3, Week 4]"): `the sheets of 2 pupils in "Week 3",`,
		term("Ana, Ben", "Cy", "set: week3"):             "",
		term("Ana, Ben", "Cy", "sets: [WEEK 2]"):         "",
	} {
		d := desk.New(t)
		d.Build(term("Ana, Ben", "Cy", "sets: 3"), "c.json")
		notes := strings.Join(d.BuildWith(spec, "c.json", source.Request{}).Notes.Texts(), "\n")
		if !strings.Contains(notes, want) || want == "" && notes != "" {
			t.Errorf("%s\ngives %q, want %q", spec, notes, want)
		}
	}
}

func TestTheWeeksToComePrintAsInTheWholeTerm(t *testing.T) {
	t.Parallel()
	const spec = head + "language: de\nsections: [{size: 6}]\nsets: "
	d := desk.New(t)
	d.BuildWith(spec+"3", "term.pdf", source.Request{})
	d.BuildWith(spec+"[Week 3, Week 04]", "rest.pdf", source.Request{})
	if d.Get("term-week-3.pdf") != d.Get("rest-week-3.pdf") {
		t.Error("week 3 has changed")
	}
	desk.WantText(t, paper.TextOf(t, d.Path("rest-week-04.pdf"), 1, 1), "Week 04")
}

func TestMovingAPupilBackIsAChangeToo(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	for i, c := range []struct {
		size   int
		warned bool
	}{{6, false}, {8, true}, {8, false}, {6, true}, {6, false}, {8, true}} {
		notes := d.BuildWith(head+fmt.Sprintf("pupils: [Ana]\nsets: 2\nsections: [{size: %d}]", c.size), "c.json", source.Request{}).Notes
		if strings.Contains(strings.Join(notes.Texts(), ""), "have changed") != c.warned {
			t.Errorf("build %d gives %q", i+1, notes)
		}
	}
}
