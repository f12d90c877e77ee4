package worksheet_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

var codeShape = regexp.MustCompile(`^[A-Z]{2}\d[A-Z]$`)

// answersInKeys reads from the pixels of a build's keys which answers stand under which code.
func answersInKeys(t *testing.T, result output.Result) map[string][]string {
	answers := map[string][]string{}
	for _, path := range result.Files {
		if !strings.HasSuffix(path, "-key.pdf") {
			continue
		}
		for i, page := range paper.PagesOf(t, path) {
			grids := paper.GridsOn(paper.Render(t, path, i+1, 300), 300)
			slices.SortFunc(grids, func(a, b paper.Grid) int { return int(math.Round((a.Top-b.Top)/10)*1000 + a.Left - b.Left) })
			for _, g := range grids {
				var heading paper.Word
				for _, w := range page.Words {
					nearer := w.Left > heading.Left+1 || w.Left > heading.Left-1 && w.Top > heading.Top
					if codeShape.MatchString(w.Text) && w.Left < g.Left && w.Top < g.Top && nearer {
						heading = w
					}
				}
				answers[heading.Text] = append(answers[heading.Text], g.Pieces)
			}
		}
	}
	return answers
}

func answersOf(records []output.Record) map[string][]string {
	answers := map[string][]string{}
	for _, r := range records {
		answers[r.Code] = append(answers[r.Code], *r.Solution)
	}
	return answers
}

func wantInKeys(t *testing.T, d desk.Desk, spec string, built map[string][]string) {
	t.Helper()
	printed := answersInKeys(t, d.BuildWith(spec, "c.pdf", source.Request{}))
	for code, want := range built {
		if !slices.Equal(printed[code], want) {
			t.Errorf("the keys give %s the answers %q, want %q\n%s", code, printed[code], want, spec)
		}
	}
}

func TestEveryCodeEverBuiltIsInSomeKeyWithItsOwnAnswers(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			d, random := desk.New(t), rand.New(rand.NewPCG(seed, 26))
			names := []string{"Zoe", "Zoë", "Sam", "Sam", "sam", "Ana", "Mary Ann", "Maryann", "Ben", "Cy"}
			groups, sizes, language, sets := []string{"red", "blue"}, []int{6, 8}, "en", "2"
			class := [][2]string{{"Zoe", "red"}, {"Sam", "red"}, {"Ben", "blue"}, {"Sam", "blue"}}
			built, spec := map[string][]string{}, ""
			for step := range 12 {
				at, name, group := random.IntN(len(class)), names[random.IntN(len(names))], groups[random.IntN(2)]
				switch edit := random.IntN(7); {
				case step == 0:
				case edit == 0:
					class[at][0] = name
				case edit == 1:
					class = slices.Insert(class, at, [2]string{name, group})
				case edit == 2 && len(class) > 1:
					class = slices.Delete(class, at, at+1)
				case edit == 3:
					class[at][1] = group
				case edit == 4:
					sizes[at%2] = 4 + 2*random.IntN(3)
				case edit == 5:
					language = []string{"en", "de", "fr"}[random.IntN(3)]
				default:
					sets = []string{"2", "[Woche 2]", "[week 2, Week 3]"}[random.IntN(3)]
				}
				list := "Name,Group\n"
				for _, pupil := range class {
					list += pupil[0] + "," + pupil[1] + "\n"
				}
				d.Put("class.csv", list)
				spec = fmt.Sprintf("{kind: worksheet, seed: %d, pupils: class.csv, language: %s, sets: %s, "+
					"groups: {red: {sections: [{size: %d, count: 1}]}, blue: {sections: [{size: %d, count: 2}]}}}", seed, language, sets,
					sizes[0], sizes[1])
				for code, answers := range answersOf(d.Records(spec)) {
					if built[code] != nil && !slices.Equal(built[code], answers) {
						t.Fatalf("step %d gave %s to other puzzles", step, code)
					}
					built[code] = answers
				}
			}
			if len(built) <= len(answersOf(d.Records(spec))) {
				t.Error("the edits left no sheet behind, so they test nothing")
			}
			wantInKeys(t, d, spec, built)
		})
	}
}

