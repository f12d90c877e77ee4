package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/internal/spelling"
)

// command is one thing that the program does.
type command struct {
	name, arguments, summary string
	examples                 string
	// setUp declares the flags, and returns what to do with the arguments once they are parsed.
	setUp func(flags *pflag.FlagSet) func(args []string) error
}

func (c *command) call(args []string) error {
	flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	flags.SortFlags, flags.Usage = false, func() {}
	act := c.setUp(flags)
	help := flags.BoolP("help", "h", false, "show this help")
	if err := checkSlips(flags, args); err != nil {
		return err
	}
	if err := flags.Parse(args); err != nil {
		return c.badFlag(flags, err)
	}
	if *help {
		return show(fmt.Sprintf("Usage: binarybook %s %s\n\n%s%s.\n\nOptions:\n%s\nExamples:\n%s\n",
			c.name, c.arguments, strings.ToUpper(c.summary[:1]), c.summary[1:], flags.FlagUsagesWrapped(100), c.examples))
	}
	if err := checkValues(flags); err != nil {
		return err
	}
	if strings.HasPrefix(c.arguments, "SPEC") && flags.NArg() != 1 {
		return problem.Misuse("not-one-spec", "command", c.name, "count", flags.NArg())
	}
	defer status.end()
	return act(flags.Args())
}

// checkValues refuses the values that pflag lets through, and that no one can have meant.
func checkValues(flags *pflag.FlagSet) (misuse error) {
	flags.Visit(func(f *pflag.Flag) {
		switch value := f.Value.String(); {
		case value == "" || value == "[]" && f.Value.Type() == "stringSlice":
			misuse = problem.Misuse("flag-empty", "flag", f.Name)
		case strings.HasPrefix(value, "--"):
			misuse = problem.Misuse("flag-without-value", "flag", f.Name)
		case f.Name == "jobs" && strings.IndexAny(value, "-0") == 0:
			misuse = problem.Misuse("too-few-jobs", "jobs", value)
		}
	})
	return misuse
}

// checkSlips catches the calls that pflag would silently read as something else.
func checkSlips(flags *pflag.FlagSet, args []string) error {
	for i, arg := range args {
		if arg == "--" {
			break
		}
		name, _, _ := strings.Cut(strings.TrimLeft(arg, "-–—"), "=")
		flag := flags.Lookup(name)
		switch {
		case len(name) == 1 && flags.ShorthandLookup(name) != nil && arg != name && arg[0] != '-':
			return problem.Misuse("flag-needs-hyphen", "typed", arg, "flag", name)
		case flag == nil || arg == name || !strings.ContainsRune("-–—", []rune(arg)[0]):
		case !strings.HasPrefix(arg, "--"):
			return problem.Misuse("flag-needs-hyphens", "typed", arg, "flag", name)
		case flag.Value.Type() == "bool" && arg == "--"+name && i+1 < len(args) &&
			slices.Contains([]string{"true", "false", "yes", "no", "on", "off"}, strings.ToLower(args[i+1])):
			return problem.Misuse("switch-needs-equals", "typed", arg)
		case arg == "--signs" && i+1 < len(args) && new(signCount).Set(args[i+1]) == nil:
			return problem.Misuse("signs-need-equals", "count", args[i+1])
		}
	}
	return nil
}

// badFlag returns the problem for an error of pflag's.
func (c *command) badFlag(flags *pflag.FlagSet, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		cause, ours := errors.AsType[*problem.Problem](err)
		if !ours { // pflag itself refuses only the value of a switch
			cause = problem.Phrase("flag-not-a-switch")
		}
		return problem.Misuse("bad-flag-value", "flag", invalid.GetFlag().Name, "typed", invalid.GetValue(), "cause", cause, "command", c.name)
	}
	misuse := problem.Misuse("bad-flag", "cause", err, "command", c.name)
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
		var names []string
		flags.VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		if nearest := spelling.Nearest(unknown.GetSpecifiedName(), names); nearest != "" {
			misuse.Advice = problem.Phrase("did-you-mean-flag", "flag", nearest)
		}
	}
	return misuse
}

// number is a flag's whole number, always decimal: pflag's own reads 010 as 8.
type number int

func (n *number) String() string { return strconv.Itoa(int(*n)) }

func (*number) Type() string { return "N" }

func (n *number) Set(text string) error {
	v, err := strconv.Atoi(text)
	if err != nil {
		return problem.Phrase("flag-not-a-number")
	}
	*n = number(v)
	return nil
}

// distinctFlag declares --distinct, which takes yes and no as a spec does.
func distinctFlag(flags *pflag.FlagSet, into *bool) {
	const usage = "rule 3, no two lines alike; turn it off with --distinct=false. With signs it is off unless you give this"
	*into = true
	flags.VarPF((*yesOrNo)(into), "distinct", "", usage).NoOptDefVal = "true"
}

type yesOrNo bool

func (v *yesOrNo) String() string { return strconv.FormatBool(bool(*v)) }

func (*yesOrNo) Type() string { return "bool" }

func (v *yesOrNo) Set(text string) error {
	on, err := strconv.ParseBool(strings.NewReplacer("yes", "1", "on", "1", "no", "0", "off", "0").Replace(strings.ToLower(text)))
	if err != nil {
		return problem.Phrase("flag-not-a-switch")
	}
	*v = yesOrNo(on)
	return nil
}

// signCount is the value of --signs: yes, no, or a number.
type signCount int

func (n *signCount) String() string {
	if *n == engine.AnySigns {
		return "true"
	}
	return strconv.Itoa(int(*n))
}

// Type keeps the help from showing a value after a space.
func (*signCount) Type() string { return "bool" }

func (n *signCount) Set(text string) error {
	var on yesOrNo
	switch count, err := strconv.ParseUint(text, 10, 31); {
	case err == nil:
		*n = signCount(count)
	case on.Set(text) != nil:
		return problem.Phrase("flag-not-signs")
	case bool(on):
		*n = engine.AnySigns
	default:
		*n = 0
	}
	return nil
}
