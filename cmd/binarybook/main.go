// Binarybook turns a short YAML spec into a print-ready book of Binary puzzles.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"binarybook/internal/problem"

	"github.com/agnivade/levenshtein"
)

// version is set by the release script.
var version string

// The exit statuses.
const (
	faultyInput = 1
	wrongCall   = 2
	interrupted = 130
)

// errReported ends a command whose faults have been printed already.
var errReported = errors.New("reported")

var commands = []*command{
	initCommand, checkCommand, buildCommand, exportCommand, generateCommand, gradeCommand, solveCommand, explainCommand,
}

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	err := dispatch(args)
	_, usage := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		tell("interrupted; no file was changed")
		return interrupted
	case errors.Is(err, errReported):
		return faultyInput
	case usage, problem.Is(err, problem.IsMisuse):
		tell("binarybook: %v", err)
		return wrongCall
	}
	tell("%v", err)
	return faultyInput
}

// tell prints a line for the user, apart from the results.
func tell(format string, args ...any) { status.say(fmt.Sprintf(format+"\n", args...)) }

func show(text string) error {
	_, err := io.WriteString(results(), text)
	return err
}

func dispatch(args []string) error {
	if len(args) == 0 {
		return usageError("a command is needed\n\n" + strings.TrimSpace(overview()))
	}
	switch args[0] {
	case "--version", "-v", "version":
		return show("binarybook " + versionName() + "\n")
	case "--help", "-h", "help":
		if len(args) == 1 || strings.HasPrefix(args[1], "-") {
			return show(overview())
		}
		args = []string{args[1], "--help"}
	}
	if at := slices.IndexFunc(commands, func(c *command) bool { return c.name == args[0] }); at >= 0 {
		return commands[at].call(args[1:])
	}
	hint := "binarybook --help lists the commands"
	for _, c := range commands {
		if len(args[0]) < 20 && levenshtein.ComputeDistance(strings.ToLower(args[0]), c.name) <= 2 {
			hint = fmt.Sprintf("did you mean %q?", c.name)
		}
	}
	if strings.HasSuffix(args[0], ".yaml") || strings.HasSuffix(args[0], ".yml") {
		hint = "to make its book: binarybook build " + args[0]
	}
	return misuse(fmt.Sprintf("unknown command %q", args[0]), hint)
}

// interruptible returns a context that Ctrl-C cancels, so that half-written files are cleared away.
// A second Ctrl-C ends the program at once.
func interruptible() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func overview() string {
	text := "binarybook makes print-ready books of Binary puzzles from a short YAML spec.\n\nUsage: binarybook COMMAND " +
		"[options]\n\nCommands:\n"
	for _, c := range commands {
		text += fmt.Sprintf("  %-9s %s\n", c.name, c.summary)
	}
	return text + `
Examples:
  binarybook init                  write classic.yaml, a spec to start from
  binarybook build classic.yaml    make classic.pdf
  binarybook generate --size 10 --count 4 -o sheet.pdf
  binarybook explain my-puzzle.txt

binarybook COMMAND --help shows a command's options; binarybook --version shows the version.
`
}

func versionName() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "v0.0.0-dev"
}
