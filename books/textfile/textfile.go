// Package textfile reads text as editors and spreadsheets save it.
package textfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"binarybook/books/files"
	"binarybook/internal/problem"
)

// MB is the unit of the limits on files.
const MB = 1 << 20

// Bytes reads a file of at most limit megabytes. Its errors are of type [*problem.Problem].
func Bytes(system files.System, path string, limit int) ([]byte, error) {
	f, err := system.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, problem.Fault("no-such-file").In(path).Advising(missingFileAdvice(system, path))
	} else if err != nil {
		return nil, unreadable(path, err)
	}
	defer func() { _ = f.Close() }() // it was only read
	info, err := f.Stat()
	switch {
	case err != nil:
		return nil, unreadable(path, err)
	case info.IsDir():
		return nil, problem.Fault("file-is-a-folder").In(path)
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
	return problem.Fault("file-too-large", "limit", limit).In(name)
}

func unreadable(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return problem.Fault("file-unreadable", "cause", err).In(path)
}

// missingFileAdvice guesses what was meant by the name of a file that is not there. It may be nil.
func missingFileAdvice(system files.System, path string) *problem.Problem {
	exists := func(path string) bool {
		_, err := system.Stat(path)
		return err == nil
	}
	for _, ending := range []string{".yaml", ".txt", ".csv", ".ttf"} {
		if exists(path + ending) {
			return problem.Phrase("file-has-an-ending", "file", path+ending)
		}
	}
	switch stem, isLock := strings.CutSuffix(path, ".lock"); {
	case isLock && exists(stem+".yaml"):
		return problem.Phrase("build-writes-that-lock", "file", stem+".yaml")
	case strings.ContainsAny(path, "“”‘’"):
		return problem.Phrase("file-in-curly-quotes")
	case strings.Trim(path, "01./") == "" && strings.Count(path, "/") >= 3:
		return problem.Phrase("file-is-a-puzzle", "puzzle", path)
	case strings.Contains(filepath.Base(path), ", "):
		return problem.Phrase("file-is-a-list")
	case filepath.Ext(path) == "":
		return problem.Phrase("file-needs-its-ending")
	}
	const mostListed = 5
	var alike []string
	entries, _ := system.List(filepath.Dir(path)) // without the folder there is nothing to suggest
	for _, e := range entries {
		if strings.EqualFold(filepath.Ext(e.Name()), filepath.Ext(path)) && len(alike) < mostListed {
			alike = append(alike, e.Name())
		}
	}
	if alike == nil {
		return nil
	}
	return problem.Phrase("folder-has-files", "files", alike)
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
	lineEnds = []string{"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", ""}
	// notText is by how a file starts.
	notText = map[string]*problem.Problem{
		`{\rtf`: problem.Fault("file-is-rich-text"), ZipMagic: problem.Fault("file-is-zipped"), OfficeMagic: problem.Fault("file-is-office"),
		"%PDF-": problem.Fault("file-is-pdf"), "\xff\xfe\x00\x00": problem.Fault("file-is-utf-32"),
	}
)

// How the files of office programs start.
const (
	ZipMagic    = "PK\x03\x04"
	OfficeMagic = "\xd0\xcf\x11\xe0" // Office 97 to 2003, and any Office file with a password
)

// Decode turns UTF-8, UTF-16 or Windows-1252 into a string whose lines end in "\n".
func Decode(name string, data []byte) (string, error) {
	text, err := DecodeKeepingSoftBreaks(name, data)
	return ReplaceSoftBreaks(text, "\n"), err
}

// SoftBreaks come with pasted text. Some programs end lines with them, but most editors do not show them.
const SoftBreaks = "\u2028\u2029\u0085\v"

// ReplaceSoftBreaks puts some text in the place of each.
func ReplaceSoftBreaks(text, with string) string {
	for _, soft := range SoftBreaks {
		text = strings.ReplaceAll(text, string(soft), with)
	}
	return text
}

// DecodeKeepingSoftBreaks is Decode for a reader that must tell them from line ends.
func DecodeKeepingSoftBreaks(name string, data []byte) (string, error) {
	for magic, fault := range notText {
		if bytes.HasPrefix(data, []byte(magic)) {
			return "", fault.In(name)
		}
	}
	if order, is16 := utf16Order(data); is16 {
		if len(data)%2 != 0 {
			return "", problem.Fault("utf-16-cut-short").In(name)
		}
		data, _ = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data) // it replaces what is wrong, and never fails
	} else if !utf8.Valid(data) {
		if bytes.ContainsFunc(bytes.ToValidUTF8(data, nil), isWesternMark) && bytes.IndexByte(data, 0) < 0 {
			line := 1 + bytes.Count(data[:firstInvalid(data)], []byte("\n"))
			return "", problem.Fault("mixed-encodings").At(problem.Place{File: name, Line: line})
		}
		data, _ = charmap.Windows1252.NewDecoder().Bytes(data) // likewise
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", problem.Fault("file-is-not-text").In(name)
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
