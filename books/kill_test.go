//go:build unix

package books_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/books/source"
	"binarybook/testdata/desk"
)

// doomed is a disk that kills its program at a certain step: halfway through a write, or before a rename.
type doomed struct {
	files.System
	stepsLeft *atomic.Int64
}

func (d doomed) step(what string) {
	if d.stepsLeft.Add(-1) == 0 {
		_, _ = os.Stdout.WriteString(what)
		_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
		select {}
	}
}

func (d doomed) Rename(from, to string) error {
	d.step("rename")
	return d.System.Rename(from, to)
}

func (d doomed) Create(path string) (files.File, error) {
	f, err := d.System.Create(path)
	return doomedFile{f, d}, err
}

type doomedFile struct {
	files.File
	disk doomed
}

func (f doomedFile) Write(data []byte) (int, error) {
	half, err := f.File.Write(data[:len(data)/2])
	if err != nil {
		return half, err
	}
	f.disk.step("write")
	rest, err := f.File.Write(data[half:])
	return half + rest, err
}

func build(t *testing.T, system files.System) {
	t.Helper()
	loaded, err := books.Load(t.Context(), system, nil, "x.yaml")
	if err == nil {
		_, err = loaded.Build(t.Context(), source.Request{})
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestAKillAtAnyStepLeavesEachFileOldOrNew(t *testing.T) {
	if steps, err := strconv.Atoi(os.Getenv("KILL_AT_STEP")); err == nil { // this is the program that is killed
		disk := doomed{files.Disk, new(atomic.Int64)}
		disk.stepsLeft.Store(int64(steps))
		build(t, disk)
		return
	}
	program, _ := filepath.Abs(os.Args[0])
	state := func() [2]string { return [2]string{desk.ReadText(t, "x.lock"), desk.ReadText(t, "x.pdf")} }
	growingBook := func() (old [2]string) {
		d := desk.New(t)
		t.Chdir(d.Dir)
		d.Put("x.yaml", "{seed: 1, front: [], sections: [{size: 6, count: 2}]}")
		build(t, files.Disk)
		d.Put("x.yaml", "{seed: 1, front: [], sections: [{size: 6, count: 4}]}")
		return state()
	}
	old := growingBook()
	build(t, files.Disk)
	grown := state()
	kills := map[string]int{}
	for step := 1; ; step++ {
		growingBook()
		cmd := exec.CommandContext(t.Context(), program, "-test.run", t.Name())
		cmd.Env = append(os.Environ(), "KILL_AT_STEP="+strconv.Itoa(step))
		during, _ := cmd.Output()
		if cmd.ProcessState.Exited() {
			break
		}
		kills[string(during)]++
		if left := state(); left != old && left != [2]string{grown[0], old[1]} {
			t.Errorf("a kill at step %d, a %s, left a broken file, or a book without its lock", step, during)
		}
		build(t, files.Disk)
		if state() != grown {
			t.Errorf("the build after a kill at step %d gave other files", step)
		}
	}
	if kills["write"] < 2 || kills["rename"] != 2 {
		t.Errorf("both files must be caught in a write and before a rename: %v", kills)
	}
}
