package books_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/internal/problem"
	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

// drilled builds a spec as JSON, and parts its puzzles from its exercises.
func drilled(t *testing.T, d desk.Desk, spec string) (puzzles []output.Record, exercises []output.ExerciseRecord) {
	t.Helper()
	for line := range strings.Lines(desk.ReadText(t, d.Build(spec, "out.json"))) {
		var e output.ExerciseRecord
		if err := json.Unmarshal([]byte(line), &e); err != nil {
			t.Fatal(err)
		}
		if e.Exercise == "" {
			puzzles = append(puzzles, desk.ParseRecords(t, line)...)
		} else {
			exercises = append(exercises, e)
		}
	}
	return puzzles, exercises
}

func TestExercisesLeaveABooksPuzzlesAlone(t *testing.T) {
	const head = "seed: a\nfront: [title]\nback: [hints, answers, tracker]\nsections:\n- {size: 6, count: 2, points: 5}\n"
	const tail = "- {size: 8, count: 2}\n"
	const spec = head + "- {exercise: lines, count: 4, points: 1}\n- {exercise: mistakes, count: 2}\n- {exercise: blank}\n" + tail
	d := desk.New(t)
	puzzles, exercises := drilled(t, d, spec)
	without := desk.PuzzlesOf(desk.New(t).Records(head + tail))
	if !slices.Equal(desk.PuzzlesOf(puzzles), without) || puzzles[3].Number != 4 || len(exercises) != 7 {
		t.Fatalf("got %v and %v", puzzles, exercises)
	}
	if blank := exercises[6]; blank.Solution != nil || blank.AnswerPage != 0 || len(exercises[4].Wrong) != 3 {
		t.Errorf("got %v", exercises)
	}
	result := d.BuildWith(spec, "out.pdf", source.Request{})
	if result.Puzzles != 4 {
		t.Errorf("%d puzzles were counted", result.Puzzles)
	}
	for page, text := range map[int]string{
		1: "4 puzzles", puzzles[0].Page: "5 points", exercises[0].Page: "1 point each", exercises[0].AnswerPage: "Try a line",
		exercises[4].Page: "Spot the mistake", exercises[6].Page: "rub it out",
	} {
		desk.WantText(t, paper.TextOf(t, result.Files[0], page, page), text)
	}
	desk.WantNote(t, d.BuildWith(spec, "out.html", source.Request{}), "exercises are for paper")
}

// The lock is written out here, since its form is promised.
func TestLockedExercisesAreReprinted(t *testing.T) {
	const locked = `{"binarybook-lock":3,"puzzles":0,"facts":2,"seed":"a"}
{"fact":"section","seed":"a","recipe":"lines 6x1 needs=pair","section":1,"count":2,"order":1}
{"fact":"exercises","seed":"a","recipe":"lines 6x1 needs=pair","section":1,"exercises":[` +
		`{"exercise":"lines","puzzle":".11...","solution":"0110.."},{"exercise":"lines","puzzle":"...00.","solution":"..1001"}],` +
		`"checksum":"8278e46b91be07ab"}
`
	d := desk.New(t)
	d.Put("spec.lock", locked)
	_, got := drilled(t, d, "sections: [{exercise: lines, count: 3}]")
	if len(got) != 3 || got[0].Puzzle != ".11..." || *got[1].Solution != "..1001" {
		t.Errorf("got %v", got)
	}
	d.Put("spec.lock", strings.Replace(locked, "0110..", "01101.", 1))
	_, err := d.Try("sections: [{exercise: lines}]", "out.json", source.Request{})
	desk.WantError(t, err, "spec.lock:3")
}

func TestSheetsCodeCoversItsExercises(t *testing.T) {
	sheet := func(set, sections string) string {
		return "kind: worksheet\nseed: a\npupils: [Ana]\nsets: [" + set + "]\nsections: [" + sections + "]"
	}
	const lines, both = "{exercise: lines, count: 2}", "{exercise: lines, count: 2}, {size: 4, count: 1}, {exercise: mistakes, count: 1}"
	d := desk.New(t)
	_, alone := drilled(t, d, sheet("One", lines))
	_, longer := drilled(t, d, sheet("One", "{exercise: lines, count: 3}"))
	_, again := drilled(t, d, sheet("One", lines))
	if alone[0].Code == longer[0].Code || again[0].Code != alone[0].Code || longer[1].Puzzle != alone[1].Puzzle {
		t.Errorf("got %v, then %v, then %v", alone, longer, again)
	}
	handedOut := d.BuildWith(sheet("One", both), "out.svg", source.Request{}).Files
	d.Build(sheet("Two", lines), "out.pdf")
	desk.WantText(t, paper.TextOf(t, d.Path("out-earlier-key.pdf"), 1, 1), alone[0].Code, longer[0].Code)
	want := desk.ReadText(t, handedOut[0])
	past := d.BuildWith(sheet("Two", lines), "past.svg", source.Request{LeftOut: "One"}).Files
	if desk.ReadText(t, past[0]) != want {
		t.Error("the reprint of a set that is left out differs from what was handed out")
	}
}

func TestExercisesAloneInEveryFormat(t *testing.T) {
	const book = "cover: {}\nfront: [title, contents, rules, tips, example]\nback: [hints, answers, tracker]"
	for _, head := range []string{book, "kind: worksheet"} {
		for _, kind := range []string{"lines", "mistakes", "blank"} {
			d := desk.New(t)
			for _, name := range []string{"out.pdf", "out.html", "out.json"} {
				if r := d.BuildWith(head+"\nsections: [{exercise: "+kind+"}]", name, source.Request{}); r.Puzzles != 0 || d.Get(name) == "" {
					t.Errorf("%s, %s: %v", kind, name, r)
				}
			}
			loaded, err := books.Load(t.Context(), files.Disk, nil, d.Path("spec.yaml"))
			if err != nil {
				t.Fatal(err)
			}
			if view, err := loaded.View(t.Context(), source.Request{}, problem.Terminal()); err != nil || view.Documents[0].Puzzles != nil {
				t.Errorf("the preview of %s: %v", kind, err)
			}
		}
	}
}

func TestImpossibleExercisesAreRefused(t *testing.T) {
	for section, want := range map[string]string{
		"exercise: lines, needs: what-if":          "needs a whole grid",
		"exercise: lines, needs: runs, size: 6":    "size of 14",
		"exercise: lines, level: hard":             `has no "level"`,
		"exercise: lines, size: 6x8":               "write 6",
		"exercise: lines, count: 201":              "200 exercises",
		"exercise: lines, cell: 60mm":              "cells of 60.0 mm",
		"exercise: lines, per-page: 999":           "has room for",
		"exercise: mistakes, needs: runs":          "a way of solving",
		"exercise: mistakes, needs: pair, size: 4": "size of 6",
		"exercise: blank, needs: pair":             `has no "needs"`,
	} {
		_, err := desk.New(t).Try("sections: [{"+section+"}]", "out.pdf", source.Request{})
		desk.WantError(t, err, want)
	}
}
