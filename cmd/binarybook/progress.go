package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// patience is how long work may take before it gets a bar.
const patience = 400 * time.Millisecond

// progress shows a bar for long work, on a terminal only.
type progress struct {
	visible bool
	start   time.Time
	what    string
	bar     *progressbar.ProgressBar
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func newProgress() *progress { return &progress{visible: isTerminal(os.Stderr), start: time.Now()} }

func (p *progress) update(what string, done, total int) {
	if !p.visible || time.Since(p.start) < patience {
		return
	}
	if what != p.what {
		p.clear()
		p.what, p.bar = what, progressbar.NewOptions(total,
			progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(what), progressbar.OptionShowCount(),
			progressbar.OptionSetWidth(30), progressbar.OptionThrottle(80*time.Millisecond), progressbar.OptionClearOnFinish(),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false))
	}
	_ = p.bar.Set(done) // a bar that cannot be drawn is no reason to stop
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
