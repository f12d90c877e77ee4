package worksheet

import (
	"slices"

	"binarybook/layout/model"
)

// manner is what a sheet gives up, so that its puzzles stay on the pages where they are wanted.
type manner struct {
	noExample    bool
	usualExample bool // 6×6, whatever the size of the puzzles
	smallCells   bool // of at most 16 mm

	exampleCell float64 // more than the usual, or 0
}

// signsExampleCell is large enough for a child to tell the signs of the example apart.
const signsExampleCell = 6.2 * mm

func (p *Plan) inManner(m manner) (*Plan, model.Faults) {
	var faults model.Faults
	planned := *p
	planned.manner = m
	planned.planPages(&faults)
	return &planned, faults
}

// inBestManner plans the pages. An example with signs is larger where that moves no puzzle and hardly shrinks one.
func (p *Plan) inBestManner() (*Plan, model.Faults) {
	best, faults := p.keepingPages()
	if !p.syllabus.Signs || faults.Fatal() {
		return best, faults
	}
	roomy := best.manner
	roomy.exampleCell = signsExampleCell
	larger, largerFaults := p.inManner(roomy)
	if largerFaults.Fatal() || len(largerFaults) > len(faults) || !slices.Equal(larger.PageOf, best.PageOf) ||
		slices.Min(larger.Cells) < 0.9*slices.Min(best.Cells) {
		return best, faults
	}
	return larger, largerFaults
}

// keepingPages plans the pages. Half a sheet drops its example if that saves a page,
// and a plain sheet keeps each puzzle on the page that it had in the first release.
func (p *Plan) keepingPages() (*Plan, model.Faults) {
	best, faults := p.inManner(manner{})
	switch {
	case p.sheet.PerSheet == 2:
		if bare, bareFaults := p.inManner(manner{noExample: true}); !bareFaults.Fatal() && (faults.Fatal() || bare.Pages < best.Pages) {
			return bare, bareFaults
		}
	case p.theme.Look.Plain:
		released, releasedFaults := p.inManner(manner{usualExample: true, smallCells: true})
		if !releasedFaults.Fatal() && (faults.Fatal() || !slices.Equal(best.PageOf, released.PageOf)) {
			return released, releasedFaults
		}
	}
	return best, faults
}
