package books_test

import (
	"bytes"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/cache"
	"binarybook/books/files"
	"binarybook/books/lock"
	"binarybook/books/puzzlefile"
	"binarybook/books/roster"
	"binarybook/books/spec"
	"binarybook/books/textfile"
	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/testdata/desk"
)

func FuzzSpec(f *testing.F) {
	for _, name := range books.Examples() {
		f.Add([]byte(desk.ReadText(f, name+".yaml")))
	}
	f.Add([]byte("{title: “a”, isbn: 0-306-40615-2, text: {and: x}, style: {symbols: [A, B], font: {bold: b}}, page: {margins: " +
		"{top: 1cm}}, sections: [&a {size: 4}, {<<: *a, from: x}]}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := textfile.Decode("x.yaml", data)
		if err != nil {
			return
		}
		parsed, problems := spec.Parse(new(files.Memory), "x.yaml", text)
		if parsed == nil && problems.Err() == nil {
			t.Fatal("neither a spec nor a fault")
		}
		for _, p := range problems {
			if !strings.HasPrefix(p.Error(), "x.yaml") || problem.Terminal().Hint(p) == "" {
				t.Fatalf("the fault %q lacks its file or its fix", p.Error())
			}
		}
	})
}

func FuzzPuzzleFile(f *testing.F) {
	for _, text := range []string{
		"...1/.11./..0./0..1 1001/0110/1100/0011", "Title\n4x4\n. . . X\n. X X .\n\n. . O .\nO . . X # end",
		",,,1\n,1,1,\n,,0,\n0,,,1\n,,,\n", "|   1|\n| 11 |\n|  0 |\n|0  1|",
		"8x8u:geBNCAcbaJBBFg", "c1a11c0a0b1", "2221211222020221\n2221211222020221", `{"puzzle":"...1/.11./..0./0..1"}`,
		"...1/.11./..0./0..1+A1xB1 1001/0110/1100/0011", "Title\n...1\n.11.\n..0.\n0..1\n\n\"+A1xB1, c3 = c4\",,\n+A2=A1\n",
	} {
		f.Add([]byte(text), uint8(0))
	}
	f.Fuzz(func(t *testing.T, data []byte, choice uint8) {
		o := engine.ReadOptions{Symbols: []string{"", "", "ab#", "210"}[choice%4], Form: []string{"", "grid", "line"}[choice/4%3]}
		said := false
		for entry, err := range puzzlefile.Read(files.Disk, "x.txt", bytes.NewReader(data), o) {
			if said = true; err != nil {
				desk.WantError(t, err, "x.txt", "hint: ")
			} else if again, _ := engine.ParseGrid(entry.Givens.String()); again != entry.Givens || entry.Line < 1 {
				t.Fatalf("read %+v", entry)
			}
		}
		if !said {
			t.Fatal("neither a puzzle nor a fault")
		}
	})
}

func FuzzClassList(f *testing.F) {
	for _, text := range []string{"Ana\nBen", "Class 5\n\nLast name;First name\nSilva;Ana\n;\n", "sep=,\n1,\"Silva, Ana\",F\n2,Ben,M",
		"Nom\tPrénom\tClasse\na\tb\tc"} {
		f.Add([]byte(text))
	}
	for _, name := range []string{"openpyxl.xlsx", "libreoffice.xlsx", "libreoffice.xls", "libreoffice.ods"} {
		f.Add([]byte(desk.ReadText(f, "roster/testdata/"+name)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		list := roster.Read("x.csv", data, roster.Request{})
		pupils, err := list.Pupils, list.Err
		if (err == nil) == (len(pupils) == 0) {
			t.Fatalf("%v, %v", pupils, err)
		}
		for _, p := range pupils {
			if p.Name == "" || strings.Contains(p.Name, "\n") {
				t.Fatalf("read the name %q", p.Name)
			}
		}
	})
}

func FuzzLock(f *testing.F) {
	for _, name := range []string{"book", "worksheet", "newspaper"} {
		lines := strings.SplitAfter(desk.ReadText(f, "../testdata/locked/"+name+".lock"), "\n")
		f.Add(`{"binarybook-lock":1,"puzzles":2}` + "\n" + lines[1] + lines[2])
	}
	for _, name := range []string{"v3-lessons", "v3-weekend", "v3-dated-book"} {
		f.Add(desk.ReadText(f, "../testdata/locked/"+name+".lock"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := lock.Parse(new(cache.Store), "x.lock", text)
		if err != nil {
			desk.WantError(t, err, "x.lock", "hint: ")
			return
		}
		var written strings.Builder
		if err := l.Write(&written); err != nil {
			t.Fatal(err)
		}
		if again, err := lock.Parse(new(cache.Store), "x.lock", written.String()); err != nil || len(again.Entries) != len(l.Entries) {
			t.Fatalf("what was read cannot be written and read again: %v", err)
		}
	})
}
