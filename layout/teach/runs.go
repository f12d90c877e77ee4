package teach

import "strings"

// Neighbours are what can stand at the two ends of a run of empty cells. An empty string is the grid's edge.
var Neighbours = [][2]string{{"0", "0"}, {"0", "1"}, {"1", "1"}, {"0", ""}, {"1", ""}}

// Run says how many ones a run of empty cells can take without three alike.
type Run struct {
	Fewest, Most int
	OneWay       string // the only fill with the fewest, if there is only one
}

var runs memo[[2]any, Run]

// ListRun works a run out by trying every fill.
func ListRun(ends [2]string, length int) Run {
	return runs.get([2]any{ends, length}, func() Run { return tryFills(ends, length) })
}

func tryFills(ends [2]string, length int) Run {
	run := Run{Fewest: length + 1}
	fill := make([]byte, length)
	for bits := range 1 << length {
		for i := range fill {
			fill[i] = '0' + byte(bits>>i&1)
		}
		if whole := ends[0] + string(fill) + ends[1]; strings.Contains(whole, "000") || strings.Contains(whole, "111") {
			continue
		}
		ones := strings.Count(string(fill), "1")
		if ones < run.Fewest {
			run.Fewest, run.OneWay = ones, string(fill)
		} else if ones == run.Fewest {
			run.OneWay = ""
		}
		run.Most = max(run.Most, ones)
	}
	return run
}
