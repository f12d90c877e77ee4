package books_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/naive"
	"binarybook/testdata/paper"
)

// decode solves each puzzle naively, and returns each sheet's letters by set and pupil. A puzzle without marks gives a dash.
func decode(t *testing.T, records []output.Record) map[string]string {
	t.Helper()
	words := map[string]string{}
	for _, r := range records {
		if r.Number == 0 { // an exercise
			continue
		}
		rows, total, letter := strings.Split(naive.Parse(r.Puzzle, r.Distinct).Solutions(1)[0], "/"), 0, "-"
		for i, mark := range r.Marks {
			row, col := int(mark[1]-'1'), int(mark[0]-'A')
			if strings.Split(r.Puzzle, "/")[row][col] != '.' || slices.Contains(r.Marks[:i], mark) {
				t.Errorf("%s: %s is no empty cell of its own", r.Puzzle, mark)
			}
			total += (16 >> i) * int(rows[row][col]-'0')
			letter = string(rune('A' + total - 1))
		}
		if r.Total != total || r.Letter != strings.Trim(letter, "-") {
			t.Errorf("%s: the record says %d and %q, and the marks make %d", r.Puzzle, r.Total, r.Letter, total)
		}
		words[r.Set+r.Pupil] += letter
	}
	return words
}

const smallClass = "kind: worksheet\nseed: s\npupils: [A, B, C, D]\n"

func TestEverySecretDecodes(t *testing.T) {
	t.Parallel()
	for spec, want := range map[string]string{
		"sections: [{size: 4, level: beginner, givens: 10, secret: 'Wow, a bad pow!'}]":                     "map[:WOWABADPOW]",
		"sections: [{size: 6, signs: true, secret: Grüße}, {size: 6, count: 1}, {size: 8, secret: ¡Cœur!}]": "map[:GRUSSE-COEUR]",
		"secret: Añ z\nsections: [{exercise: lines}, {from: own.txt}, {size: 6, count: 3}]":                 "map[:ANZ-]",
		smallClass + "secret: [cat, ox, bird]\nsections: [{size: 4, count: 2}, {size: 6, count: 2}]":        "map[A:CAT- B:OX-- C:BIRD D:CAT-]",
		smallClass + "sections: [{from: own.txt}, {size: 4, givens: 10, secret: [wo, a]}]":                  "map[A:-WO B:-A- C:-WO D:-A-]",

		smallClass + "same: true\nsets: [x, y]\nsecret: [a, b]\nsections: [{size: 6, count: 1}]": "map[xA:A xB:A xC:A xD:A yA:B yB:B yC:B yD:B]",
		smallClass + "sets: [x, y]\nsections: [{size: 6, secret: [a, b, c]}]":                    "map[xA:A xB:B xC:C xD:A yA:B yB:C yC:A yD:B]",
		"kind: worksheet\ngroups: {r: {pupils: [A, B], sections: [{size: 4, secret: [up, go]}]}, " +
			"g: {pupils: [C], sections: [{size: 6, signs: true, secret: yes}]}}": "map[A:UP B:GO C:YES]",
	} {
		d := desk.New(t)
		d.Put("own.txt", desk.New(t).Records("seed: own\nsections: [{size: 6, count: 1}]")[0].Puzzle)
		records := d.Records(spec)
		if got := fmt.Sprint(decode(t, records)); got != want {
			t.Errorf("%s\nspells %s, want %s", spec, got, want)
		}
		if !reflect.DeepEqual(d.Records(spec), records) {
			t.Errorf("%s\nis another from its lock", spec)
		}
	}
}

func TestBadSecretsAreRefused(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	for spec, want := range map[string]string{
		"sections: [{size: 6, secret: R2}]":                                "cannot hold",
		"sections: [{size: 6, secret: да}]":                                "д",
		"sections: [{size: 6, secret: '?!'}]":                              "no letter",
		"sections: [{size: 6, secret: hi, count: 3}]":                      "has 2 letters",
		"sections: [{size: 6, secret: [a, b]}]":                            "round a class",
		"secret: a\nsections: [{size: 6, secret: b}]":                      "one of its own",
		"secret: abc\nsections: [{exercise: lines}, {size: 6, count: 2}]":  "are 2 puzzles",
		smallClass + "secret: [a, abc]\nsections: [{size: 6}]":             "ABC",
		"sections: [{size: 4, level: beginner, givens: 12, secret: a}]":    "five empty cells",
		"sections: [{from: full.txt, secret: w}]":                          "to spell W",
		"secret: a\nsections: [{size: 6}]\neditions: {large: {secret: b}}": "edition",
	} {
		d.Put("full.txt", "0110/1001/0.../.100\n")
		_, err := d.Try(spec, "out.json", source.Request{})
		desk.WantError(t, err, want)
	}
}

