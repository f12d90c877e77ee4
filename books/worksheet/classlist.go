package worksheet

import (
	"slices"
	"unicode/utf8"

	"binarybook/books/cache"
	"binarybook/books/files"
	"binarybook/books/inputs"
	"binarybook/books/roster"
	"binarybook/books/spec"
	"binarybook/books/textfile"
	"binarybook/internal/problem"
)

// readClassList returns a file's pupils, and a warning for each guess that it took to read them.
func readClassList(in *inputs.Inputs, path string) ([]roster.Pupil, problem.List, error) {
	data, err := in.Bytes(path, roster.MostMB)
	if err != nil {
		return nil, nil, err
	}
	if roster.IsWorkbook(data) {
		return roster.ParseWorkbook(path, data)
	}
	text, err := textfile.Decode(path, data)
	if err != nil {
		return nil, nil, err
	}
	pupils, notes, err := roster.Parse(path, text)
	accented := slices.IndexFunc(pupils, func(p roster.Pupil) bool { return utf8.RuneCountInString(p.Name) < len(p.Name) })
	if accented >= 0 && textfile.Guessed(data) {
		note := problem.Warning("class-list-not-utf8", "name", pupils[accented].Name)
		notes = append(notes, note.At(problem.Place{File: path, Line: pupils[accented].Line}))
	}
	return pupils, notes, err
}

// ListedGroups returns the names in the Group column of a spec's class list, each once. A list that cannot be read has none.
func ListedGroups(system files.System, s *spec.Spec) (names []string) {
	if s.Worksheet == nil || s.Worksheet.PupilFile == "" {
		return nil
	}
	pupils, _, _ := readClassList(inputs.New(system, new(cache.Store), s, nil), s.Worksheet.PupilFile)
	seen := map[string]bool{"": true}
	for _, p := range pupils {
		if name := spec.Clean(p.Group); !seen[spec.Normal(name)] {
			names = append(names, name)
			seen[spec.Normal(name)] = true
		}
	}
	return names
}
