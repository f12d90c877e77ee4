package main

import (
	"context"

	"github.com/spf13/pflag"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/source"
	"binarybook/internal/problem"
)

var checkCommand = &command{
	name: "check", arguments: "SPEC [options]",
	summary: "show the plan of a spec and its editions, and run the printer's checks, writing nothing",
	examples: `  binarybook check classic.yaml
  binarybook check daily.yaml --from 2027-02-01 --to 2027-02-28`,
	setUp: func(flags *pflag.FlagSet) func([]string) error {
		var o source.Request
		dateFlags(flags, &o)
		return func(args []string) error {
			ctx, stop := interruptible()
			defer stop()
			spec, err := load(ctx, files.Disk, args[0])
			if err != nil {
				return err
			}
			notes, err := spec.Check(ctx, status.count)
			for _, note := range notes.Texts() {
				tell("%s", note)
			}
			if err != nil {
				return err
			}
			plan, err := spec.DescribeRun(problem.Terminal(), o.From, o.To)
			if err != nil {
				return err
			}
			return show(plan)
		}
	},
}

// load reads a spec, and prints its warnings.
func load(ctx context.Context, system files.System, path string) (*books.Publication, error) {
	status.begin("checking")
	spec, err := books.Load(ctx, system, nil, path)
	if err != nil {
		return nil, err
	}
	for _, warning := range spec.Warnings().Texts() {
		tell("%s", warning)
	}
	return spec, nil
}
