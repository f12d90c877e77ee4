package model

import (
	"math"

	"binarybook/layout/parts"
	"binarybook/layout/words"
)

// CheckFit reports a section whose grids do not fit a room, or not as many as it asks for, and returns whether they do.
func (f *Faults) CheckFit(index int, s Section, sizer *parts.Sizer, room parts.Room,
	limits parts.CellLimits, otherPaper func() string) bool {
	size, most := words.Size(s.Width, s.Height), sizer.Most(room, limits.Least)
	if most == 0 {
		f.Fail(SectionKey(index, "size"), "%s does not fit this page with cells of %.1f mm or more",
			words.AGrid(s.Width, s.Height), limits.Least/mm).Fix("%s", otherPaper())
	} else if s.PerPage > most {
		f.Fail(SectionKey(index, "per-page"), "%d grids of %s do not fit on a page: their cells would be under %.1f mm",
			s.PerPage, size, limits.Least/mm).
			Fix("at most %d would fit, and %d with comfortable cells", most, max(1, sizer.Most(room, limits.Comfortable)))
	}
	return most > 0 && s.PerPage <= most
}

// WarnCramped warns of cells that print as less than a size, or too small for their signs.
func (f *Faults) WarnCramped(key, fix string, s Section, cell, least float64) {
	if s.Signs && cell < parts.LeastSignCell-0.05*mm {
		f.Warn(key, "the cells of the %s grids are only %.1f mm, and signs are hard to read under %.0f mm",
			words.Size(s.Width, s.Height), cell/mm, parts.LeastSignCell/mm).Fix("%s", fix)
	} else if cell < least-0.05*mm {
		f.Warn(key, "the cells of the %s grids are only %.1f mm, which is small to write in", words.Size(s.Width, s.Height), cell/mm).
			Fix("%s", fix)
	}
}

// FailCell reports a section whose cell is outside what a page allows.
func (f *Faults) FailCell(index int, s Section, least, largest float64) {
	f.Fail(SectionKey(index, "cell"), "%s cannot have cells of %.1f mm on this page", words.AGrid(s.Width, s.Height), s.Cell/mm).
		Fix("use a cell from %.1fmm to %.1fmm", math.Ceil(10*least/mm)/10, math.Floor(10*largest/mm)/10)
}

// FixCell returns limits that hold a section to the cell that it asks for, if any, and whether that fits a room.
func (f *Faults) FixCell(index int, s Section, sizer *parts.Sizer, room parts.Room, limits parts.CellLimits) (parts.CellLimits, bool) {
	largest := sizer.Fit(room.W, room.H, parts.Unlimited).Cell
	switch {
	case s.Cell == 0 || largest < limits.Least:
	case s.Cell > largest || s.Cell < limits.Least:
		f.FailCell(index, s, limits.Least, largest)
		return limits, false
	default:
		limits.Least, limits.Comfortable, limits.Largest = s.Cell, s.Cell, s.Cell
	}
	return limits, true
}
