package inputs

import (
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

// Add reports a fault or a warning at a key.
func (in *Inputs) Add(key string, p *problem.Problem) { in.Report(p.At(in.Spec.Place(key))) }

// Report adds faults or warnings.
func (in *Inputs) Report(problems ...*problem.Problem) {
	in.Problems = append(in.Problems, problems...)
}

// FailInFile reports a fault in a file that a key names: at its line there if it has one, and else at the key.
func (in *Inputs) FailInFile(key string, err error) {
	switch fault := problem.Of(err)[0]; {
	case fault.Line > 0:
		in.Report(fault.For(key))
	case fault.File != "":
		in.Add(key, problem.Fault("in-named-file", "file", fault.File, "problem", fault))
	default:
		in.Add(key, fault)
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
		if advice := in.FontAdvice(f.Unprintable); advice != nil {
			f.Fix = diag.Message(advice)
		}
		if f.Warning {
			in.Report(diag.Warning(in.Spec.Place(f.Key), f.Problem, f.Fix))
		} else {
			in.Fail(f.Key, f.Problem, f.Fix)
		}
	}
}
