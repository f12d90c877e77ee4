package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/spf13/pflag"

	"binarybook/engine"
)

// command is one thing that the program does.
type command struct {
	name, arguments, summary string
	examples                 string
	// setUp declares the flags, and returns what to do with the arguments once they are parsed.
	setUp func(flags *pflag.FlagSet) func(args []string) error
}

type usageError string

func (e usageError) Error() string { return string(e) }

func misuse(problem, hint string) error {
	return usageError(problem + "\nhint: " + hint)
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
		problem, _, _ := strings.Cut(err.Error(), ": strconv.")
		return misuse(problem, c.flagHint(flags, problem))
	}
	if *help {
		return show(fmt.Sprintf("Usage: binarybook %s %s\n\n%s%s.\n\nOptions:\n%s\nExamples:\n%s\n",
			c.name, c.arguments, strings.ToUpper(c.summary[:1]), c.summary[1:], flags.FlagUsagesWrapped(100), c.examples))
	}
	var empty error
	flags.Visit(func(f *pflag.Flag) {
		if f.Value.String() == "" || f.Value.String() == "[]" && f.Value.Type() == "stringSlice" {
			empty = misuse(fmt.Sprintf("--%s is empty", f.Name), "give it a value, or leave it out")
		} else if strings.HasPrefix(f.Value.String(), "--") {
			empty = misuse(fmt.Sprintf("--%s has no value", f.Name), "give it one before the next option")
		} else if f.Name == "jobs" && strings.IndexAny(f.Value.String(), "-0") == 0 {
			empty = misuse(fmt.Sprintf("--jobs cannot be %s", f.Value), "use 1 or more, or leave it out for all cores")
		}
	})
	if empty != nil {
		return empty
	}
	defer status.end()
	return act(flags.Args())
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
			return misuse(fmt.Sprintf("%s needs a plain hyphen", arg), "write -"+name)
		case flag == nil || arg == name || !strings.ContainsRune("-–—", []rune(arg)[0]):
		case !strings.HasPrefix(arg, "--"):
			return misuse(fmt.Sprintf("%s needs two plain hyphens", arg), "write --"+name)
		case flag.Value.Type() == "bool" && arg == "--"+name && i+1 < len(args) &&
			slices.Contains([]string{"true", "false", "yes", "no", "on", "off"}, strings.ToLower(args[i+1])):
			return misuse(fmt.Sprintf("%s takes its value after an equals sign", arg), fmt.Sprintf("write %s=false or %[1]s=true", arg))
		case arg == "--signs" && i+1 < len(args) && new(signCount).Set(args[i+1]) == nil:
			return misuse("--signs takes its value after an equals sign", "write --signs="+args[i+1])
		}
	}
	return nil
}

func (c *command) flagHint(flags *pflag.FlagSet, problem string) string {
	hint := "binarybook " + c.name + " --help lists the options"
	if typed, unknown := strings.CutPrefix(problem, "unknown flag: --"); unknown && len(typed) < 30 {
		flags.VisitAll(func(f *pflag.Flag) {
			if levenshtein.ComputeDistance(typed, f.Name) <= 2 {
				hint = "did you mean --" + f.Name + "?"
			}
		})
	}
	return hint
}

// number is a flag's whole number, always decimal: pflag's own reads 010 as 8.
type number int

func (n *number) String() string { return strconv.Itoa(int(*n)) }

func (*number) Type() string { return "N" }

func (n *number) Set(text string) error {
	v, err := strconv.Atoi(text)
	if err != nil {
		return errors.New("it must be a whole number")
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
		return errors.New("it must be true or false")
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
		return errors.New("it must be true, false or a number of signs")
	case bool(on):
		*n = engine.AnySigns
	default:
		*n = 0
	}
	return nil
}