// codesInOrder returns the code of each sheet of a class, which is written as in "Ana/red Sam/blue".
func codesInOrder(d desk.Desk, class string) (codes []string, result output.Result) {
	list := "Name,Group\n"
	for pupil := range strings.FieldsSeq(class) {
		name, group, _ := strings.Cut(pupil+"/red", "/")
		list += strings.ReplaceAll(name, "_", " ") + "," + strings.TrimSuffix(group, "/red") + "\n"
	}
	d.Put("class.csv", list)
	result = d.BuildWith("{kind: worksheet, seed: 1, pupils: class.csv, sections: [{size: 6, count: 1}], groups: {red: {}, blue: {}}}",
		"out.json", source.Request{})
	for _, r := range desk.ParseRecords(d, d.Get("out.json")) {
		codes = append(codes, r.Code)
	}
	return codes, result
}

func TestPupilsAreKnownAgainInAnEditedList(t *testing.T) {
	t.Parallel()
	const newcomer = -1
	for _, c := range []struct {
		lists string // one after another
		want  []int  // for each pupil of the last list, who they were in the first
		note  string
	}{
		{"Ana Zoe Mary_Ann → MARYANN Zoë Ana", []int{2, 1, 0}, ""},
		{"Zoe Zoë Ana → Ana Zoë", []int{2, 1}, ""},
		{"Ana Kate Ben → Ana Catherine Ben", []int{0, 1, 2}, `"Catherine" stands where another name stood`},
		{"Ana Ben → Ana_Diaz Ben_Wit", []int{0, 1}, `"Ana Diaz", "Ben Wit" stand where`},
		{"Ana Kate Ben → Ana Ben Dee", []int{0, 2, newcomer}, ""},
		{"Ana Kate Ben → Ana Dee/blue Ben", []int{0, newcomer, 2}, ""},
		{"Ana Kate Ben → Ana Cat Ben → Ana Cat Ben Kate", []int{0, 1, 2, newcomer}, ""},
		{"Ana Kate Ben → Ana Cat Ben → Ben Ana Kate", []int{2, 0, 1}, ""},
		{"Ana Kate Ben → Ana Ben → Kate Ana Ben", []int{1, 0, 2}, ""},
		{"Sam Ana Sam Ben → Ana Sam Ben", []int{1, 2, 3}, ""},
		{"Sam Ana Sam Ben → Ana Sam Ben → Sam Ana Sam Ben", []int{0, 1, 2, 3}, ""},
		{"Ana Sam Ben → Sam Ana Sam Ben", []int{newcomer, 0, 1, 2}, ""},
		{"Sam Sam/blue → Sam/blue", []int{1}, ""},
		{"Ana Sam Sam/blue → Sam/blue Sam Ana", []int{2, 1, 0}, ""},
		{"Ana Sam Sam → Ana Sam_B Sam", []int{0, 1, 2}, `"Sam B" stands`},
	} {
		d, lists := desk.New(t), strings.Split(c.lists, "→")
		first, _ := codesInOrder(d, lists[0])
		var got []int
		var notes string
		for _, list := range lists[1:] {
			codes, result := codesInOrder(d, list)
			got, notes = nil, strings.Join(result.Notes.Texts(), "\n")
			for _, code := range codes {
				got = append(got, slices.Index(first, code))
			}
		}
		if !slices.Equal(got, c.want) || !strings.Contains(notes, c.note) || c.note == "" && strings.Contains(notes, "stood") {
			t.Errorf("%s gives %v and %q, want %v and %q", c.lists, got, notes, c.want, c.note)
		}
	}
}

func TestARenamedGroupKeepsItsSharedPuzzles(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = "{kind: worksheet, same: true, sections: [{size: 6}], groups: {red: {pupils: [Ana, Ben]}, blue: {pupils: [Cy]}}}"
	before := answersOf(d.Records(spec))
	for range 2 {
		if after := answersOf(d.Records(strings.Replace(spec, "red", "lions", 1))); !maps.EqualFunc(before, after, slices.Equal) {
			t.Errorf("%v became %v", before, after)
		}
	}
}

