package studio

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"binarybook/books/diag"
	"binarybook/books/textfile"
	"binarybook/internal/problem"
)

// The limits on a project, unpacked.
const (
	mostFiles = 1000
	mostMB    = 200
	mostBytes = mostMB * textfile.MB
)

func tooMuch(zipName string, inNumber bool) error {
	message := fmt.Sprintf("the project's files are larger than the limit of %d MB", mostMB)
	if inNumber {
		message = fmt.Sprintf("the project has more than the limit of %d files", mostFiles)
	}
	return diag.At(problem.Place{File: zipName}, message, "leave out the files that the spec does not use, or use smaller pictures")
}

// archive is a zip being read.
type archive struct {
	name    string
	entries map[string]*zip.File // the plain files, by clean path
	room    int64                // the bytes that may yet be unpacked
}

const copyAgain = "copy or download it again, or open an earlier copy"

func (z *archive) fault(message, hint string) error {
	return diag.At(problem.Place{File: z.name}, message, hint)
}

func openZip(name string, data []byte) (*archive, error) {
	z := &archive{name, map[string]*zip.File{}, mostBytes}
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	switch {
	case err == nil || errors.Is(err, zip.ErrInsecurePath): // paths are checked below
	case !bytes.HasPrefix(data, []byte("PK")):
		return nil, z.fault("the file is not a zip or a spec", "choose a project that was saved as a .zip, or a .yaml file")
	case !bytes.Contains(data[max(0, len(data)-1<<16-22):], []byte("PK\x05\x06")): // the record that ends a zip
		return nil, z.fault("the zip is cut off", copyAgain)
	default:
		return nil, z.fault("the zip is damaged", copyAgain)
	}
	for _, f := range reader.File {
		name := entryName(f)
		if !f.Mode().IsRegular() || strings.HasSuffix(name, "/") || slices.Contains(strings.Split(name, "/"), "__MACOSX") {
			continue
		}
		if name = path.Clean(name); checkPath(name) != nil {
			return nil, z.fault(fmt.Sprintf("the zip holds %q, which leads out of its folder", diag.Clip(name)),
				"put the spec and its files in one folder, and zip that")
		} else if z.entries[name] != nil {
			return nil, z.fault(fmt.Sprintf("the zip holds two files named %q", diag.Clip(name)), "unzip it, and zip the folder again")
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

// read counts the bytes as they come, whatever the zip says of their number.
func (z *archive) read(name string) ([]byte, error) {
	const encrypted = 1
	f := z.entries[name]
	if f.Flags&encrypted != 0 {
		return nil, z.fault("the zip is encrypted", "unzip it with its password, and zip the folder again without one")
	} else if f.UncompressedSize64 > uint64(z.room) {
		return nil, tooMuch(z.name, false)
	}
	var data []byte
	contents, err := f.Open()
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(contents, z.room+1))
	}
	switch z.room -= int64(len(data)); {
	case z.room < 0:
		return nil, tooMuch(z.name, false)
	case errors.Is(err, zip.ErrAlgorithm):
		return nil, z.fault("the zip is compressed in a way that cannot be read here", "unzip it, and zip the folder again in the ordinary way")
	case err != nil:
		return nil, z.fault(fmt.Sprintf("the zip is damaged at %q", diag.Clip(name)), copyAgain)
	}
	return data, nil
}
