package worksheet

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"binarybook/books/cache"
	"binarybook/books/files"
	"binarybook/books/inputs"
	"binarybook/books/roster"
	"binarybook/books/spec"
	"binarybook/books/textfile"
	"binarybook/internal/problem"
	layout "binarybook/layout/worksheet"
)

// pupil is whoever gets a sheet.
type pupil struct {
	layout.Sheet        // without its code and puzzles
	known        string // the name by which the lock knows them
	place        problem.Place
	listedGroup  string // as the class list has it
	group        int    // an index into the plan's groups
}

// readPupils returns the pupils or versions, in the order of their sheets.
func readPupils(in *inputs.Inputs) (class []pupil) {
	add := func(name, knownAs, group string, place problem.Place) {
		if n := utf8.RuneCountInString(name); n > spec.MostName {
			in.Report(problem.Fault("pupil-name-too-long", "count", n, "limit", spec.MostName).At(place))
		} else if bad := in.Style.Fonts.Check(name); bad != nil {
			in.Report(problem.Warning("name-unprintable", "problem", bad, "name", name).Advising(in.FontAdvice(name)).At(place))
		} else if spec.Garbled(name) && place.File != in.Spec.Path {
			in.Report(problem.Warning("looks-garbled", "text", name).At(place))
		}
		class = append(class, pupil{Sheet: layout.Sheet{Pupil: name}, known: knownAs, place: place, listedGroup: group})
	}
	for i, name := range in.Spec.Worksheet.Pupils {
		add(name, name, "", in.Spec.Place("pupils."+strconv.Itoa(i)))
	}
	if path := in.Spec.Worksheet.PupilFile; path != "" && !in.Spec.Faulty("pupils") {
		pupils, notes, err := readClassList(in, path)
		for _, note := range notes {
			note.Key = "pupils"
		}
		in.Report(notes...)
		if err != nil {
			in.FailInFile("pupils", err)
		} else if len(pupils) > spec.MostPupils {
			in.Report(problem.Fault("too-many-names", "file", path, "count", len(pupils), "limit", spec.MostPupils).At(in.Spec.Place("pupils")))
			pupils = nil
		}
		for _, pupil := range pupils {
			add(spec.Clean(pupil.Name), spec.Clean(pupil.Known), spec.Clean(pupil.Group), problem.Place{File: path, Line: pupil.Line, Key: "pupils"})
		}
	}
	if in.Spec.Has("pupils") {
		return class
	}
	for _, g := range in.Spec.Worksheet.Groups {
		for i, name := range g.Pupils {
			add(name, name, "", in.Spec.Place(g.Key+".pupils."+strconv.Itoa(i)))
		}
	}
	if !in.Spec.Has("groups") {
		for i := range max(1, in.Spec.Worksheet.Versions) {
			class = append(class, pupil{Sheet: layout.Sheet{Version: i + 1}})
		}
	}
	return class
}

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
	if err != nil || !textfile.Guessed(data) {
		return pupils, notes, err
	}
	for _, p := range pupils {
		if spec.Garbled(p.Name) {
			return nil, nil, problem.Fault("name-misread", "name", p.Name).At(problem.Place{File: path, Line: p.Line})
		}
	}
	accented := slices.IndexFunc(pupils, func(p roster.Pupil) bool { return utf8.RuneCountInString(p.Name) < len(p.Name) })
	if accented >= 0 {
		note := problem.Warning("class-list-not-utf8", "name", pupils[accented].Name)
		notes = append(notes, note.At(problem.Place{File: path, Line: pupils[accented].Line}))
	}
	return pupils, notes, nil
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
