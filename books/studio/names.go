package studio

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"unicode"

	"binarybook/books/diag"
	"binarybook/internal/problem"
)

// mostNameBytes leaves room, within the 255 that disks allow, for the endings of editions and sets.
const mostNameBytes = 120

var (
	unsafeInName  = regexp.MustCompile(`[<>:"/\\|?*\p{Cc}\x{202a}-\x{202e}\x{2066}-\x{2069}\x{fffd}]+`)
	windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)`)
	windowsDrive  = regexp.MustCompile(`^[A-Za-z]:`)
)

// safeName returns the nearest name that a file can have on any system.
func safeName(name string) string {
	name = unsafeInName.ReplaceAllString(name, "-")
	if windowsDevice.MatchString(strings.TrimLeft(name, ". ")) {
		name = "my-" + name
	}
	name = strings.ToValidUTF8(name[:min(len(name), mostNameBytes)], "")
	return cmp.Or(strings.TrimFunc(name, func(r rune) bool { return r == '.' || unicode.IsSpace(r) }), "project")
}

func (s *Studio) name(_ context.Context, r request) (answer, error) {
	return answer{Name: safeName(r.Name)}, nil
}

func checkName(name string) error {
	if safe := safeName(name); safe != name {
		return diag.At(problem.Place{}, fmt.Sprintf("a project cannot be named %q, since its files take that name", diag.Clip(name)),
			fmt.Sprintf("rename it, for example to %q", safe))
	}
	return nil
}

// checkPath refuses a file's name that would not stay inside the project's folder.
func checkPath(name string) error {
	if name == "." || !fs.ValidPath(name) || strings.ContainsAny(name, "\\\x00") || windowsDrive.MatchString(name) {
		return diag.At(problem.Place{}, fmt.Sprintf("the file name %q leads out of the project's folder, or cannot be used", diag.Clip(name)),
			"put the file in the project's own folder, under a plain name")
	}
	return nil
}
