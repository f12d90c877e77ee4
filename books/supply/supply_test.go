package supply

import (
	"strconv"
	"testing"

	"binarybook/books/cache"
	"binarybook/engine"
)

func TestARareRecipeIsGivenUpOnlyWhenTheCountIsOutOfReach(t *testing.T) {
	t.Parallel()
	order := func(i int) Order {
		return Order{Recipe: engine.Recipe{Width: 4, Height: 6, Level: engine.Medium, Distinct: true}, Key: strconv.Itoa(i)}
	}
	const reachable = 520
	discard := func(int, engine.Puzzle) error { return nil }
	if err := (&Supplier{Cache: new(cache.Store)}).Make(t.Context(), reachable, order, discard); err != nil {
		t.Error(err)
	}
	err := (&Supplier{Cache: new(cache.Store)}).Make(t.Context(), 2*reachable, order, discard)
	if found, ok := AsExhausted(err); !ok || found >= reachable {
		t.Errorf("got %v, want it given up before the last puzzles are found", err)
	}
}

func TestASlowRecipeIsMatchedInFewDraws(t *testing.T) {
	t.Parallel()
	for side, patient := range map[int]bool{8: true, 20: false} {
		master := engine.Recipe{Width: side, Height: side, Level: engine.Master, Distinct: true}
		suits, err := (&Supplier{Cache: new(cache.Store)}).Typical(t.Context(), master)
		if err != nil {
			t.Fatal(err)
		}
		if unlike := (engine.Puzzle{}); suits(unlike, 0) || suits(unlike, 16) == patient {
			t.Errorf("side %d: at first %t, and after 16 draws %t", side, suits(unlike, 0), suits(unlike, 16))
		}
	}
}

func TestWithOneCoreAPanicReachesTheCaller(t *testing.T) {
	t.Parallel()
	defer func() {
		if cause := recover(); cause != "fault" {
			t.Errorf("recovered %v", cause)
		}
	}()
	Each(1, 2, func(int) { panic("fault") })
}

func TestTheShortCutToASolutionsFingerprintHolds(t *testing.T) {
	t.Parallel()
	for width := 6; width <= 10; width++ {
		for height := width; height <= 11; height++ {
			p, err := engine.Generate(t.Context(), engine.Recipe{Width: width, Height: height}, "")
			if err != nil || solutionOf(p, p.Fingerprint()) != p.Solution.Fingerprint() {
				t.Errorf("not at %d×%d: %v", width, height, err)
			}
		}
	}
}

func TestTheLastPuzzlesOfARecipeMayShareSolutions(t *testing.T) {
	t.Parallel()
	order := func(i int) Order {
		return Order{Recipe: engine.Recipe{Width: 4, Height: 4, Level: engine.Beginner, Distinct: true}, Key: strconv.Itoa(i)}
	}
	const count = 78 // 4×4 has 72 solutions
	if err := (&Supplier{Cache: new(cache.Store)}).Make(t.Context(), count, order, func(int, engine.Puzzle) error { return nil }); err != nil {
		t.Error(err)
	}
}
