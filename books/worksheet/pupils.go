package worksheet

import (
	"strconv"
	"unicode/utf8"

	"binarybook/books/inputs"
	"binarybook/books/spec"
	"binarybook/internal/problem"
	layout "binarybook/layout/worksheet"
)

// pupil is whoever gets a sheet.
type pupil struct {
	layout.Sheet        // without its code and puzzles
	known        string // the name by which the lock knows them
	place        problem.Place
	listedGroup  string   // as the class list has it
	cells        []string // of their row in the class list
	group        int      // an index into the usual groups
}

// readPupils returns the pupils or versions, in the order of their sheets.
func readPupils(in *inputs.Inputs) (class []pupil) {
	add := func(name, knownAs, group string, place problem.Place) {
		if n := utf8.RuneCountInString(name); n > spec.MostName {
			in.Report(problem.Fault("pupil-name-too-long", "count", n, "limit", spec.MostName).At(place))
		} else if bad := in.Style.Fonts.Check(name); bad != nil {
			in.Report(problem.Warning("name-unprintable", "problem", bad, "name", name).Advising(in.FontAdvice(name)).At(place))
		}
		class = append(class, pupil{Sheet: layout.Sheet{Pupil: name}, known: knownAs, place: place, listedGroup: group})
	}
	for i, name := range in.Spec.Worksheet.Pupils {
		add(name, name, "", in.Spec.Place("pupils."+strconv.Itoa(i)))
	}
	if path := in.Spec.Worksheet.PupilFile; path != "" && !in.Spec.Faulty("pupils") && !in.Spec.Faulty("columns") {
		list := readClassList(in)
		pupils, notes, err := list.Pupils, list.Notes, list.Err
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
			class[len(class)-1].cells = pupil.Cells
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
