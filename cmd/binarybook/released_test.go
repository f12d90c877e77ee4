package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"binarybook/books"
)

var promiseMore = flag.Bool("promise", false, "add today's flags and JSON fields to testdata/released")

// wantAllOf fails if a line of a snapshot is not among today's facts. A snapshot only ever grows.
func wantAllOf(t *testing.T, snapshot string, facts []string) {
	t.Helper()
	path := filepath.Join("..", "..", "testdata", "released", snapshot)
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, fact := range promised {
		if !slices.Contains(facts, fact) {
			t.Errorf("released, and now lost: %s", fact)
		}
	}
	if *promiseMore {
		all := slices.Compact(slices.Sorted(slices.Values(append(promised, facts...))))
		if err := os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestNoFlagIsLost(t *testing.T) {
	facts := []string{fmt.Sprint("exit statuses ", faultyInput, wrongCall, interrupted)}
	for _, name := range books.Examples() {
		facts = append(facts, "init "+name)
	}
	for _, c := range commands {
		flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
		c.setUp(flags)
		flags.VisitAll(func(f *pflag.Flag) {
			facts = append(facts, fmt.Sprintf("%s --%s, default %q, alone %q", c.name, f.Name, f.DefValue, f.NoOptDefVal))
			if f.Shorthand != "" {
				facts = append(facts, fmt.Sprintf("%s -%s is --%s", c.name, f.Shorthand, f.Name))
			}
		})
	}
	wantAllOf(t, "flags.txt", facts)
}

// fieldsOf lists each path into a JSON value, with the type found there.
func fieldsOf(path string, value any) (fields []string) {
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			fields = append(fields, fieldsOf(path+"."+key, inner)...)
		}
	case []any:
		for _, inner := range value {
			fields = append(fields, fieldsOf(path+"[]", inner)...)
		}
	default:
		fields = append(fields, fmt.Sprintf("%s %T", path, value))
	}
	return fields
}

func TestNoJSONFieldIsLost(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"puzzles.txt":    "...1/.11./..0./0..1\n111./..../..../....\n",
		"book.yaml":      "sections: [{size: 6, count: 1}]",
		"worksheet.yaml": "{kind: worksheet, pupils: [Ana], sections: [{size: 6}]}",
		"newspaper.yaml": "{kind: newspaper, from: 2027-01-04, to: 2027-01-04}",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var facts []string
	for _, call := range []string{
		"generate --format json", "grade --json puzzles.txt", "solve --json puzzles.txt", "explain --json puzzles.txt",
		"build book.yaml -o out.json", "build worksheet.yaml -o out.json", "build newspaper.yaml -o out.json",
	} {
		cmd := exec.CommandContext(t.Context(), "binarybook", strings.Fields(call)...)
		cmd.Dir = dir
		output, _ := cmd.Output() // the faulty puzzle makes some of them fail, and that is a fact too
		facts = append(facts, fmt.Sprintf("%s: exits %d", call, cmd.ProcessState.ExitCode()))
		if strings.HasSuffix(call, "out.json") {
			output, _ = os.ReadFile(filepath.Join(dir, "out.json"))
		}
		for line := range strings.Lines(string(output)) {
			var value any
			if err := json.Unmarshal([]byte(line), &value); err != nil {
				t.Fatal(call, err)
			}
			facts = append(facts, fieldsOf(call+": ", value)...)
		}
	}
	wantAllOf(t, "json.txt", facts)
}
