package forms

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

var floatPattern = regexp.MustCompile(`^[012](?:[.,]0+)?(?:[eE]\+?0+)?$`)

// wholeNumbers rewrites a row as data tools save it, with 1.0 for 1 and NaN for an empty cell. Other lines stay as they are.
func wholeNumbers(text string) string {
	if !strings.Contains(text, ".0") && !strings.Contains(text, ",0") && !strings.ContainsAny(text, "nNeE") {
		return text
	}
	for _, separator := range []string{";", "\t", ",", " "} {
		if strings.Count(text, separator) < minSide-1 {
			continue
		}
		parts := strings.Split(text, separator)
		if separator == " " {
			parts = strings.Fields(text)
		}
		if len(parts) >= minSide && shorten(parts) {
			return strings.Join(parts, separator)
		}
	}
	return text
}

// shorten makes each field one character or none, and reports whether it could.
func shorten(parts []string) bool {
	for i, part := range parts {
		switch part = strings.Trim(part, " \""); {
		case utf8.RuneCountInString(part) <= 1:
		case strings.EqualFold(part, "nan"):
			parts[i] = "."
		case floatPattern.MatchString(part):
			parts[i] = part[:1]
		default:
			return false
		}
	}
	return true
}
