package studio

import (
	"cmp"
	"slices"
	"strings"

	"binarybook/books/spec"
)

// described returns the description of a key such as "sections.2.size", or of the nearest thing that holds it.
func described(key string) (found spec.Key) {
	keys, steps := spec.TopKeys(), strings.Split(key, ".")
	for i := 0; i < len(steps); i++ {
		at := slices.IndexFunc(keys, func(k spec.Key) bool { return k.Name == steps[i] })
		if at < 0 {
			continue
		}
		found = keys[at]
		switch found.Type.Shape {
		case spec.Editions:
			i++ // the next step is a name of the user's
		case spec.Named, spec.Week:
			keys, i = found.Inner(), i+1
		default:
			keys = found.Inner()
		}
	}
	return found
}

// labelOf returns what the form calls a key.
func labelOf(key string) string { return cmp.Or(described(key).Label, key) }
