package studio

import (
	"cmp"

	"binarybook/books/spec"
)

// labelOf returns what the form calls a key.
func labelOf(key string) string { return cmp.Or(spec.Describe(key).Label, key) }
