package teach

import "strings"

// Neighbours are what can stand at the two ends of a run of empty cells. An empty string is the grid's edge.
var Neighbours = [][2]string{{"1", "1"}, {"1", "0"}, {"0", "0"}, {"1", ""}, {"0", ""}}

// Run says how many zeros a run of empty cells can take without three alike.
type Run struct {
	Fewest, Most int
	OneWay       string // the only fill with the fewest, if there is only one
}

// ListRun works a run out by trying every fill.
func ListRun(ends [2]string, length int) Run {
	run := Run{Fewest: length + 1}
	fill := make([]byte, length)
	for bits := range 1 << length {
		for i := range fill {
			fill[i] = '0' + byte(bits>>i&1)
		}
		if whole := ends[0] + string(fill) + ends[1]; strings.Contains(whole, "000") || strings.Contains(whole, "111") {
			continue
		}
		zeros := strings.Count(string(fill), "0")
		if zeros < run.Fewest {
			run.Fewest, run.OneWay = zeros, string(fill)
		} else if zeros == run.Fewest {
			run.OneWay = ""
		}
		run.Most = max(run.Most, zeros)
	}
	return run
}
