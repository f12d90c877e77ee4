package inputs

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"binarybook/books/diag"
	"binarybook/books/spec"
	"binarybook/internal/problem"
	"binarybook/layout/model"
)

// Fail reports a fault at a key.
func (in *Inputs) Fail(key, trouble, hint string) {
	in.Report(diag.At(in.Spec.Place(key), trouble, hint))
}

// Report adds faults or warnings.
func (in *Inputs) Report(problems ...*problem.Problem) {
	in.Problems = append(in.Problems, problems...)
}

// FailInFile reports a fault in a file that a key names: at its line there if it has one, and else at the key.
func (in *Inputs) FailInFile(key string, err error) {
	if trouble, ok := errors.AsType[*problem.Problem](err); !ok {
		in.Fail(key, err.Error(), "")
	} else if trouble.Line > 0 {
		trouble.Key = key
		in.Report(trouble)
	} else {
		in.Fail(key, fmt.Sprintf("%s: %s", trouble.File, diag.Message(trouble)), diag.Hint(trouble))
	}
}

// TakeFaults reports layout's faults at their places in the spec. Layout saw only the sections given here.
func (in *Inputs) TakeFaults(faults []model.Fault, sections []*spec.Section) {
	for _, f := range faults {
		if parts := strings.SplitN(f.Key, ".", 3); parts[0] == "sections" && len(parts) == 3 {
			index, _ := strconv.Atoi(parts[1])
			f.Key = sections[index].Key + "." + parts[2]
		}
		if f.Key == "page.printer" && len(sections) < len(in.Spec.Sections) { // the page count is not the real one
			continue
		}
		if f.Unprintable != "" {
			f.Fix = in.FontHint(f.Unprintable, f.Fix)
		}
		if f.Warning {
			in.Report(diag.Warning(in.Spec.Place(f.Key), f.Problem, f.Fix))
		} else {
			in.Fail(f.Key, f.Problem, f.Fix)
		}
	}
}
