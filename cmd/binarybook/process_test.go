//go:build unix

package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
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
		if slices.ContainsFunc(f.names(), func(name string) bool { return strings.HasSuffix(name, suffix) && (emptyWillDo || f.read(name) != "") }) {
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
	for suffix, args := range map[string][]string{".busy": {"build", "x.yaml"}, ".tmp": {"generate", "--count", "5000000", "-o", "many.txt"}} {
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

func TestAKillLeavesTheOldLockOrTheNew(t *testing.T) {
	f := newFolder(t)
	for round := range 12 {
		f.spec("{size: 6, count: 2}, {size: 8, count: " + strconv.Itoa(200*(round+1)) + "}")
		before := f.read("x.lock")
		cmd := f.start("build", "x.yaml", "-o", "x.json")
		time.Sleep(time.Duration(round*round) * time.Millisecond)
		_ = cmd.Process.Kill() // it may have ended already
		_ = cmd.Wait()
		if after := f.read("x.lock"); after != before && strings.Count(after, "\n") != 3+200*(round+1) {
			t.Fatalf("the lock has %d lines", strings.Count(after, "\n"))
		}
	}
	f.mustRun("build", "x.yaml", "-o", "x.json")
}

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
	if lines := strings.Count(f.read("x.lock"), "\n"); lines != 3+600 {
		t.Errorf("the lock has %d lines", lines)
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

func TestALongBuildShowsABarOnATerminal(t *testing.T) {
	f := newFolder(t)
	f.spec("{size: 14, level: master, count: 20000}")
	// Python lends a terminal, and stops the build once the bar has shown.
	const watch = `
import os, pty, signal, sys
pid, terminal = pty.fork()
if pid == 0:
    os.execvp("binarybook", ["binarybook", "build", "x.yaml"])
seen = b""
while b"/20000" not in seen:
    seen += os.read(terminal, 1000)
os.kill(pid, signal.SIGKILL)
sys.stdout.buffer.write(seen)`
	if out, err := f.command(need.Program(t, "python3"), "-c", watch).Output(); err != nil || !strings.Contains(string(out), "puzzles") {
		t.Errorf("%v: %q", err, out)
	}
}
