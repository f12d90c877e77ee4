package worksheet

import (
	"strings"
	"testing"

	"binarybook/books/cache"
	"binarybook/books/files"
	"binarybook/books/inputs"
	"binarybook/books/spec"
	layout "binarybook/layout/worksheet"
)

func TestTheGroupColumn(t *testing.T) {
	const text = "{kind: worksheet, pupils: c.csv, sections: [{size: 6}], groups: {Red Kites: , blue: {pupils: [Ben]}}}"
	for _, c := range []struct{ name, listed, group, fault string }{
		{"Ana", "RED kites", "Red Kites", ""},
		{"Ben", "", "blue", ""},
		{"Ben", "Blue", "blue", ""},
		{"Ben", "red kites", "", `"Ben" is in two groups`},
		{"Ben", "bleu", "", `"Ben" is in the group "bleu", which the spec does not have`},
		{"Ana", "", "", `"Ana" is in no group`},
	} {
		parsed, problems := spec.Parse(files.Disk, "x.yaml", text)
		in := inputs.New(files.Disk, new(cache.Store), parsed, problems)
		class := []pupil{{Sheet: layout.Sheet{Pupil: c.name}, listedGroup: c.listed}, {Sheet: layout.Sheet{Pupil: "Ben"}}}
		readGroups(in, class)
		if class[0].Group != c.group || (in.Problems.Err() == nil) != (c.fault == "") || !strings.Contains(in.Problems.Error(), c.fault) {
			t.Errorf("%+v gives the group %q and %v", c, class[0].Group, in.Problems)
		}
	}
}
