package studio

import (
	"cmp"
	"context"
	"io/fs"
	"regexp"
	"strings"
	"unicode"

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
		return problem.Fault("project-name-unsafe", "name", name, "safe", safe)
	}
	return nil
}

// checkPath refuses a file's name that would not stay inside the project's folder.
func checkPath(name string) error {
	if name == "." || !fs.ValidPath(name) || strings.ContainsAny(name, "\\\x00") || windowsDrive.MatchString(name) {
		return problem.Fault("file-name-unsafe", "name", name)
	}
	return nil
}
