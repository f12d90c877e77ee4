package books

import (
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/internal/problem"
)

// Options adjust a build. The zero value is a plain one.
type Options = source.Request

// checkOptions refuses the options of another kind of spec.
func checkOptions(o Options, s *spec.Spec) error {
	if s.Newspaper == nil && o.From+o.To+o.RedoFrom != "" {
		return problem.Misuse("run-of-no-newspaper", "kind", s.Kind)
	}
	if s.Newspaper == nil && o.Renumber {
		return problem.Misuse("renumber-of-no-newspaper", "kind", s.Kind)
	}
	if s.Worksheet == nil && len(o.Pupils) > 0 {
		return problem.Misuse("pupil-of-no-worksheet", "kind", s.Kind)
	}
	return nil
}

// changesPuzzles reports whether the build is asked to change what the lock holds.
func changesPuzzles(o Options) bool {
	return o.Renumber || o.RedoFrom != "" || o.Replace != nil || o.ReplaceOne != ""
}
