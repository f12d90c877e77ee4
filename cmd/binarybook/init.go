package main

import (
	"cmp"
	"strings"

	"github.com/spf13/pflag"

	"binarybook/books"
	"binarybook/internal/problem"
)

var initCommand = &command{
	name: "init", arguments: "[" + strings.Join(books.Examples(), "|") + "] [-o FILE]",
	summary:  "write a commented spec to start from, with a fresh seed",
	examples: "  binarybook init\n  binarybook init paperback -o volume-1.yaml",
	setUp: func(flags *pflag.FlagSet) func([]string) error {
		output := flags.StringP("output", "o", "", "the `FILE` to write; never overwritten (default: the example's name)")
		return func(args []string) error {
			if len(args) > 1 {
				return problem.Misuse("several-examples")
			}
			path, err := books.Init(cmp.Or(flags.Arg(0), "classic"), *output)
			if err == nil {
				tell("wrote %s; edit it if you like, then run: binarybook build %[1]s", path)
			}
			return err
		}
	},
}
