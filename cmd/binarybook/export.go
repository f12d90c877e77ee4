package main

import (
	"github.com/spf13/pflag"

	"binarybook/books"
)

var exportCommand = &command{
	name: "export", arguments: "SPEC [options]",
	summary: "write a book's puzzles and answers as transparent pictures, listed in puzzles.csv",
	examples: `  binarybook export classic.yaml
  binarybook export classic.yaml -o pictures --format png`,
	setUp: func(flags *pflag.FlagSet) func([]string) error {
		var o books.Options
		flags.StringVarP(&o.Output, "output", "o", "", "write into this `FOLDER` (default: the spec's name)")
		format := flags.String("format", "svg", "the pictures' `FORMAT`: svg, png or pdf")
		flags.StringVar(&o.Edition, "edition", "", "take the look and the words of the edition of this `NAME`")
		sourceFlags(flags, &o)
		return func(args []string) error {
			ctx, stop := interruptible()
			defer stop()
			spec, err := load(ctx, "export", args)
			if err != nil {
				return err
			}
			status.begin("exporting")
			o.Progress = status.count
			return report(spec.Export(ctx, *format, o))
		}
	},
}
