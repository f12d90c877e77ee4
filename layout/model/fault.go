// Package model holds what every kind of publication is described with, and the document that it becomes.
//
// Package layout exports its types by alias, so their fields and methods are promised for good.
// Whatever is only for the other rooms of layout is a plain function.
package model

import (
	"fmt"
	"slices"
)

// Fault is something in a description that cannot be laid out or, as a warning, is unwise.
type Fault struct {
	Key          string // the spec key to change, such as "sections.2.per-page"
	Problem, Fix string
	Warning      bool
	Unprintable  string // the text, if the fault is a character that no font has
}

// Faults gathers the faults of one plan.
type Faults []Fault

// Advice is a fault that still waits for its fix.
type Advice struct{ fault *Fault }

// Fix says what to change.
func (a Advice) Fix(format string, args ...any) { a.fault.Fix = fmt.Sprintf(format, args...) }

// Fail adds a fault at a key.
func (f *Faults) Fail(key, problem string, args ...any) Advice {
	*f = append(*f, Fault{Key: key, Problem: fmt.Sprintf(problem, args...)})
	return Advice{&(*f)[len(*f)-1]}
}

// Warn adds a warning at a key.
func (f *Faults) Warn(key, problem string, args ...any) Advice {
	advice := f.Fail(key, problem, args...)
	advice.fault.Warning = true
	return advice
}

// Fatal reports whether any fault is more than a warning.
func (f Faults) Fatal() bool {
	return slices.ContainsFunc(f, func(fault Fault) bool { return !fault.Warning })
}
