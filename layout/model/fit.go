package model

import (
	"math"

	"binarybook/internal/problem"
	"binarybook/layout/parts"
)

// GridTooLarge is the fault of a section whose grid does not fit a page with cells of the least size.
func GridTooLarge(index int, s Section, least float64) *problem.Problem {
	return problem.Fault("grid-too-large", "width", s.Width, "height", s.Height, "least", least/mm).For(SectionKey(index, "size"))
}

// TooManyGrids is the fault of a section that asks for more grids on a page than the most that fit.
func TooManyGrids(index int, s Section, asked int, least float64, most, comfortable int) *problem.Problem {
	advice := problem.Phrase("most-grids", "most", most, "comfortable", comfortable)
	if most == comfortable {
		advice = problem.Phrase("most-grids-all-comfortable", "most", most)
	}
	fault := problem.Fault("too-many-grids", "count", asked, "width", s.Width, "height", s.Height, "least", least/mm)
	return fault.For(SectionKey(index, "per-page")).Advising(advice)
}

// CheckCramped warns of cells that print as less than a size, or too small for their signs.
func CheckCramped(key string, advice *problem.Problem, s Section, cell, least float64) *problem.Problem {
	const rounding = 0.05 * mm // the message gives tenths of a millimetre
	switch {
	case s.Signs && cell < parts.LeastSignCell-rounding:
		return problem.Warning("signs-cramped", "width", s.Width, "height", s.Height, "cell", cell/mm, "least", parts.LeastSignCell/mm).
			For(key).Advising(advice)
	case cell < least-rounding:
		return problem.Warning("cells-cramped", "width", s.Width, "height", s.Height, "cell", cell/mm).For(key).Advising(advice)
	}
	return nil
}

// FixCell returns limits that hold a section to the cell that it asks for, if any, and a fault if that is out of range.
func FixCell(index int, s Section, largest float64, limits parts.CellLimits) (parts.CellLimits, *problem.Problem) {
	switch {
	case s.Cell == 0 || largest < limits.Least:
	case s.Cell > largest || s.Cell < limits.Least:
		return limits, problem.Fault("cell-out-of-range", "width", s.Width, "height", s.Height, "cell", s.Cell/mm,
			"least", math.Ceil(10*limits.Least/mm)/10, "largest", math.Floor(10*largest/mm)/10).For(SectionKey(index, "cell"))
	default:
		limits.Least, limits.Comfortable, limits.Largest = s.Cell, s.Cell, s.Cell
	}
	return limits, nil
}
