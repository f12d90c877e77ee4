package main

import (
	"runtime/debug"

	"github.com/spf13/pflag"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/internal/problem"
)

var generateCommand = &command{
	name: "generate", arguments: "[options]",
	summary: "make puzzles without a spec, as text or as printable sheets",
	examples: `  binarybook generate --size 14 --level hard
  binarybook generate --size 8 --count 12 -o sheet.pdf
  binarybook generate --size 6 --signs
  binarybook generate --size 10x14 --count 1000 --format json -o puzzles.json`,
	setUp: func(flags *pflag.FlagSet) func([]string) error {
		b := books.Batch{Count: 1}
		flags.StringVar(&b.Size, "size", "10", "the `SIDE` of the grid, from 4 to 40, or width and height as in 10x14")
		flags.StringVar(&b.Level, "level", "", "the `LEVEL`: beginner, easy, medium, hard, expert or master (default: by size)")
		flags.Var((*number)(&b.Count), "count", "how many puzzles")
		flags.StringVar(&b.Givens, "givens", "", "at least this `AMOUNT` of givens, as in 14 or 40%")
		flags.StringVar(&b.Symmetry, "symmetry", "", "the givens' `PATTERN`: none, rotate or mirror")
		flags.StringVar(&b.Needs, "needs", "", "a `TECHNIQUE` that each puzzle must need, such as gap or twin")
		flags.VarPF((*signCount)(&b.Signs), "signs", "", "put = and × between some cells; --signs=8 gives exactly 8").NoOptDefVal = "true"
		distinctFlag(flags, &b.Distinct)
		flags.StringVar(&b.Seed, "seed", "", "any `TEXT`; the same one gives the same puzzles (default: random)")
		flags.Var((*number)(&b.Jobs), "jobs", jobsHelp)
		flags.StringVar(&b.Format, "format", "", "the text `FORMAT`: grid, line, json or unruly (default: grid)")
		output := flags.StringP("output", "o", "", "write to `FILE`; .pdf gives sheets with answers, .html a page to play on")
		return func(args []string) error {
			if len(args) > 0 {
				return problem.Misuse("generate-with-argument", "typed", args[0])
			}
			if b.Signs != 0 && !flags.Changed("distinct") {
				b.Distinct = false
			}
			debug.SetGCPercent(400) // it holds little, so the usual pace would spend a tenth of the time collecting
			ctx, stop := interruptible()
			defer stop()
			status.begin("generating")
			b.Progress = status.count
			if *output == "" || *output == "-" {
				return report(b.Write(ctx, results()))
			}
			return report(b.Save(ctx, files.Disk, *output))
		}
	},
}
