package flow

import "sync"

// kept holds the results of setting text, since a plan tries the same paragraphs in many arrangements,
// and the studio plans again after every edit. When it is full it starts afresh.
type kept[V any] struct {
	mutex   sync.Mutex
	results map[task]V
	bytes   int // of text
}

// task is all that a result depends on.
type task struct {
	pen   Pen
	text  string
	width float64
}

func (k *kept[V]) get(t task, compute func() V) V {
	const mostBytes, overhead = 1 << 20, 50
	k.mutex.Lock()
	result, known := k.results[t]
	k.mutex.Unlock()
	if known {
		return result
	}
	result = compute()
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.bytes += len(t.text) + overhead
	if k.results == nil || k.bytes > mostBytes {
		k.results, k.bytes = map[task]V{}, 0
	}
	k.results[t] = result
	return result
}
