package studio

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"binarybook/testdata/desk"
)

// zipOf returns a zip whose files each hold a comment with their own name.
func zipOf(t *testing.T, names ...string) []byte {
	t.Helper()
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range names {
		file, err := w.CreateHeader(&zip.FileHeader{Name: name})
		if err == nil && !strings.HasSuffix(name, "/") {
			_, err = file.Write([]byte("# " + name))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

func (d *driver) unpack(filename string, data []byte) answer {
	return d.call("unpack", fields{"filename": filename}, Files{filename: data})
}

func TestASavedProjectOpensAsItWas(t *testing.T) {
	for _, text := range []string{smallBook, "sections: [ # é\n"} {
		d := newDriver(t, smallBook)
		d.add(Files{"art/é.png": []byte("a"), "other.yaml": []byte("b"), "other.lock": []byte("c")})
		d.storing("pack", nil)
		d.text = text
		saved := d.good("pack", nil).files["x.binarybook"]
		opened := d.unpack("x (1).zip", saved)
		if opened.Name != "x" || *opened.Text != text || len(opened.files) != 4 || !maps.EqualFunc(opened.files, d.studio.files, bytes.Equal) {
			t.Errorf("got %+v with %v", opened.Problems, namesOf(opened.files))
		}
		unpacked := download(t, d.good("pack", nil))
		for _, same := range []answer{d.unpack("x.binarybook", saved), d.call("unpack", fields{"filename": "x/"}, unpacked)} {
			if same.Name != "x" || !maps.EqualFunc(same.files, opened.files, bytes.Equal) {
				t.Errorf("by its own ending or as a folder: %+v with %v", same.Problems, namesOf(same.files))
			}
		}
		if !bytes.Equal(saved, d.good("pack", nil).files["x.binarybook"]) {
			t.Error("a second zip differs")
		}
	}
}

func TestUnpackTakesZipsAsPeopleMakeThem(t *testing.T) {
	d := newDriver(t, "")
	for listing, want := range map[string]string{
		"a/ a/b.yaml a/b.lock a/.DS_Store __MACOSX/a/._b.yaml a/b.pdf a/b-front.png a/b/puzzle-001.svg": "b: b.lock",
		`a\b.YML a\art\ a\art\c.png a\Thumbs.db`:                                                        "b: art/c.png",
		"./b.yaml ./old/c.yaml":                                                                         "b: old/c.yaml",
		"b.yaml c.yaml c.lock":                                                                          "c: b.yaml c.lock",
		"b?.yaml b?.lock":                                                                               "b-: b-.lock",
		"b.yaml e\u0301.png \x94.png":                                                                   "b: é.png ö.png",
	} {
		a := d.unpack("p.zip", zipOf(t, strings.Fields(listing)...))
		if got := a.Name + ": " + strings.Join(namesOf(a.files), " "); got != want {
			t.Errorf("%s gives %s, %+v", listing, got, a.Problems)
		}
	}
	if a := d.unpack("con.yml", []byte("\xff\xfea\x00:\x00 \x00\xe9\x00\r\x00\n\x00")); a.Name != "my-con" || *a.Text != "a: é\n" {
		t.Errorf("got %+v", a)
	}
}

func TestUnpackSaysWhatIsWrong(t *testing.T) {
	whole := zipOf(t, "a.yaml")
	// patched sets four bytes of the file's entry in the zip's directory.
	patched := func(offset int, value uint32) []byte {
		data := slices.Clone(whole)
		binary.LittleEndian.PutUint32(data[bytes.Index(data, []byte("PK\x01\x02"))+offset:], value)
		return data
	}
	const flagsAndMethod, checksum, size = 8, 16, 24
	many := []string{"a.yaml"}
	for i := range mostFiles {
		many = append(many, strconv.Itoa(i))
	}
	for want, zips := range map[string][][]byte{
		"not a zip":       {nil, []byte("%PDF-1.4")},
		"cut off":         {whole[:len(whole)/2]},
		"damaged":         {patched(checksum, 1), patched(0, 0), patched(size, 1)},
		"encrypted":       {patched(flagsAndMethod, 1)},
		"compressed in a": {patched(flagsAndMethod, 14<<16)},
		"no project":      {zipOf(t), zipOf(t, "a.pdf")},
		"several specs":   {zipOf(t, "a.yaml", "b.yaml")},
		"leads out":       {zipOf(t, "a.yaml", "../b"), zipOf(t, "/a.yaml"), zipOf(t, `C:\a.yaml`), zipOf(t, `a\..\..\a.yaml`)},
		"two files":       {zipOf(t, "a.yaml", "./a.yaml")},
		"limit of 1000":   {zipOf(t, many...)},
		"limit of 200 MB": {patched(size, mostBytes+1)},
	} {
		for _, data := range zips {
			a := newDriver(t, "").unpack("p.zip", data)
			if len(a.Problems) != 1 || a.Problems[0].Hint == "" || a.Text != nil || len(a.files) > 0 {
				t.Fatalf("%s: got %+v", want, a)
			}
			desk.WantText(t, a.Problems[0].Message, want)
		}
	}
}

func TestTheLimitIsOnAllFilesTogether(t *testing.T) {
	z, err := openZip("p.zip", zipOf(t, "a", "b"))
	if err != nil {
		t.Fatal(err)
	}
	z.room = 5
	if _, err := z.read("a"); err != nil {
		t.Fatal(err)
	}
	_, err = z.read("b")
	desk.WantError(t, err, "larger than the limit")
}
