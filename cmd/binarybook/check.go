package main

import (
	"context"

	"github.com/spf13/pflag"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/internal/problem"
)

var checkCommand = &command{
	name: "check", arguments: "SPEC [options]",
	summary: "show the plan of a spec and its editions, and run the printer's checks, writing nothing",
	examples: `  binarybook check classic.yaml
  binarybook check daily.yaml --from 2027-02-01 --to 2027-02-28`,
	setUp: func(flags *pflag.FlagSet) func([]string) error {
		var o books.Options
		dateFlags(flags, &o)
		return func(args []string) error {
			ctx := context.Background()
			spec, err := load(ctx, "check", args)
			if err != nil {
				return err
			}
			if err := spec.CheckLock(); err != nil {
				return err
			}
			plan, err := spec.DescribeRun(o.From, o.To)
			if err != nil {
				return err
			}
			return show(plan)
		}
	},
}

// load reads the one spec that a command is given, and prints its warnings.
func load(ctx context.Context, name string, args []string) (*books.Publication, error) {
	if err := checkOneSpec(name, args); err != nil {
		return nil, err
	}
	status.begin("checking")
	spec, err := books.Load(ctx, files.Disk, nil, args[0])
	if err != nil {
		return nil, err
	}
	tellWarnings(spec)
	return spec, nil
}

func checkOneSpec(name string, args []string) error {
	if len(args) != 1 {
		return problem.Misuse("not-one-spec", "command", name, "count", len(args))
	}
	return nil
}

func tellWarnings(spec *books.Publication) {
	for _, warning := range spec.Warnings().Texts() {
		tell("%s", warning)
	}
}
