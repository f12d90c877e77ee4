package worksheet

import (
	"binarybook/books/cache"
	"binarybook/books/files"
	"binarybook/books/inputs"
	"binarybook/books/roster"
	"binarybook/books/spec"
)

func readClassList(in *inputs.Inputs) *roster.Reading {
	w := in.Spec.Worksheet
	data, err := in.Bytes(w.PupilFile, roster.MostMB)
	if err != nil {
		return &roster.Reading{Err: err}
	}
	return roster.Read(w.PupilFile, data, roster.Request{Columns: w.Columns, FirstRow: w.FirstRow, Grouped: in.Spec.HasGroups()})
}

// ClassList is what the studio shows of a spec's class list.
type ClassList struct {
	Groups []string // the names in its Group column, each once
	Top    *roster.Top
}

// Listed reads a spec's class list as far as it can.
func Listed(system files.System, s *spec.Spec) ClassList {
	if s.Worksheet == nil || s.Worksheet.PupilFile == "" {
		return ClassList{}
	}
	reading := readClassList(inputs.New(system, new(cache.Store), s, nil))
	list, seen := ClassList{Top: reading.Top}, map[string]bool{"": true}
	for _, p := range reading.Pupils {
		if name := spec.Clean(p.Group); !seen[spec.Normal(name)] {
			list.Groups = append(list.Groups, name)
			seen[spec.Normal(name)] = true
		}
	}
	return list
}