func TestASetIsKnownByWhatIsPrinted(t *testing.T) {
	t.Parallel()
	const spec = "kind: worksheet\nseed: 1\nlanguage: de\nsections: [{size: 6, count: 1}]\n"
	for first, others := range map[string][]string{
		"sets: [Week 2]": {"sets: [Woche 2]", "set: SEMAINE 2", "set: week2", "sets: [Teil 2]\ntext: {week: 'Teil {number}'}"},
		"set: Herbst":    {"sets: [HERBST]"},
	} {
		d := desk.New(t)
		want := answersOf(d.Records(spec + first))
		for _, other := range others {
			for _, where := range []desk.Desk{d, desk.New(t)} {
				if got := answersOf(where.Records(spec + other)); !maps.EqualFunc(got, want, slices.Equal) {
					t.Errorf("%s gives %v, and %s gave %v", other, got, first, want)
				}
			}
		}
		if files := namesOf(d.BuildWith(spec+others[0], "c.pdf", source.Request{})); len(files) != 2 {
			t.Errorf("%s gives %q", others[0], files)
		}
	}
	if got := answersOf(desk.New(t).Records(spec + "sets: [Week 2, Woche 2]")); len(got) != 2 {
		t.Errorf("two sets that are both listed give %v", got)
	}
}

func TestOlderLocksKeepTheAnswersToTheirSheets(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"v2-worksheet", "clashing", "v2-edited-class"} {
		d, stem := desk.New(t), "../../testdata/locked/"+name
		d.Put("spec.lock", desk.ReadText(t, stem+".lock"))
		built := answersOf(desk.ParseRecords(t, desk.ReadText(t, stem+".json")))
		if name == "v2-edited-class" {
			maps.Copy(built, answersOf(desk.ParseRecords(t, desk.ReadText(t, stem+".earlier.json"))))
		}
		wantInKeys(t, d, "{kind: worksheet, set: Next, pupils: [Eve], sections: [{size: 6, count: 1}]}", built)
	}
}

func TestANameCorrectedInTheFirstBuildFromAnOlderLock(t *testing.T) {
	t.Parallel()
	for _, edits := range [][]string{{"Zoë", "Zoey"}, {"Ana", "Aña", "Ben", "Bén"}} {
		d, stem := desk.New(t), "../../testdata/locked/v2-worksheet"
		d.Put("spec.lock", desk.ReadText(t, stem+".lock"))
		got := answersOf(d.Records(strings.NewReplacer(edits...).Replace(desk.ReadText(t, stem+".yaml"))))
		if !maps.EqualFunc(got, answersOf(desk.ParseRecords(t, desk.ReadText(t, stem+".json"))), slices.Equal) {
			t.Errorf("%q changed the sheets", edits)
		}
	}
}

func TestASheetThatListsOtherPuzzlesIsDamage(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	const spec = "{kind: worksheet, sections: [{size: 6, count: 2}]}"
	d.Records(spec)
	lock := d.Get("spec.lock")
	for _, holds := range []string{"[2,1]", "[1,3]", "[0,1]", "[]"} {
		d.Put("spec.lock", strings.Replace(lock, "[1,2]", holds, 1))
		_, err := d.Try(spec, "out.json", source.Request{})
		desk.WantError(t, err, "the lock is damaged")
	}
}

func TestTheExampleIsNoPupilsAnswer(t *testing.T) {
	t.Parallel()
	const fresh = "{kind: worksheet, seed: d, versions: 30, sections: [{size: 4, count: 1}]}"
	exampleOn := func(d desk.Desk, spec string) (solution string) {
		for _, g := range paper.GridsOn(paper.Render(t, d.Build(spec, "c.pdf"), 1, 300), 300) {
			if len(g.Pieces) == len("0101/1010/0110/1001") && !strings.Contains(g.Pieces, ".") {
				solution = g.Pieces
			}
		}
		if solution == "" {
			t.Fatal("no example was found")
		}
		return solution
	}
	d := desk.New(t)
	example := exampleOn(d, fresh)
	for _, r := range d.Records(fresh) {
		if desk.Canonical(*r.Solution) == desk.Canonical(example) {
			t.Errorf("the example is the answer on sheet %s", r.Code)
		}
	}
	d.Put("own.txt", "."+example[1:]+"\n")
	if other := exampleOn(d, "{kind: worksheet, sections: [{from: own.txt}]}"); desk.Canonical(other) == desk.Canonical(example) {
		t.Error("the example is the answer to the teacher's own puzzle")
	}
}
