package spec

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"binarybook/books/diag"
)

// Filename is the pattern of a day's file names, without their extension.
type Filename string

// For returns the name of one day's files.
func (f Filename) For(date time.Time, number int) string {
	return strings.NewReplacer(
		"{yyyy}", date.Format("2006"), "{mm}", date.Format("01"), "{dd}", date.Format("02"), "{date}", date.Format(time.DateOnly),
		"{number}", strconv.Itoa(number), "{weekday}", date.Weekday().String(),
	).Replace(string(f))
}

const (
	mostFilename      = 100 // characters
	mostFilenameBytes = 230 // file systems take 255, with the suffix and the extension
)

var (
	filenameFields = []string{"{yyyy}", "{mm}", "{dd}", "{date}", "{number}", "{weekday}"}
	inBraces       = regexp.MustCompile(`\{[^{}]*\}|[{}]`)
	windowsDevice  = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)`)
)

func (r *reader) filename(v value) {
	r.Newspaper.Filename = Filename(r.text(v, mostFilename))
	if problem, fix := r.Newspaper.Filename.check(); problem != "" {
		r.fail(v, problem, fix)
	}
}

func (f Filename) check() (problem, fix string) {
	for _, field := range inBraces.FindAllString(string(f), -1) {
		if !slices.Contains(filenameFields, field) {
			return fmt.Sprintf("a file name cannot hold %s", diag.Clip(field)), diag.Choices(strings.ToLower(field), filenameFields)
		}
	}
	has := func(field string) bool { return strings.Contains(string(f), field) }
	wednesday := time.Date(2027, time.January, 6, 0, 0, 0, 0, time.UTC) // the longest weekday
	name := strings.ToLower(f.For(wednesday, 1))
	banned := strings.IndexFunc(name, func(c rune) bool { return unicode.IsControl(c) || strings.ContainsRune(`<>:"|?*`, c) })
	switch {
	case strings.ContainsAny(name, `/\`):
		return "a file name cannot lead to another folder", "remove the slashes, and name the folder with -o"
	case banned >= 0:
		return fmt.Sprintf("Windows allows no %q in a file name", []rune(name[banned:])[0]), "use - or _ in its place"
	case strings.HasPrefix(name, ".") || strings.HasSuffix(name, "."):
		return "a file name cannot start or end with a full stop", "remove it"
	case slices.Contains([]string{".pdf", ".svg", ".png", ".html"}, path.Ext(name)):
		return "the file name has an extension, and would get a second one", "remove " + path.Ext(name) + "; formats gives the extensions"
	case windowsDevice.MatchString(name):
		return fmt.Sprintf("Windows keeps the name %q for a device", diag.Clip(name)), "start it with another word"
	case strings.HasPrefix(name, "proof-"):
		return `names that start with "proof-" are those of the proofs`, "start it with another word"
	case len(f.For(wednesday, 1_000_000)) > mostFilenameBytes:
		return fmt.Sprintf("the file names would be longer than the limit of %d bytes", mostFilenameBytes), "shorten it"
	case has("{date}"), has("{number}"), has("{yyyy}") && has("{mm}") && has("{dd}"):
		return "", ""
	}
	return fmt.Sprintf("%q would give two days the same file name, in this run or a later one", diag.Clip(string(f))),
		"put in {date}, or {number}, or all of {yyyy}, {mm} and {dd}"
}
