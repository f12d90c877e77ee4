package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"binarybook/books/files"
	"binarybook/books/output"
	"binarybook/books/puzzlefile"
	"binarybook/engine"
	"binarybook/internal/problem"
)

// finding is what grade, solve and explain learn of one puzzle. It is also their line of JSON.
type finding struct {
	output.Record
	File       string     `json:"file"`
	Line       int        `json:"line"`
	Techniques []string   `json:"techniques,omitzero"`
	Steps      []stepJSON `json:"steps,omitzero"`
	Problem    string     `json:"problem,omitempty"`
	Fix        string     `json:"fix,omitempty"`

	graded engine.Puzzle
	first  bool // no text has been printed yet
}

func (f *finding) place() string { return fmt.Sprintf("%s:%d", f.File, f.Line) }

func (f *finding) fault() string {
	return fmt.Sprintf("%s: %s\nhint: %s\n", f.place(), f.Problem, f.Fix)
}

// onPuzzles sets up a command that reads puzzle files. Study adds to each finding and returns it as text;
// a fault that it does not print itself goes to stderr.
func onPuzzles(study func(f *finding) (text string, saidFault bool)) func(*pflag.FlagSet) func([]string) error {
	return func(flags *pflag.FlagSet) func([]string) error {
		reading := puzzleFlags(flags)
		return func(names []string) error { return reading.run(names, study) }
	}
}

// puzzleRun is one run of grade, solve or explain over some puzzle files, with the flags that they share.
type puzzleRun struct {
	engine.ReadOptions
	asJSON bool
	flags  *pflag.FlagSet

	out     *bufio.Writer
	printed bool
	outcome error
}

func puzzleFlags(flags *pflag.FlagSet) *puzzleRun {
	s := &puzzleRun{flags: flags}
	flags.BoolVar(&s.asJSON, "json", false, "write one JSON object a line")
	distinctFlag(flags, &s.Distinct)
	flags.StringVar(&s.Symbols, "symbols", "", "the file's `CHARACTERS` for zero, one and empty, as in 01. (default: worked out)")
	flags.StringVar(&s.Form, "form", "", "the file's `FORM`: grid for a row a line, line for a puzzle a line (default: worked out)")
	return s
}

func (s *puzzleRun) run(names []string, study func(*finding) (string, bool)) error {
	if err := s.Check(); err != nil {
		return problem.Misuse("bad-reading-flag", "cause", err)
	}
	if len(names) == 0 {
		names = []string{"-"}
	}
	s.out = bufio.NewWriter(results())
	status.begin("solving")
	for _, name := range names {
		if err := s.file(name, study); err != nil {
			return err
		}
	}
	return cmp.Or(s.out.Flush(), s.outcome)
}

func (s *puzzleRun) complain(text string) {
	_ = s.out.Flush() // to keep the two streams in order; its error comes back from the next write
	status.say(text)
	s.outcome = errReported
}

// file returns an error only if the results cannot be written.
func (s *puzzleRun) file(name string, study func(*finding) (string, bool)) error {
	var input io.Reader
	if name == "-" {
		name, input = "stdin", os.Stdin
		if isTerminal(os.Stdin) {
			status.end() // it would run through what is typed
			tell("type or paste puzzles, then press Ctrl-D (on Windows, Ctrl-Z and Enter)")
		}
	}
	for entry, err := range puzzlefile.Read(files.Disk, name, input, s.ReadOptions) {
		if err != nil {
			s.complain(err.Error() + "\n")
			continue
		}
		if s.flags.Changed("distinct") {
			entry.Distinct = s.Distinct
		}
		graded := engine.Grade(entry.Givens, entry.Distinct)
		f := &finding{Record: output.NewRecord(graded), File: name, Line: entry.Line, graded: graded, first: !s.printed}
		if fault := puzzlefile.Fault(entry, graded); fault != nil {
			if graded.Level == engine.Ambiguous && entry.Givens.HasSigns() && !entry.Distinct && engine.Grade(entry.Givens, true).Sound() {
				fault = fault.Advising(problem.Phrase("sound-with-distinct-flag", "problem", fault))
			}
			f.Problem, f.Fix = problem.Terminal().Message(fault), problem.Terminal().Hint(fault)
			s.outcome = errReported
		}
		text, saidFault := study(f)
		if s.asJSON {
			err = json.NewEncoder(s.out).Encode(f)
		} else {
			_, err = s.out.WriteString(text)
		}
		if err != nil {
			return err
		}
		s.printed = s.printed || text != ""
		if f.Problem != "" && (s.asJSON || !saidFault) {
			s.complain(f.fault())
		}
	}
	return nil
}
