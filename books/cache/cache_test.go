package cache

import (
	"errors"
	"testing"
)

func TestAStoreKeepsWhatIsInUseAndNoMore(t *testing.T) {
	store, computed := &Store{Limit: 10_000}, map[int]int{}
	get := func(s *Store, key int, err error) {
		_, _ = Get(s, key, func() (int, int, error) {
			computed[key]++
			return key, 1000, err
		})
	}
	forOneBuild := new(Store)
	for key := 10; key < 100; key++ {
		get(store, 0, nil)
		get(store, 1, errors.New("failed"))
		get(forOneBuild, 2, nil)
		get(store, key, nil)
	}
	get(store, 10, nil)
	if computed[0] != 1 || computed[1] != 90 || computed[2] != 90 || computed[10] != 2 || len(store.recent)+len(store.older) > 20 {
		t.Errorf("computed %v, and kept %d", computed, len(store.recent)+len(store.older))
	}
}
