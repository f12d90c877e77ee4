//go:build unix

package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// watcher is a running build --watch.
type watcher struct {
	folder
	cmd   *exec.Cmd
	lines chan string
}

func (f folder) startWatching() watcher {
	w := watcher{f, f.command("binarybook", "build", "x.yaml", "--watch"), make(chan string, 1000)}
	out, err := w.cmd.StderrPipe()
	if err == nil {
		err = w.cmd.Start()
	}
	if err != nil {
		f.Fatal(err)
	}
	go func() {
		for lines := bufio.NewScanner(out); lines.Scan(); {
			w.lines <- lines.Text()
		}
		close(w.lines)
	}()
	return w
}

// says waits for a line with each text in turn.
func (w watcher) says(texts ...string) {
	w.Helper()
	var said []string
	for len(texts) > 0 {
		select {
		case line, open := <-w.lines:
			if said = append(said, line); !open {
				w.Fatalf("it ended without %q: %q", texts[0], said)
			} else if strings.Contains(line, texts[0]) {
				texts = texts[1:]
			}
		case <-time.After(time.Minute):
			w.Fatalf("it never said %q: %q", texts[0], said)
		}
	}
}

func (w watcher) staysQuiet() {
	w.Helper()
	select {
	case line := <-w.lines:
		w.Fatalf("with nothing changed it said %q", line)
	case <-time.After(4 * pollEvery):
	}
}

func (w watcher) stop() {
	if err := w.cmd.Process.Signal(os.Interrupt); err != nil {
		w.Fatal(err)
	}
	w.says("stopped watching")
	if err := w.cmd.Wait(); err != nil || slices.ContainsFunc(w.names(), func(name string) bool { return name[0] == '.' }) {
		w.Errorf("it ended with %v, leaving %v", err, w.names())
	}
}

// saveByRename keeps the old file's time, so that only the file's identity may tell of the change.
func (f folder) saveByRename(name, text string) {
	path, draft := filepath.Join(f.dir, name), filepath.Join(f.dir, "draft")
	err := os.WriteFile(draft, []byte(text), 0o644)
	if old, missing := os.Stat(path); err == nil && missing == nil {
		err = os.Chtimes(draft, old.ModTime(), old.ModTime())
	}
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		f.Fatal(err)
	}
}

func TestWatchFollowsTheSpecAndItsFiles(t *testing.T) {
	const puzzle = "...1/.11./..0./0..1\n"
	f := newFolder(t)
	f.spec("{size: 6, count: 3}")
	w := f.startWatching()
	w.says("x.pdf: 3 puzzles", "watching")
	w.staysQuiet()

	f.saveByRename("x.yaml", strings.Replace(f.read("x.yaml"), "3", "4", 1))
	w.says("x.pdf: 4 puzzles", "watching")

	good := f.read("x.pdf")
	f.spec("{size: 6, cuont: 5}")
	w.says("cuont", "watching")
	f.spec("{size: 6, count: 4}, {from: own.txt}")
	w.says("no such file", "watching")
	if w.staysQuiet(); f.read("x.pdf") != good {
		t.Error("a fault changed the book")
	}
	f.saveByRename("own.txt", puzzle)
	w.says("x.pdf: 5 puzzles", "watching")
	f.saveByRename("own.txt", "111./..../..../....\n")
	w.says("own.txt:1", "watching")

	if err := os.Remove(filepath.Join(f.dir, "x.yaml")); err != nil {
		t.Fatal(err)
	}
	w.says("no such file", "watching")
	f.spec("{size: 6, count: 6}")
	w.says("x.pdf: 6 puzzles", "watching")
	w.stop()
}

func TestWatchTakesAnEditOrCtrlCDuringABuild(t *testing.T) {
	const endless = "{size: 6, count: 2}, {size: 30, level: master, count: 19000}"
	f := newFolder(t)
	f.spec(endless)
	w := f.startWatching()
	f.await(".busy", true)
	f.spec("{size: 6, count: 3}")
	w.says("x.pdf: 3 puzzles", "watching")

	before := f.state()
	f.spec(endless)
	f.await(".busy", true)
	if w.stop(); f.state() != before {
		t.Errorf("the interrupted build changed a file: %v", f.names())
	}
}

func TestWatchRefusesWhatIsForOneBuild(t *testing.T) {
	f := newFolder(t)
	before := f.state()
	for _, option := range []string{"--replace 1", "--redo-from 2027-01-04", "--renumber", "--seed Random", "-o x.doc"} {
		cmd := f.command("binarybook", append([]string{"build", "x.yaml", "--watch"}, strings.Fields(option)...)...)
		out, _ := cmd.CombinedOutput()
		explained := strings.Contains(string(out), "is for one build") || option == "-o x.doc"
		if cmd.ProcessState.ExitCode() != wrongCall || !explained || f.state() != before {
			t.Errorf("%s ended with %v: %s", option, cmd.ProcessState, out)
		}
	}
}
