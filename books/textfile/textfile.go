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

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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
	return ReadAll(path, f, limit)
}

// ReadAll is Bytes for an open stream.
func ReadAll(name string, r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)*MB+1))
	if err != nil {
		return nil, unreadable(name, err)
	}
	if len(data) > limit*MB {
		return nil, tooLarge(name, limit)
	}
	return data, nil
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
		if strings.EqualFold(filepath.Ext(e.Name()), filepath.Ext(path)) {
			alike = append(alike, e.Name())
		}
	}
	if alike == nil {
		return nil
	}
	return problem.Phrase("folder-has-files", "files", problem.Some(alike, mostListed))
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
		"%PDF-": problem.Fault("file-is-pdf"),
	}
)

// How the files of office programs start.
const (
	ZipMagic    = "PK\x03\x04"
	OfficeMagic = "\xd0\xcf\x11\xe0" // Office 97 to 2003, and any Office file with a password
)

// Decode turns UTF-8, UTF-16 with its byte order mark, or else Windows-1252 into a string whose lines end in "\n".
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
	fallback, isUTF8 := encoding.Encoding(charmap.Windows1252), utf8.Valid(data)
	if isUTF8 {
		fallback = unicode.UTF8
	}
	data, _, _ = transform.Bytes(unicode.BOMOverride(fallback.NewDecoder()), data) // it marks what is wrong, and never fails
	text := string(data)
	for pair := range slices.Chunk(lineEnds, 2) { // quicker than a Replacer, and copies nothing that it does not change
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	if at := strings.IndexFunc(text, func(r rune) bool { return isControl(r) || r == utf8.RuneError && !isUTF8 }); at >= 0 {
		return "", problem.Fault("file-is-not-text").At(problem.Place{File: name, Line: 1 + strings.Count(text[:at], "\n")})
	}
	return strings.TrimSuffix(text, "\x1a"), nil
}

// isControl passes tabs, breaks, and the mark with which DOS ends a file.
func isControl(r rune) bool { return r < '\t' || r > '\r' && r < ' ' && r != '\x1a' }
