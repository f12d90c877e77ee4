// Package diag makes problems from finished sentences, for the code that has no codes yet.
package diag

import (
	"fmt"
	"strings"

	"binarybook/internal/problem"
	"binarybook/internal/spelling"
)

// At returns a fault.
func At(place problem.Place, message, hint string) *problem.Problem {
	return problem.Fault("unconverted", "message", message, "hint", hint).At(place)
}

// Warning returns a problem that does not stop a build.
func Warning(place problem.Place, message, hint string) *problem.Problem {
	return problem.Warning("unconverted", "message", message, "hint", hint).At(place)
}

// WrongOption returns a misuse.
func WrongOption(message, hint string) error {
	return problem.Misuse("unconverted", "message", message, "hint", hint)
}

// Note returns a note, or a warning if the text says so.
func Note(format string, args ...any) *problem.Problem {
	text, hint, _ := strings.Cut(fmt.Sprintf(format, args...), "\nhint: ")
	if file, message, warns := strings.Cut(text, "warning: "); warns {
		return Warning(problem.Place{File: strings.TrimSuffix(file, ": ")}, message, hint)
	}
	if lines := strings.Split(text, "\n  "); len(lines) > 1 {
		return problem.Note("unconverted-list", "message", lines[0], "items", lines[1:])
	}
	return problem.Note("unconverted", "message", text, "hint", hint)
}

// Message returns a problem's message.
func Message(p *problem.Problem) string { return problem.Terminal().Message(p) }

// Hint returns a problem's hint.
func Hint(p *problem.Problem) string { return problem.Terminal().Hint(p) }

// Choices returns the hint for a word that is none of the known ones.
func Choices(typed string, known []string) string { return Message(spelling.Advice(typed, known)) }

// Count words a number of things: "1 page", "2 pages".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Clip shortens the user's text for quoting in a message.
func Clip(text string) string {
	if letters := []rune(text); len(letters) > 50 {
		return string(letters[:50]) + "…"
	}
	return text
}
