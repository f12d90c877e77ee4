package model

import (
	"binarybook/layout/internal/parts"
	"binarybook/layout/internal/words"
)

// CheckFit reports a section whose grids do not fit a room, or not as many as it asks for, and returns whether they do.
func (f *Faults) CheckFit(index int, s Section, sizer *parts.Sizer, room parts.Room,
	limits parts.CellLimits, otherPaper func() string) bool {
	size, most := words.Size(s.Width, s.Height), sizer.Most(room, limits.Least)
	if most == 0 {
		f.Fail(SectionKey(index, "size"), "a %s grid does not fit this page with cells of %.1f mm or more", size, limits.Least/mm).
			Fix("%s", otherPaper())
	} else if s.PerPage > most {
		f.Fail(SectionKey(index, "per-page"), "%d grids of %s do not fit on a page: their cells would be under %.1f mm",
			s.PerPage, size, limits.Least/mm).
			Fix("at most %d would fit, and %d with comfortable cells", most, max(1, sizer.Most(room, limits.Comfortable)))
	}
	return most > 0 && s.PerPage <= most
}

// WarnCramped warns of cells that print as less than a size.
func (f *Faults) WarnCramped(key, fix string, s Section, cell, least float64) {
	if cell < least-0.05*mm {
		f.Warn(key, "the cells of the %s grids are only %.1f mm, which is small to write in", words.Size(s.Width, s.Height), cell/mm).
			Fix("%s", fix)
	}
}
