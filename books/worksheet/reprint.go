package worksheet

import (
	"maps"
	"slices"
	"strings"

	"binarybook/books/output"
	"binarybook/books/source"
	"binarybook/internal/problem"
	layout "binarybook/layout/worksheet"
)

// pupilsToReprint returns the indexes of those whom --pupil names, in order, or nil without it.
func (k *Plan) pupilsToReprint(asked source.Request) (wanted []int, err error) {
	switch {
	case len(asked.Pupils) == 0:
		return nil, nil
	case len(asked.Replace) > 0:
		return nil, problem.Misuse("pupil-with-replace")
	case k.class[0].Version > 0:
		return nil, problem.Misuse("pupil-of-versions")
	}
	for _, name := range asked.Pupils {
		found := pupilsNamed(k.class, name)
		if found == nil {
			found = onlyPupilCalled(k.class, name)
		}
		if found == nil {
			return nil, problem.Misuse("unknown-pupil", "name", name).Advising(suggestPupil(k.class, name))
		}
		wanted = append(wanted, found...)
	}
	return slices.Compact(slices.Sorted(slices.Values(wanted))), nil
}

// reprint returns some pupils' sheets of every set, as one document. They get a key only if the class's lacks one of them.
func (t *term) reprint(classes []layout.Class, wanted []int) (output.Contents, error) {
	var chosen layout.Class
	var names []string
	for _, i := range wanted {
		for _, class := range classes {
			addSheet(&chosen, class.Sheets[i], class.Plans[i])
		}
		names = append(names, t.class[i].Pupil)
	}
	item, err := t.itemOf(chosen, func(sheet int) set { return t.sets[sheet%len(t.sets)] })
	if err != nil {
		return output.Contents{}, err
	}
	if !slices.ContainsFunc(wanted, func(i int) bool { return t.recoded[i] }) {
		item.Documents = item.Documents[:1]
	}
	return output.Contents{
		Puzzles: len(item.Records), Pages: item.Documents[0].Pages.Pages(), Main: item,
		Extract: maps.Clone(t.files).take("for " + strings.Join(names, " ")),
	}, nil
}
