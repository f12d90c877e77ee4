package layout

import (
	"fmt"

	"binarybook/layout/internal/parts"
	"binarybook/layout/internal/words"
)

// cellLimits are the sizes of a cell at which the layout changes its mind.
type cellLimits struct{ least, cramped, comfortable, largest float64 }

func puzzleLimits(t *parts.Theme, f parts.Frame) cellLimits {
	if t.LargePrint {
		return cellLimits{11 * mm, 11 * mm, 11 * mm, 18 * mm}
	}
	return cellLimits{max(3.5*mm, t.LeastCell(f)), 6 * mm, 8 * mm, 16 * mm}
}

// checkFit reports a section whose grids do not fit a room, or not as many as it asks for, and returns whether they do.
func (f *faults) checkFit(index int, s Section, sizer *parts.Sizer, room parts.Room, limits cellLimits, otherPaper func() string) bool {
	size, most := words.Size(s.Width, s.Height), sizer.Most(room, limits.least)
	if most == 0 {
		f.fail(sectionKey(index, "size"), otherPaper(), "a %s grid does not fit this page with cells of %.1f mm or more", size, limits.least/mm)
	} else if s.PerPage > most {
		f.fail(sectionKey(index, "per-page"), fmt.Sprintf("at most %d would fit, and %d with comfortable cells", most, max(1, sizer.Most(room, limits.comfortable))),
			"%d grids of %s do not fit on a page: their cells would be under %.1f mm", s.PerPage, size, limits.least/mm)
	}
	return most > 0 && s.PerPage <= most
}

// warnCramped warns of cells that print as less than a size.
func (f *faults) warnCramped(key, fix string, s Section, cell, least float64) {
	if cell < least-0.05*mm {
		f.warn(key, fix, "the cells of the %s grids are only %.1f mm, which is small to write in", words.Size(s.Width, s.Height), cell/mm)
	}
}
