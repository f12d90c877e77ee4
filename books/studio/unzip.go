package studio

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"binarybook/books/textfile"
	"binarybook/internal/problem"
)

// The limits on a project, unpacked.
const (
	mostFiles = 1000
	mostMB    = 200
	mostBytes = mostMB * textfile.MB
)

var (
	errTooManyFiles = problem.Fault("project-of-too-many-files", "limit", mostFiles)
	errTooLarge     = problem.Fault("project-too-large", "limit", mostMB)
)

// archive is a zip being read.
type archive struct {
	name    string
	entries map[string]*zip.File // the plain files, by clean path
	room    int64                // the bytes that may yet be unpacked
}

func openZip(name string, data []byte) (*archive, error) {
	z := &archive{name, map[string]*zip.File{}, mostBytes}
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	switch {
	case err == nil || errors.Is(err, zip.ErrInsecurePath): // paths are checked below
	case !bytes.HasPrefix(data, []byte("PK")):
		return nil, problem.Fault("not-a-zip").In(z.name)
	case !bytes.Contains(data[max(0, len(data)-1<<16-22):], []byte("PK\x05\x06")): // the record that ends a zip
		return nil, problem.Fault("zip-cut-off").In(z.name)
	default:
		return nil, problem.Fault("zip-damaged").In(z.name)
	}
	for _, f := range reader.File {
		name := entryName(f)
		if !f.Mode().IsRegular() || strings.HasSuffix(name, "/") || slices.Contains(strings.Split(name, "/"), "__MACOSX") {
			continue
		}
		name = path.Clean(name)
		if checkPath(name) != nil {
			return nil, problem.Fault("zip-leads-out", "name", name).In(z.name)
		} else if z.entries[name] != nil {
			return nil, problem.Fault("zip-name-twice", "name", name).In(z.name)
		}
		z.entries[name] = f
	}
	return z, nil
}

// entryName allows for Windows, with its backslashes and its old code page, and for the Mac, which parts accents from their letters.
func entryName(f *zip.File) string {
	name := f.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a letter
	}
	return norm.NFC.String(strings.ReplaceAll(name, `\`, "/"))
}

// read can go by the size that the zip states, since archive/zip refuses a file that runs past it.
func (z *archive) read(name string) ([]byte, error) {
	const encrypted = 1
	f := z.entries[name]
	if f.Flags&encrypted != 0 {
		return nil, problem.Fault("zip-encrypted").In(z.name)
	} else if f.UncompressedSize64 > uint64(z.room) {
		return nil, errTooLarge.In(z.name)
	}
	var data []byte
	contents, err := f.Open()
	if err == nil {
		data, err = io.ReadAll(contents)
	}
	z.room -= int64(len(data))
	switch {
	case errors.Is(err, zip.ErrAlgorithm):
		return nil, problem.Fault("zip-oddly-compressed").In(z.name)
	case err != nil:
		return nil, problem.Fault("zip-damaged-at", "name", name).In(z.name)
	}
	return data, nil
}
