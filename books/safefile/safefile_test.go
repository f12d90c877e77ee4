package safefile

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"binarybook/books/files"
)

func TestAllFilesAreReplacedOrNone(t *testing.T) {
	for _, blocked := range []string{"", "book.pdf", "cover.pdf", "key.pdf"} {
		t.Chdir(t.TempDir())
		group := Group{System: files.Disk}
		for _, name := range []string{"book.lock", "new.pdf", "book.pdf", "cover.pdf", "key.pdf"} {
			if name != "new.pdf" && name != blocked {
				must(t, os.WriteFile(name, []byte("old"), 0o644))
			}
			must(t, group.Write(name, func(w io.Writer) error { _, err := io.WriteString(w, "new"); return err }))
		}
		want := "book.lock=new book.pdf=new cover.pdf=new key.pdf=new new.pdf=new "
		if blocked != "" { // no system renames a file over a folder
			must(t, os.MkdirAll(filepath.Join(blocked, "inside"), 0o755))
			want = strings.Replace("book.lock=old book.pdf=old cover.pdf=old key.pdf=old ", blocked+"=old", blocked+"=", 1)
		}
		err := group.Commit()
		group.Discard()
		if (err != nil) != (blocked != "") ||
			err != nil && (!strings.HasPrefix(err.Error(), blocked) || !strings.Contains(err.Error(), "close the file")) {
			t.Errorf("with %q blocked: %v", blocked, err)
		}
		got := ""
		entries, _ := os.ReadDir(".")
		for _, e := range entries {
			text, _ := os.ReadFile(e.Name())
			got += e.Name() + "=" + string(text) + " "
		}
		if got != want {
			t.Errorf("with %q blocked the folder holds %s", blocked, got)
		}
	}
}

// syncs is a disk that notes the files that were waited for.
type syncs struct {
	files.System
	waited map[string]bool
}

type notedFile struct {
	files.File
	waited map[string]bool
}

func (s syncs) Create(path string) (files.File, error) {
	f, err := s.System.Create(path)
	return notedFile{f, s.waited}, err
}

func (f notedFile) Sync() error {
	f.waited[f.Name()] = true
	return f.File.Sync()
}

func TestTheFirstFilesAndTheLockAreDurable(t *testing.T) {
	t.Chdir(t.TempDir())
	disk, empty := syncs{files.Disk, map[string]bool{}}, func(io.Writer) error { return nil }
	group := Group{System: disk}
	for i := range mostDurable + 2 {
		must(t, group.Write(strconv.Itoa(i), empty))
	}
	must(t, group.WriteFirst("lock", empty))
	for i, s := range group.staged {
		if disk.waited[s.temp] != (i <= mostDurable) {
			t.Errorf("%s was waited for: %t", s.name, disk.waited[s.temp])
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAFullDiskIsKnownOnEverySystem(t *testing.T) {
	for _, c := range []struct {
		system string
		number syscall.Errno
		full   bool
	}{{"windows", 112, true}, {"windows", 39, true}, {"windows", 32, false}, {"linux", syscall.ENOSPC, true}, {"linux", 39, false}} {
		if diskFull(&fs.PathError{Op: "write", Err: c.number}, c.system) != c.full {
			t.Errorf("%+v", c)
		}
	}
}