func TestABookKeepsItsPuzzlesAndMarks(t *testing.T) {
	t.Parallel()
	d, book := desk.New(t), "seed: s\nsections: [{size: 6, count: 3}]\n"
	plain, spelt := d.Records(book), d.Records(book+"secret: owl")
	if !slices.Equal(desk.PuzzlesOf(plain), desk.PuzzlesOf(spelt)) {
		t.Error("a secret has changed the puzzles")
	}
	// Other cells with the same symbols, as another release might have chosen.
	was := spelt[0].Marks
	moved := []string{was[0], was[2], was[1], was[3], was[4]}
	d.Put("spec.lock", strings.Replace(d.Get("spec.lock"), strings.Join(was, `","`), strings.Join(moved, `","`), 1))
	d.BuildWith(book+"secret: owl", "out.json", source.Request{Replace: []string{"2"}})
	after := desk.ParseRecords(t, d.Get("out.json"))
	if !slices.Equal(after[0].Marks, moved) || after[1].Puzzle == spelt[1].Puzzle || decode(t, after)[""] != "OWL" {
		t.Errorf("after replacing puzzle 2: %+v", after)
	}
	d.Put("spec.lock", strings.Replace(d.Get("spec.lock"), `"total":15`, `"total":14`, 1))
	_, err := d.Try(book, "out.json", source.Request{})
	desk.WantError(t, err, "damaged")
}

func TestALockedPuzzleThatCannotSpellItsLetter(t *testing.T) {
	t.Parallel()
	const tight = "seed: s\nsections: [{size: 4, level: beginner, givens: 11, count: 2}]\n"
	d := desk.New(t)
	d.Records(tight + "secret: aa")
	_, err := d.Try(tight+"secret: aw", "out.json", source.Request{})
	desk.WantError(t, err, "--replace 2")
	d.BuildWith(tight+"secret: aw", "out.json", source.Request{Replace: []string{"2"}})
	if got := decode(t, d.Records(tight+"secret: aw"))[""]; got != "AW" {
		t.Errorf("the book spells %s", got)
	}

	d = desk.New(t)
	before := d.Records(tight + "kind: worksheet\nsecret: aa")
	desk.WantNote(t, d.BuildWith(tight+"kind: worksheet\nsecret: aw", "out.json", source.Request{}), "have been replaced")
	after := desk.ParseRecords(t, d.Get("out.json"))
	if decode(t, after)[""] != "AW" || after[0].Puzzle != before[0].Puzzle || after[0].Code == before[0].Code {
		t.Errorf("the sheet was %+v, and is %+v", before, after)
	}
}

func TestHandedOutSecretsStayTrue(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	class := func(pupils, rest string) string {
		return "kind: worksheet\nseed: s\npupils: [" + pupils + "]\nsections: [{size: 6, count: 3}]\n" + rest
	}
	const animals = "set: one\nsecret: [cat, dog, owl]"
	plain := d.Records(class("A, B, C, D", "set: one"))
	first := d.Records(class("A, B, C, D", animals))
	if first[0].Code == plain[0].Code || !slices.Equal(desk.PuzzlesOf(first), desk.PuzzlesOf(plain)) {
		t.Error("a secret must change a sheet's code, and not its puzzles")
	}
	want := map[string]string{"B": "DOG", "New": "CAT", "C": "OWL", "D": "CAT"}
	changed := d.Records(class("B, New, C, D", animals))
	if got := decode(t, changed); !maps.Equal(got, want) || changed[0].Code != first[3].Code {
		t.Errorf("after a change in the class: %v", got)
	}
	alone := d.BuildWith(class("B, New, C, D", animals), "again.json", source.Request{Pupils: []string{"B"}})
	if got := desk.ParseRecords(t, desk.ReadText(t, alone.Files[0])); !reflect.DeepEqual(got, changed[:3]) {
		t.Errorf("the reprint is %+v", got)
	}
	handedOut := d.BuildWith(class("B, New, C, D", animals), "then.pdf", source.Request{})
	leftOut := d.BuildWith(class("B, New, C, D", "set: two\nsecret: no"), "now.pdf", source.Request{LeftOut: "one"})
	for i, path := range leftOut.Files[:2] { // the sheets and their key
		if got, want := paper.TextOf(t, path, 1, 9), paper.TextOf(t, handedOut.Files[i], 1, 9); got != want {
			t.Errorf("the left-out set reads\n%s\nand was\n%s", got, want)
		}
	}
	if back := d.Records(class("A, B, C, D", "set: one")); !reflect.DeepEqual(back, plain) {
		t.Error("without the secret, the sheets are not as they were")
	}
	d.Build(class("A, B, C, D", "set: one\nsecret: yak"), "c.pdf")
	desk.WantText(t, paper.TextOf(t, d.Path("c-earlier-key.pdf"), 1, 9), first[0].Code, "CAT", "DOG", "OWL")
	desk.WantNoText(t, strings.ToUpper(paper.TextOf(t, d.Path("c.pdf"), 1, 9)), "YAK")
}
