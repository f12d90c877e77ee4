package spec

import (
	"regexp"
	"strings"

	"binarybook/internal/problem"
)

var (
	isbnLabel  = regexp.MustCompile(`(?i)^isbn(?:-1[03])?:? *`)
	isbnDigits = regexp.MustCompile(`^(?:97[89]\d{10}|\d{9}[\dx])$`)
)

func (r *reader) isbn(v value) {
	text := isbnLabel.ReplaceAllString(r.text(v, mostISBN), "")
	if text == "" {
		return
	}
	digits := digitsOfISBN(text)
	if !isbnDigits.MatchString(digits) {
		r.fail(v, problem.Fault("not-an-isbn", "text", text))
		return
	}
	last := len(digits) - 1
	if right := checkDigit(digits[:last]); digits[last] != right {
		r.fail(v, problem.Fault("isbn-check-digit", "typed", digits[last:], "right", string(right)))
	}
	r.Book.ISBN = text
}

func digitsOfISBN(isbn string) string { return strings.ReplaceAll(Normal(isbn), "-", "") }

// checkDigit returns what follows the first twelve digits of an ISBN, or the first nine of an old one.
func checkDigit(digits string) byte {
	alternating, rising := 0, 0
	for i, digit := range digits {
		alternating += int(digit-'0') * (1 + 2*(i%2))
		rising += int(digit-'0') * (i + 1)
	}
	if len(digits) == 9 {
		return "0123456789x"[rising%11]
	}
	return "0987654321"[alternating%10]
}

// isbnIdentity returns the digits that tell an ISBN from others, however it is written: the first twelve of its long form.
func isbnIdentity(isbn string) string {
	digits := digitsOfISBN(isbn)
	if len(digits) == 10 {
		digits = "978" + digits
	}
	return digits[:min(12, len(digits))]
}
