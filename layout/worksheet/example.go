package worksheet

import (
	"slices"

	"binarybook/internal/problem"
)

// exampleSize is how much room the solved example beside the rules may take.
type exampleSize struct {
	hidden bool
	cell   float64 // more than the usual, or 0
}

// signsExampleCell is large enough for a child to tell the signs of the example apart.
const signsExampleCell = 6.2 * mm

func (p *Plan) withExample(size exampleSize) (*Plan, problem.List) {
	var faults problem.List
	planned := *p
	planned.example = size
	planned.planPages(&faults)
	return &planned, faults
}

// withBestExample plans the pages. Half a sheet drops its example if that saves a page.
// An example with signs is larger where that moves no puzzle and hardly shrinks one.
func (p *Plan) withBestExample() (*Plan, problem.List) {
	best, faults := p.withExample(exampleSize{})
	if p.sheet.PerSheet == 2 {
		bare, bareFaults := p.withExample(exampleSize{hidden: true})
		if !bareFaults.Stops() && (faults.Stops() || bare.Pages < best.Pages) {
			return bare, bareFaults
		}
	}
	if !p.syllabus.Signs || faults.Stops() {
		return best, faults
	}
	const leastShare = 0.9 // of the cells that the puzzles had
	larger, largerFaults := p.withExample(exampleSize{cell: signsExampleCell})
	if largerFaults.Stops() || len(largerFaults) > len(faults) || !slices.Equal(larger.PageOf, best.PageOf) ||
		slices.Min(larger.Cells) < leastShare*slices.Min(best.Cells) {
		return best, faults
	}
	return larger, largerFaults
}
