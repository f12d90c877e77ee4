package spec

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	isbnLabel  = regexp.MustCompile(`(?i)^isbn(?:-1[03])?:? *`)
	isbnDigits = regexp.MustCompile(`^(?:97[89]\d{10}|\d{9}[\dx])$`)
)

func (r *reader) isbn(v value) {
	text := isbnLabel.ReplaceAllString(r.text(v, mostISBN), "")
	digits := strings.ReplaceAll(normal(text), "-", "")
	if text == "" {
		return
	}
	if !isbnDigits.MatchString(digits) {
		r.fail(v, fmt.Sprintf("%q is not an ISBN", text), "write its 13 digits, which start with 978 or 979; hyphens are allowed")
		return
	}
	sum, last := 0, len(digits)-1
	for i, digit := range digits[:last] {
		if last == 12 {
			sum += int(digit-'0') * (1 + 2*(i%2))
		} else {
			sum += int(digit-'0') * (i + 1)
		}
	}
	check := "0987654321"[sum%10]
	if last == 9 {
		check = "0123456789x"[sum%11]
	}
	if digits[last] != check {
		r.fail(v, fmt.Sprintf("the ISBN's check digit is %c, but its other digits call for %c", digits[last], check),
			"compare each digit with the number that you were given")
	}
	r.Book.ISBN = text
}

// isbnIdentity returns the digits that tell an ISBN from others, however it is written: the first twelve of its long form.
func isbnIdentity(isbn string) string {
	digits := strings.Map(func(c rune) rune {
		if c >= '0' && c <= '9' || c == 'x' || c == 'X' {
			return c
		}
		return -1
	}, isbn)
	if len(digits) == 10 {
		digits = "978" + digits
	}
	return digits[:min(12, len(digits))]
}
