// Package layout decides where everything goes on a page, and writes pages to files.
//
// Each kind of publication is planned from its description alone, before any puzzle exists, and
// the plan is then filled with puzzles to give a [Document]. Lengths are in points.
// The package exports only what package books and the command need.
package layout

import (
	"fmt"
	"slices"

	"binarybook/layout/internal/page"
)

const (
	mm   = page.MM
	inch = page.Inch
)

// Fault is something in a description that cannot be laid out or, as a warning, is unwise.
type Fault struct {
	Key          string // the spec key to change, such as "sections.2.per-page"
	Problem, Fix string
	Warning      bool
}

type faults []Fault

func (f *faults) fail(key, fix, problem string, args ...any) {
	*f = append(*f, Fault{key, fmt.Sprintf(problem, args...), fix, false})
}

func (f *faults) warn(key, fix, problem string, args ...any) {
	*f = append(*f, Fault{key, fmt.Sprintf(problem, args...), fix, true})
}

func (f faults) fatal() bool {
	return slices.ContainsFunc(f, func(fault Fault) bool { return !fault.Warning })
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
