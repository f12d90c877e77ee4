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
	"strings"
	"syscall"

	"binarybook/internal/problem"
	"binarybook/internal/spelling"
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
	if len(args) == 0 {
		tell("binarybook: %v\n\n%s", problem.Misuse("no-command"), strings.TrimSpace(overview()))
		return wrongCall
	}
	err := dispatch(args)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		tell("interrupted; no file was changed")
		return interrupted
	case errors.Is(err, errReported):
		return faultyInput
	case problem.Is(err, problem.IsMisuse):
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
	switch args[0] {
	case "--version", "-v", "version":
		return show("binarybook " + versionName() + "\n")
	case "--help", "-h", "help":
		if len(args) == 1 || strings.HasPrefix(args[1], "-") {
			return show(overview())
		}
		args = []string{args[1], "--help"}
	}
	var names []string
	for _, c := range commands {
		if c.name == args[0] {
			return c.call(args[1:])
		}
		names = append(names, c.name)
	}
	misuse := problem.Misuse("unknown-command", "typed", args[0])
	if strings.HasSuffix(args[0], ".yaml") || strings.HasSuffix(args[0], ".yml") {
		misuse.Advice = problem.Phrase("build-this-spec", "path", args[0])
	} else if nearest := spelling.Nearest(strings.ToLower(args[0]), names); nearest != "" {
		misuse.Advice = problem.Phrase("did-you-mean", "word", nearest)
	}
	return misuse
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
