package inputs

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/spec"
	"binarybook/layout"
)

// Fail reports a fault at a key.
func (in *Inputs) Fail(key, problem, hint string) {
	in.Report(diag.At(in.Spec.Place(key), problem, hint))
}

// Report adds faults or warnings.
func (in *Inputs) Report(problems ...*diag.Problem) { in.Problems = append(in.Problems, problems...) }

// FailInFile reports a fault in a file that a key names: at its line there if it has one, and else at the key.
func (in *Inputs) FailInFile(key string, err error) {
	if problem, ok := errors.AsType[*diag.Problem](err); !ok {
		in.Fail(key, err.Error(), "")
	} else if problem.Line > 0 {
		problem.Key = key
		in.Report(problem)
	} else {
		in.Fail(key, fmt.Sprintf("%s: %s", problem.File, problem.Message), problem.Hint)
	}
}

// TakeFaults reports layout's faults at their places in the spec. Layout saw only the sections given here.
func (in *Inputs) TakeFaults(faults []layout.Fault, sections []*spec.Section) {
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
		in.Report(&diag.Problem{Place: in.Spec.Place(f.Key), Message: f.Problem, Hint: f.Fix, Warning: f.Warning})
	}
}
