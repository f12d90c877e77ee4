// Package textfile reads text as editors and spreadsheets save it.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"binarybook/books/diag"
	"binarybook/books/files"
	"binarybook/internal/problem"
)

// MB is the unit of the limits on files.
const MB = 1 << 20

// Bytes reads a file of at most limit megabytes. Its errors are of type [*problem.Problem].
func Bytes(system files.System, path string, limit int) ([]byte, error) {
	f, err := system.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, diag.At(problem.Place{File: path}, "there is no such file", missingHint(system, path))
	} else if err != nil {
		return nil, unreadable(path, err)
	}
	defer func() { _ = f.Close() }() // it was only read
	info, err := f.Stat()
	switch {
	case err != nil:
		return nil, unreadable(path, err)
	case info.IsDir():
		return nil, diag.At(problem.Place{File: path}, "this is a folder, not a file", "name a file inside it")
	case info.Size() > int64(limit)*MB:
		return nil, tooLarge(path, limit)
	}
	return readInto(bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead)), path, f, limit)
}

// ReadAll is Bytes for an open stream.
func ReadAll(name string, r io.Reader, limit int) ([]byte, error) {
	return readInto(new(bytes.Buffer), name, r, limit)
}

func readInto(buffer *bytes.Buffer, name string, r io.Reader, limit int) ([]byte, error) {
	if _, err := buffer.ReadFrom(io.LimitReader(r, int64(limit)*MB+1)); err != nil {
		return nil, unreadable(name, err)
	}
	if buffer.Len() > limit*MB {
		return nil, tooLarge(name, limit)
	}
	return buffer.Bytes(), nil
}

func tooLarge(name string, limit int) error {
	return diag.At(problem.Place{File: name}, fmt.Sprintf("the file is larger than the limit of %d MB", limit),
		"check that it is the right file, or split it")
}

func unreadable(path string, err error) error {
	place := problem.Place{File: path}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return diag.At(place, fmt.Sprintf("the file cannot be read: %v", err), "check that you may open it")
}

// missingHint guesses what was meant by the name of a file that is not there.
func missingHint(system files.System, path string) string {
	for _, ending := range []string{".yaml", ".txt", ".csv", ".ttf"} {
		if _, err := system.Stat(path + ending); err == nil {
			return "there is a " + path + ending + ": give the whole name"
		}
	}
	if stem, isLock := strings.CutSuffix(path, ".lock"); isLock {
		if _, err := system.Stat(stem + ".yaml"); err == nil {
			return "build " + stem + ".yaml first, which writes that lock"
		}
	}
	switch {
	case strings.ContainsAny(path, "“”‘’"):
		return "use straight quotes round a file's name, not curly ones"
	case strings.Trim(path, "01./") == "" && strings.Count(path, "/") >= 3:
		return "to give a puzzle itself, pipe it in: echo " + path + " | binarybook grade"
	case strings.Contains(filepath.Base(path), ", "):
		return "put brackets round a list of files, as in [a.lock, b.lock]"
	case filepath.Ext(path) == "":
		return "give the file's whole name, with its ending, such as .yaml or .ttf"
	}
	var alike []string
	entries, _ := system.List(filepath.Dir(path)) // without the folder there is nothing to suggest
	for _, e := range entries {
		if strings.EqualFold(filepath.Ext(e.Name()), filepath.Ext(path)) && len(alike) < 5 {
			alike = append(alike, e.Name())
		}
	}
	if alike != nil {
		return "check its name; that folder has " + strings.Join(alike, ", ")
	}
	return "check its name and folder"
}

// Read is Bytes and then Decode.
func Read(system files.System, path string, limit int) (string, error) {
	data, err := Bytes(system, path, limit)
	if err != nil {
		return "", err
	}
	return Decode(path, data)
}

var (
	// In pairs, and in this order.
	lineEnds = []string{"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\u0085", "\n", "\v", "\n", "\ufeff", ""}
	notText  = []struct{ magic, what string }{
		{`{\rtf`, "rich text (RTF)"}, {"PK\x03\x04", "a Word, Excel or other zipped document"},
		{"\xd0\xcf\x11\xe0", "a Word or Excel document"}, {"%PDF-", "a PDF"}, {"\xff\xfe\x00\x00", "UTF-32 text"},
	}
)

// Decode turns UTF-8, UTF-16 or Windows-1252 into a string whose lines end in "\n".
func Decode(name string, data []byte) (string, error) {
	const fix = "save it as plain text in UTF-8 (in TextEdit, Format > Make Plain Text; in a spreadsheet, as CSV)"
	place := problem.Place{File: name}
	for _, kind := range notText {
		if bytes.HasPrefix(data, []byte(kind.magic)) {
			return "", diag.At(place, fmt.Sprintf("the file is %s", kind.what), fix)
		}
	}
	if order, is16 := utf16Order(data); is16 {
		if len(data)%2 != 0 {
			return "", diag.At(place, "the file is UTF-16 text that has been cut short or added to", fix)
		}
		data, _ = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data) // it replaces what is wrong, and never fails
	} else if !utf8.Valid(data) {
		if bytes.ContainsFunc(bytes.ToValidUTF8(data, nil), isWesternMark) && bytes.IndexByte(data, 0) < 0 {
			place.Line = 1 + bytes.Count(data[:firstInvalid(data)], []byte("\n"))
			return "", diag.At(place, "the file mixes UTF-8 with another encoding",
				"type that line's accents again, and save the file as UTF-8")
		}
		data, _ = charmap.Windows1252.NewDecoder().Bytes(data) // likewise
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", diag.At(place, "the file is not text", fix)
	}
	text := string(data)
	for pair := range slices.Chunk(lineEnds, 2) { // quicker than a Replacer, and copies nothing that it does not change
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return strings.TrimSuffix(text, "\x1a"), nil
}

// Guessed reports whether Decode has to guess the encoding, which nothing in an 8-bit file tells.
func Guessed(data []byte) bool {
	_, is16 := utf16Order(data)
	return !is16 && !utf8.Valid(data)
}

// utf16Order knows UTF-16 by its mark, or else by the zero in every other byte of Latin text.
func utf16Order(data []byte) (unicode.Endianness, bool) {
	var zeros [2]int
	start := data[:min(len(data), 200)]
	for i, b := range start {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), zeros[1] > len(start)/4 && zeros[0] == 0:
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte("\xfe\xff")), zeros[0] > len(start)/4 && zeros[1] == 0:
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, false
}

func firstInvalid(data []byte) (at int) {
	for {
		r, size := utf8.DecodeRune(data[at:])
		if r == utf8.RuneError && size <= 1 {
			return at
		}
		at += size
	}
}

// isWesternMark reports whether a character is an accented letter or a mark that Western text in UTF-8 is likely to hold.
func isWesternMark(r rune) bool {
	return r >= 0xa0 && r <= 0x17f || r == '\ufeff' || r >= 0x2010 && r <= 0x2026
}
