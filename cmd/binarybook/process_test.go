//go:build unix

package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"binarybook/testdata/need"
)

// folder holds a spec, and a book and a lock from an earlier build.
type folder struct {
	*testing.T
	dir string
}

func newFolder(t *testing.T) folder {
	t.Parallel()
	f := folder{t, t.TempDir()}
	f.spec("{size: 6, count: 2}")
	f.mustRun("build", "x.yaml")
	return f
}

func (f folder) spec(section string) {
	if err := os.WriteFile(filepath.Join(f.dir, "x.yaml"), []byte("{seed: 1, sections: ["+section+"]}"), 0o644); err != nil {
		f.Fatal(err)
	}
}

func (f folder) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(f.Context(), name, args...)
	cmd.Dir = f.dir
	return cmd
}

func (f folder) start(args ...string) *exec.Cmd {
	cmd := f.command("binarybook", args...)
	if err := cmd.Start(); err != nil {
		f.Fatal(err)
	}
	return cmd
}

func (f folder) mustRun(args ...string) {
	if out, err := f.command("binarybook", args...).CombinedOutput(); err != nil {
		f.Fatalf("%v: %s", err, out)
	}
}

func (f folder) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(f.dir, name))
	return string(data)
}

func (f folder) names() (names []string) {
	entries, _ := os.ReadDir(f.dir)
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

func (f folder) state() string {
	return strings.Join(f.names(), " ") + f.read("x.pdf") + f.read("x.lock")
}

// await returns once a file whose name ends in suffix has some bytes, or merely exists if empty will do.
func (f folder) await(suffix string, emptyWillDo bool) {
	for range 60_000 {
		if slices.ContainsFunc(f.names(),
			func(name string) bool { return strings.HasSuffix(name, suffix) && (emptyWillDo || f.read(name) != "") }) {
			return
		}
		time.Sleep(time.Millisecond)
	}
	f.Fatalf("no %s file appeared", suffix)
}

func TestCtrlCLeavesNoPartialFile(t *testing.T) {
	f := newFolder(t)
	before := f.state()
	f.spec("{size: 14, level: master, count: 20000}")
	for suffix, args := range map[string][]string{".busy": {"build", "x.yaml"},
		".tmp": {"generate", "--count", "5000000", "-o", "many.txt"}} {
		cmd := f.start(args...)
		f.await(suffix, suffix == ".busy")
		if err := cmd.Process.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != interrupted || f.state() != before {
			t.Errorf("%v ended with %v, leaving %v", args, cmd.ProcessState, f.names())
		}
	}
}

func puzzlesIn(lock string) int { return strings.Count(lock, `"puzzle":`) }

func TestBuildsAtOnceLoseNoEntry(t *testing.T) {
	f := newFolder(t)
	f.spec("{size: 10, count: 100}")
	var builds []*exec.Cmd
	for _, seed := range strings.Fields("a b c d e f") {
		builds = append(builds, f.start("build", "x.yaml", "--seed", seed, "-o", seed+".json"))
	}
	for _, cmd := range builds {
		if err := cmd.Wait(); err != nil {
			t.Error(err)
		}
	}
	if n := puzzlesIn(f.read("x.lock")); n != 2+600 {
		t.Errorf("the lock has %d puzzles", n)
	}
}

func TestAFullDiskLeavesEarlierFilesWhole(t *testing.T) {
	f := newFolder(t)
	before := f.state()
	f.spec("{size: 10, count: 100}")
	// A limit on the size of files fails a write midway, as a full disk does.
	out, err := f.command("sh", "-c", "ulimit -f 16; exec binarybook build x.yaml").CombinedOutput()
	if err == nil || !strings.Contains(string(out), "x.pdf: the file cannot be written") || f.state() != before {
		t.Errorf("%v: %s, leaving %v", err, out, f.names())
	}
}

func TestAClosedPipeEndsTheStreamQuietly(t *testing.T) {
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), "binarybook", "generate", "--count", "5000000", "--seed", "1")
	cmd.Stderr = &stderr
	pipe, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal(err)
	}
	if _, err := bufio.NewReader(pipe).ReadString('\n'); err != nil || pipe.Close() != nil {
		t.Fatal(err)
	}
	if _ = cmd.Wait(); cmd.ProcessState.Sys().(syscall.WaitStatus).Signal() != syscall.SIGPIPE || stderr.Len() > 0 {
		t.Errorf("ended with %v, saying %q", cmd.ProcessState, stderr.String())
	}
}

// watch runs a shell command on a terminal, and returns what that showed. Once it shows the cue,
// the file named pipe is given its text or, if there is none, the command is stopped.
func (f folder) watch(command, cue, pipe, text string) string {
	const script = `
import os, pty, signal, sys
command, cue, pipe, text = sys.argv[1:]
if pipe:
    os.mkfifo(pipe)
pid, terminal = pty.fork()
if pid == 0:
    os.execvp("sh", ["sh", "-c", "exec " + command])
signal.alarm(120)
seen = b""
while cue.encode() not in seen:
    seen += os.read(terminal, 1000)
if pipe:
    with open(pipe, "w") as f:
        f.write(text)
    try:
        while more := os.read(terminal, 1000):
            seen += more
    except OSError:
        pass
else:
    os.kill(pid, signal.SIGKILL)
sys.stdout.buffer.write(seen)`
	out, err := f.command(need.Program(f.T, "python3"), "-c", script, command, cue, pipe, text).Output()
	if err != nil {
		f.Fatalf("%s never showed %q: %v", command, cue, err)
	}
	return string(out)
}

func TestALongBuildShowsABarOnATerminal(t *testing.T) {
	f := newFolder(t)
	f.spec("{size: 14, level: master, count: 20000}")
	if out := f.watch("binarybook build x.yaml", "/20000", "", ""); !strings.Contains(out, "puzzles") {
		t.Errorf("%q", out)
	}
	f.watch("binarybook generate --size 14 --level master --count 20000 >out.txt", "/20000", "", "")
}

// A named pipe holds each command up until its spinner has been seen.
func TestASpinnerShowsAndGivesWayToWhatIsPrinted(t *testing.T) {
	for _, c := range []struct{ command, cue, text, want string }{
		{"check slow", "checking", "sections: [{size: 41}]", "slow:1:19: a grid cannot be"},
		{"check slow", "checking", "title: Book #1\nsections: [{}]", "slow:1:8: "},
		{"build slow --no-lock -o y.json", "checking", "{seed: 1, sections: [{size: 6}]}", "wrote y.json"},
		{"grade slow", "solving", "...1/.11./..0./0..1", "slow:1: 4×4"},
		{"solve slow >out.txt", "solving", "111./..../..../....", "slow:1: "},
	} {
		t.Run(c.command, func(t *testing.T) {
			out := newFolder(t).watch("binarybook "+c.command, c.cue, "slow", c.text)
			if !strings.Contains(out, " \r"+c.want) || strings.LastIndex(out, c.cue) > strings.LastIndex(out, " \r") {
				t.Errorf("want %q on a wiped line, and no spinner left: %q", c.want, out)
			}
		})
	}
}
