package main

import (
	"context"
	"strings"

	"github.com/spf13/pflag"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/output"
	"binarybook/books/source"
)

var buildCommand = &command{
	name: "build", arguments: "SPEC [options]",
	summary: "make the book, worksheets or newspaper panels that a spec describes",
	examples: `  binarybook build classic.yaml
  binarybook build classic.yaml --watch
  binarybook build classic.yaml -o book.html
  binarybook build classic.yaml --replace 17
  binarybook build classic.yaml --edition letter
  binarybook build classroom.yaml --pupil Ana --pupil Ben
  binarybook build daily.yaml --from 2027-02-01 --to 2027-02-28
  binarybook build daily.yaml --renumber`,
	setUp: func(flags *pflag.FlagSet) func([]string) error {
		var o source.Request
		flags.StringVarP(&o.Output, "output", "o", "",
			"write to `OUT`: a .pdf, .svg, .png, .json or .html file, or a newspaper's folder (default: the spec's name)")
		flags.StringVar(&o.Edition, "edition", "", "write only the edition of this `NAME` (default: the main one and all editions)")
		sourceFlags(flags, &o)
		flags.StringSliceVar(&o.Replace, "replace", nil,
			"swap the puzzle with this `NUMBER` (in a newspaper, this date) for a new one; all others stay")
		flags.StringArrayVar(&o.Pupils, "pupil", nil,
			"reprint only the worksheet of the pupil with this `NAME`, in a file of its own; may be repeated")
		dateFlags(flags, &o)
		flags.StringVar(&o.RedoFrom, "redo-from", "", "replace a newspaper's locked puzzles from this `DATE` on")
		flags.BoolVar(&o.Renumber, "renumber", false,
			"accept a change in a newspaper's calendar: each day keeps its puzzle, and the numbers close up")
		watching := flags.Bool("watch", false, "build again whenever the spec or a file that it names changes, until Ctrl-C")
		return func(args []string) error {
			ctx, stop := interruptible()
			defer stop()
			if *watching {
				if err := checkWatchable(o); err != nil {
					return err
				}
				return watch(ctx, args[0], o)
			}
			spec, err := load(ctx, files.Disk, args[0])
			if err != nil {
				return err
			}
			return buildAndReport(ctx, spec, o)
		}
	},
}

const jobsHelp = "how many cores to use; the result is the same (default: all)"

func sourceFlags(flags *pflag.FlagSet, o *source.Request) {
	flags.StringVar(&o.Seed, "seed", "", "use this `TEXT` in place of the spec's seed, or \"random\"")
	flags.Var((*number)(&o.Jobs), "jobs", jobsHelp)
	flags.BoolVar(&o.NoLock, "no-lock", false, "neither read nor write the lock that keeps the puzzles for reprints")
}

func dateFlags(flags *pflag.FlagSet, o *source.Request) {
	flags.StringVar(&o.From, "from", "", "a newspaper's first `DATE`, as 2027-01-04")
	flags.StringVar(&o.To, "to", "", "a newspaper's last `DATE`")
}

func buildAndReport(ctx context.Context, spec *books.Publication, o source.Request) error {
	status.begin("building")
	o.Progress = status.count
	return report(spec.Build(ctx, o))
}

// report prints a result's notes and its one-line summary, unless there is an error to return instead.
func report(r output.Result, err error) error {
	status.end()
	if err != nil {
		return err
	}
	for _, note := range r.Notes {
		tell("%s", note)
	}
	made := counted(r.Puzzles, "puzzle")
	if r.Pages > 0 {
		made += ", " + counted(r.Pages, "page")
	}
	switch n := len(r.Files); {
	case n == 0:
	case n <= 2:
		tell("wrote %s: %s", strings.Join(r.Files, " and "), made)
	case n == 3: // a book, its cover and the picture of its front
		tell("wrote %s, %s and %s: %s", r.Files[0], r.Files[1], r.Files[2], made)
	default:
		tell("wrote %s and %d more files beside it: %s", r.Files[0], n-1, made)
	}
	return nil
}

var exportCommand = &command{
	name: "export", arguments: "SPEC [options]",
	summary: "write a book's puzzles and answers as transparent pictures, listed in puzzles.csv",
	examples: `  binarybook export classic.yaml
  binarybook export classic.yaml -o pictures --format png`,
	setUp: func(flags *pflag.FlagSet) func([]string) error {
		var o source.Request
		flags.StringVarP(&o.Output, "output", "o", "", "write into this `FOLDER` (default: the spec's name)")
		format := flags.String("format", "svg", "the pictures' `FORMAT`: svg, png or pdf")
		flags.StringVar(&o.Edition, "edition", "", "take the look and the words of the edition of this `NAME`")
		sourceFlags(flags, &o)
		return func(args []string) error {
			ctx, stop := interruptible()
			defer stop()
			spec, err := load(ctx, files.Disk, args[0])
			if err != nil {
				return err
			}
			status.begin("exporting")
			o.Progress = status.count
			return report(spec.Export(ctx, *format, o))
		}
	},
}
