package spec

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"binarybook/internal/problem"
	"binarybook/internal/spelling"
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
	if fault := r.Newspaper.Filename.check(); fault != nil {
		r.fail(v, fault)
	}
}

func (f Filename) check() *problem.Problem {
	for _, field := range inBraces.FindAllString(string(f), -1) {
		if !slices.Contains(filenameFields, field) {
			return problem.Fault("filename-unknown-field", "field", field).Advising(spelling.Advice(strings.ToLower(field), filenameFields))
		}
	}
	has := func(field string) bool { return strings.Contains(string(f), field) }
	wednesday := time.Date(2027, time.January, 6, 0, 0, 0, 0, time.UTC) // the longest weekday
	name := strings.ToLower(f.For(wednesday, 1))
	banned := strings.IndexFunc(name, func(c rune) bool { return unicode.IsControl(c) || strings.ContainsRune(`<>:"|?*`, c) })
	switch {
	case strings.ContainsAny(name, `/\`):
		return problem.Fault("filename-has-folder")
	case banned >= 0:
		return problem.Fault("filename-banned-character", "character", strconv.QuoteRune([]rune(name[banned:])[0]))
	case strings.HasPrefix(name, ".") || strings.HasSuffix(name, "."):
		return problem.Fault("filename-has-outer-dot")
	case slices.Contains([]string{".pdf", ".svg", ".png", ".html"}, path.Ext(name)):
		return problem.Fault("filename-has-extension", "extension", path.Ext(name))
	case windowsDevice.MatchString(name):
		return problem.Fault("filename-is-a-device", "name", name)
	case strings.HasPrefix(name, "proof-"):
		return problem.Fault("filename-is-a-proof")
	case len(f.For(wednesday, 1_000_000)) > mostFilenameBytes:
		return problem.Fault("filename-too-long", "limit", mostFilenameBytes)
	case has("{date}"), has("{number}"), has("{yyyy}") && has("{mm}") && has("{dd}"):
		return nil
	}
	return problem.Fault("filename-repeats", "pattern", string(f))
}
