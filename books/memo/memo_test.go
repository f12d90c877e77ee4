package memo

import (
	"context"
	"errors"
	"testing"
)

func TestAStoreKeepsWhatIsInUseAndNoMore(t *testing.T) {
	store, computed := &Store{Limit: 10_000}, map[int]int{}
	get := func(ctx context.Context, key int, err error) {
		_, _ = Get(ctx, key, func() (int, int, error) {
			computed[key]++
			return key, 1000, err
		})
	}
	ctx := store.In(t.Context())
	for key := 10; key < 100; key++ {
		get(ctx, 0, nil)
		get(ctx, 1, errors.New("failed"))
		get(t.Context(), 2, nil)
		get(ctx, key, nil)
	}
	get(ctx, 10, nil)
	if computed[0] != 1 || computed[1] != 90 || computed[2] != 90 || computed[10] != 2 || len(store.recent)+len(store.older) > 20 {
		t.Errorf("computed %v, and kept %d", computed, len(store.recent)+len(store.older))
	}
}
