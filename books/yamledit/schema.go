package yamledit

import (
	"slices"

	"binarybook/books/spec"
)

// schema is what the key table says of a value. It is zero for an unknown key.
type schema struct{ spec.Type }

func topSchema() schema { return mappingOf(spec.TopKeys()) }

func mappingOf(keys []spec.Key) schema { return schema{spec.Type{Shape: spec.Mapping, Keys: keys}} }

// hasOwnNames reports whether the user names the keys.
func (t schema) hasOwnNames() bool { return t.Shape == spec.Named || t.Shape == spec.Editions }

// holdsThings reports whether each key stands for a thing, which is still there when nothing is said about it.
func (t schema) holdsThings() bool { return t.hasOwnNames() || t.Shape == spec.Week }

func (t schema) takesList() bool {
	return t.Shape == spec.List || slices.Contains(t.Or, spec.List) || slices.Contains(t.Or, spec.Pair)
}

func (t schema) spelling(typed string) string {
	if t.hasOwnNames() {
		return typed
	}
	return t.Canonical(typed)
}

func (t schema) item() schema {
	if t.Item == nil {
		return schema{}
	}
	return schema{*t.Item}
}

func (t schema) member(name string) schema {
	switch rank := t.rank(name); {
	case t.Shape == spec.Editions:
		return topSchema()
	case t.holdsThings():
		return mappingOf(t.Keys)
	case t.Shape == spec.Mapping && rank >= 0:
		return schema{t.Keys[rank].Type}
	}
	return schema{}
}

// rank is a key's place in the table, or -1.
func (t schema) rank(name string) int {
	name = t.Canonical(name)
	switch t.Shape {
	case spec.Week:
		return slices.Index(t.Choices, name)
	case spec.Mapping:
		return slices.IndexFunc(t.Keys, func(k spec.Key) bool { return k.Name == name })
	}
	return -1
}
