package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	patience = 400 * time.Millisecond // how long work may take before it shows
	beat     = 100 * time.Millisecond
)

// status is the one line of progress. Whatever is printed goes through it, so that the line is wiped first.
var status progress

// progress shows a spinner during long work, and a bar while that work can be counted; on a terminal only.
// A clock draws it, so it moves even when the work reports nothing.
type progress struct {
	mutex       sync.Mutex
	ticking     sync.Once
	doing       string // empty when there is nothing to show
	what        string // is being counted
	done, total int
	width       int // of what stands on the line
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// begin names the work from now on.
func (p *progress) begin(doing string) {
	if !isTerminal(os.Stderr) {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.doing = doing
	p.ticking.Do(func() { go p.tick() })
}

func (p *progress) count(what string, done, total int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.what, p.done, p.total = what, done, total
}

func (p *progress) end() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.clear()
	p.doing = ""
}

// say prints whole lines on stderr.
func (p *progress) say(text string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.clear()
	fmt.Fprint(os.Stderr, text)
}

func (p *progress) tick() {
	time.Sleep(patience)
	for frame := 0; ; frame++ {
		p.draw(string(`|/-\`[frame%4]))
		time.Sleep(beat)
	}
}

func (p *progress) draw(spinner string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.doing == "" {
		return
	}
	line := spinner + " " + p.doing
	if p.done < p.total {
		line = spinner + " " + bar(p.what, p.done, p.total)
	}
	width := len([]rune(line))
	fmt.Fprintf(os.Stderr, "\r%-*s", p.width, line)
	p.width = max(p.width, width)
}

func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", p.width, "")
		p.width = 0
	}
}

func bar(what string, done, total int) string {
	b := progressbar.NewOptions(total,
		progressbar.OptionSetWriter(io.Discard), progressbar.OptionSetDescription(what), progressbar.OptionShowCount(),
		progressbar.OptionSetWidth(30), progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false))
	_ = b.Set(done) // a bar that cannot be drawn is no reason to stop
	return strings.TrimSpace(b.String())
}

// results is stdout. On a terminal the first result ends the progress line, which would run through the rest.
func results() io.Writer {
	if isTerminal(os.Stdout) {
		return terminalResults{}
	}
	return os.Stdout
}

type terminalResults struct{}

func (terminalResults) Write(data []byte) (int, error) {
	status.end()
	return os.Stdout.Write(data)
}
