package inputs

import (
	"strconv"
	"strings"

	"binarybook/books/spec"
	"binarybook/fonts"
	"binarybook/internal/problem"
)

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
func (in *Inputs) TakeFaults(faults problem.List, sections []*spec.Section) {
	in.Report(in.Placed(faults, sections)...)
}

// Placed is TakeFaults for a caller that reports them itself.
func (in *Inputs) Placed(faults problem.List, sections []*spec.Section) (placed problem.List) {
	for _, fault := range faults {
		key := fault.Key
		if parts := strings.SplitN(key, ".", 3); parts[0] == "sections" && len(parts) == 3 {
			index, _ := strconv.Atoi(parts[1])
			key = sections[index].Key + "." + parts[2]
		}
		if key == "page.printer" && len(sections) < len(in.Spec.Sections) { // the page count is not the real one
			continue
		}
		if text, lacksFont := fault.Values[fonts.Unprintable].(string); lacksFont {
			fault = fault.Advising(in.FontAdvice(text))
		}
		placed.Add(fault.At(in.Spec.Place(key)))
	}
	return placed
}
