package supply

import "sync"

// Progress is told how many of something are done. It may be nil.
type Progress func(what string, done, total int)

// Counter returns a function that reports one more of a total as done. It may be called from any goroutine.
func (progress Progress) Counter(what string, total int) func() {
	var mutex sync.Mutex
	done := 0
	return func() {
		if progress != nil {
			mutex.Lock()
			defer mutex.Unlock()
			done++
			progress(what, done, total)
		}
	}
}

// OneAtATime returns a Progress that may be called from any goroutine, for work that counts several things at once.
func (progress Progress) OneAtATime() Progress {
	if progress == nil {
		return nil
	}
	var mutex sync.Mutex
	return func(what string, done, total int) {
		mutex.Lock()
		defer mutex.Unlock()
		progress(what, done, total)
	}
}
