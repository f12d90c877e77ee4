package line

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"binarybook/testdata/naive"
)

func parse(text string) (l Line) {
	for i, c := range text {
		if c != '.' {
			l = l.With(Line{1 << i, uint64(c-'0') << i})
		}
	}
	return l
}

func eachLine(n int, prefix string, visit func(string)) {
	if len(prefix) == n {
		visit(prefix)
		return
	}
	for _, c := range []string{".", "0", "1"} {
		eachLine(n, prefix+c, visit)
	}
}

func checkAgainstListing(t *testing.T, text string) {
	t.Helper()
	s, l, all := Of(len(text)), parse(text), naive.Completions(text)
	closed, ok := s.Close(l)
	if ok != (len(all) > 0) {
		t.Fatalf("%s: Close says %v, but it has %d completions", text, ok, len(all))
	}
	if !ok {
		return
	}
	if want := naive.Agreed(text, all); closed != parse(want) {
		t.Fatalf("%s: Close gives %b, want %s", text, closed, want)
	}
	for name, fill := range map[string]Line{"pair": s.Pairs(l), "gap": s.Gaps(l), "count": s.Count(l)} {
		if want := naive.Deduce(name, text, "", nil); l.With(fill) != parse(want) {
			t.Fatalf("%s: %s fills %b, want %s", text, name, fill, want)
		}
	}
	for struck := 1; struck <= min(3, len(all)); struck++ {
		// Strike from the front, then from the back.
		for _, twins := range [][]string{all[:struck], all[len(all)-struck:]} {
			rest := slices.DeleteFunc(slices.Clone(all), func(c string) bool { return slices.Contains(twins, c) })
			var masks []uint64
			for _, twin := range twins {
				masks = append(masks, parse(twin).Ones)
			}
			fill, ok := Signed{Shape: s}.Unlike(l, masks)
			if ok != (len(rest) > 0) || l.With(fill) != parse(naive.Agreed(text, rest)) {
				t.Fatalf("%s unlike %v fills %b, want %s", text, twins, fill, naive.Agreed(text, rest))
			}
		}
	}
}

func TestEveryLineUpToTenAgainstListing(t *testing.T) {
	for n := 4; n <= 10; n++ {
		eachLine(n, "", func(text string) { checkAgainstListing(t, text) })
	}
}

func TestLongLinesAgainstListing(t *testing.T) {
	rnd := rand.New(rand.NewPCG(1, 2))
	forced := 0
	for range 6000 {
		// Lopsided pieces without pairs or gaps make the tight lines that matter.
		pieces := []string{"1...", "1..", "10", "0110", "1....", "0.1..", "010", "..", "0..", "1001", "0101"}
		n, text := 11+rnd.IntN(30), ""
		for len(text) < n {
			text += pieces[rnd.IntN(len(pieces))]
		}
		if text = text[:n]; strings.Count(text, ".") > 18 {
			continue
		}
		checkAgainstListing(t, text)
		if l := parse(text); Of(n).Sweep(l).Known == 0 && Of(n).Left(l) > 2 {
			if fill, _ := Of(n).Runs(l); fill.Known != 0 {
				forced++
			}
		}
	}
	if forced < 10 {
		t.Errorf("only %d lines needed runs", forced)
	}
}

func TestPossible(t *testing.T) {
	for n := 4; n <= 14; n++ {
		if got, want := Of(n).Possible(), len(naive.Completions(strings.Repeat(".", n))); got != want {
			t.Errorf("length %d: %d lines, want %d", n, got, want)
		}
	}
}
