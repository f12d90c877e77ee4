package words

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/layout/teach"
)

func TestRule2LeavesOutNoSize(t *testing.T) {
	numbers := regexp.MustCompile(`\d+`)
	for _, c := range []struct {
		sizes       [][2]int
		want        []int // the numbers in the rule
		ranged, odd bool
	}{
		{sizes: [][2]int{{6, 6}}, want: []int{3, 6}},
		{sizes: [][2]int{{7, 9}}, odd: true},
		{sizes: [][2]int{{7, 8}}, want: []int{4, 8}, odd: true},
		{sizes: [][2]int{{6, 8}, {12, 10}}, want: []int{3, 6, 4, 8, 5, 10, 6, 12}},
		{sizes: [][2]int{{6, 6}, {8, 8}, {10, 10}, {12, 12}, {14, 14}}, want: []int{3, 6, 7, 14}, ranged: true},
		{sizes: [][2]int{{28, 20}, {5, 4}, {10, 6}, {29, 29}}, want: []int{2, 4, 14, 28}, ranged: true, odd: true},
	} {
		var s teach.Syllabus
		for _, size := range c.sizes {
			s.Add(size[0], size[1], engine.Easy, false)
		}
		for _, language := range Languages() {
			w := New(language, letters("O", "X"), nil)
			rule := w.Rules(s)[1]
			var got []int
			for _, digits := range numbers.FindAllString(rule, -1) {
				n, _ := strconv.Atoi(digits)
				got = append(got, n)
			}
			andSoOn := w.Say("rule-2-range", "first", "", "last", "")
			if !slices.Equal(got, c.want) || strings.Contains(rule, andSoOn) != c.ranged {
				t.Errorf("%v in %s: %s", c.sizes, language, rule)
			}
			counts, _ := w.RuleLines(s)
			for _, text := range []string{rule, w.BriefRules(s), counts} {
				if strings.Contains(text, w.Say("rule-2-odd")) != c.odd {
					t.Errorf("%v in %s: %s", c.sizes, language, text)
				}
			}
			if len(s.Lengths) > 1 && numbers.MatchString(w.BriefRules(s)+counts) {
				t.Errorf("%v in %s: the short rules count for one size: %s", c.sizes, language, counts)
			}
		}
	}
}
