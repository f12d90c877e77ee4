package books

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/roster"
	"binarybook/books/internal/spec"
	"binarybook/books/internal/textfile"
	"binarybook/fonts"
	"binarybook/layout"
)

// readPupils returns a sheet for each pupil or version.
func (s *Spec) readPupils() (sheets []layout.Sheet) {
	add := func(name string, place diag.Place) {
		if bad, ok := errors.AsType[*fonts.Error](s.spec.Book.Style.Fonts.Check(name)); ok {
			s.problems = append(s.problems, diag.At(place, bad.Fix, "%s", bad.Problem))
		} else if n := utf8.RuneCountInString(name); n > spec.MostName {
			s.problems = append(s.problems, diag.At(place, "write one pupil a line", "the name has %d characters, and the limit is %d", n, spec.MostName))
		} else if spec.Garbled(name) && place.File != s.spec.Path {
			s.problems = append(s.problems, &diag.Problem{Place: place, Message: fmt.Sprintf("%q looks garbled", name), Hint: spec.GarbledHint, Warning: true})
		}
		sheets = append(sheets, layout.Sheet{Pupil: name})
	}
	for i, name := range s.spec.Pupils {
		add(name, s.spec.Place("pupils."+strconv.Itoa(i)))
	}
	if path := s.spec.PupilFile; path != "" && !s.spec.Faulty("pupils") {
		s.inputs = append(s.inputs, path)
		pupils, notes, err := readClassList(path)
		if s.problems = append(s.problems, notes...); err != nil {
			s.failInFile("pupils", err)
		} else if len(pupils) > spec.MostPupils {
			s.fail("pupils", "split the list", "%s has %d names, and the limit is %d", path, len(pupils), spec.MostPupils)
			pupils = nil
		}
		for _, pupil := range pupils {
			add(spec.Clean(pupil.Name), diag.Place{File: path, Line: pupil.Line})
		}
	}
	for version := 1; !s.spec.Has("pupils") && version <= max(1, s.spec.Versions); version++ {
		sheets = append(sheets, layout.Sheet{Version: version})
	}
	return sheets
}

// readClassList returns a file's pupils, and a warning for each guess that it took to read them.
func readClassList(path string) ([]roster.Pupil, diag.List, error) {
	data, err := textfile.Bytes(path, roster.MostMB)
	if err != nil {
		return nil, nil, err
	}
	text, err := textfile.Decode(path, data)
	if err != nil {
		return nil, nil, err
	}
	pupils, notes, err := roster.Parse(path, text)
	accented := slices.IndexFunc(pupils, func(p roster.Pupil) bool { return utf8.RuneCountInString(p.Name) < len(p.Name) })
	if accented >= 0 && textfile.Guessed(data) {
		note := diag.At(diag.Place{File: path, Line: pupils[accented].Line}, `if a name is wrong, save the list as "CSV UTF-8"`,
			"the file is not UTF-8, so its letters are taken for Western European ones, as in %q", diag.Clip(pupils[accented].Name))
		note.Warning, notes = true, append(notes, note)
	}
	return pupils, notes, err
}
