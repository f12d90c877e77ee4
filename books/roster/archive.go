package roster

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"

	"binarybook/books/textfile"
	"binarybook/internal/problem"
)

// mostUnpackedMB bounds the work that a small zip can ask for.
const mostUnpackedMB = 20

// mostDepth is several times the nesting of any real workbook.
const mostDepth = 64

// archive is the zip of XML parts that an .xlsx file is.
type archive struct {
	parts map[string]*zip.File
	room  int // the bytes that may still be unpacked
}

func openArchive(data []byte) (*archive, error) {
	if bytes.HasPrefix(data, []byte(textfile.OfficeMagic)) {
		switch {
		case hasStream(data, "EncryptedPackage"):
			return nil, problem.Fault("workbook-encrypted")
		case hasStream(data, "WordDocument"):
			return nil, problem.Fault("not-a-workbook")
		}
		return nil, problem.Fault("workbook-is-xls")
	}
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged(problem.Phrase("zip-cut-short"))
	}
	a := &archive{parts: map[string]*zip.File{}, room: mostUnpackedMB * textfile.MB}
	for _, f := range zipped.File {
		const encrypted = 1
		if f.Flags&encrypted != 0 {
			return nil, problem.Fault("workbook-encrypted")
		}
		a.parts[partKey(f.Name)] = f
	}
	switch {
	case bytes.Contains(data, []byte("mimetypeapplication/vnd.oasis.opendocument.spreadsheet")):
		return nil, problem.Fault("workbook-is-ods")
	case a.has("xl/workbook.bin"):
		return nil, problem.Fault("workbook-is-xlsb")
	case a.has("Index/Document.iwa"):
		return nil, problem.Fault("workbook-is-numbers")
	}
	return a, nil
}

func damaged(cause *problem.Problem) error { return problem.Fault("workbook-damaged", "cause", cause) }

// hasStream looks for an ASCII name as a compound file spells it, in UTF-16.
func hasStream(data []byte, name string) bool {
	return bytes.Contains(data, []byte(strings.Join(strings.Split(name, ""), "\x00")))
}

func partKey(name string) string {
	return strings.ToLower(path.Clean("/" + strings.ReplaceAll(name, `\`, "/")))
}

func (a *archive) has(part string) bool { return a.parts[partKey(part)] != nil }

// spend counts bytes against the limit.
func (a *archive) spend(n int) error {
	a.room -= n
	if a.room < 0 {
		return problem.Fault("workbook-too-large", "limit", mostUnpackedMB)
	}
	return nil
}

func (a *archive) unpack(part string) ([]byte, error) {
	if !a.has(part) {
		return nil, damaged(problem.Phrase("zip-part-missing", "part", part))
	}
	var data []byte
	r, err := a.parts[partKey(part)].Open()
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(r, int64(a.room)+1))
		_ = r.Close() // it was only read
	}
	if err != nil {
		return nil, damaged(problem.Phrase("zip-part-broken", "part", part))
	}
	return data, a.spend(len(data))
}

// element is an XML element without its namespace, in which alone strict and prefixed files differ.
type element struct {
	name  string
	attrs []xml.Attr
	text  []byte
}

func (e element) attr(name string) string {
	for _, a := range e.attrs {
		if a.Name.Local == name && a.Name.Space != "xmlns" {
			return a.Value
		}
	}
	return ""
}

// walk visits each element of a part as it ends, and so after those inside it.
func (a *archive) walk(part string, visit func(e, parent element) error) error {
	data, err := a.unpack(part)
	if err != nil {
		return err
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	open, whole := []element{{}}, false
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && whole {
			return nil
		} else if err != nil || len(open) > mostDepth {
			return damaged(problem.Phrase("zip-part-not-xml", "part", part))
		}
		top := len(open) - 1
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, element{name: token.Name.Local, attrs: token.Attr})
		case xml.CharData:
			open[top].text = append(open[top].text, token...)
		case xml.EndElement:
			if err := visit(open[top], open[top-1]); err != nil {
				return err
			}
			open, whole = open[:top], top == 1
		}
	}
}

// link leads from one part to another.
type link struct{ id, kind, part string }

// links returns the links of a part, or for "" those of the whole file.
func (a *archive) links(part string) (links []link, err error) {
	folder, name := path.Split(part)
	err = a.walk(folder+"_rels/"+name+".rels", func(e, _ element) error {
		if e.name == "Relationship" {
			target := e.attr("Target")
			if !strings.HasPrefix(target, "/") {
				target = path.Join(folder, target)
			}
			links = append(links, link{e.attr("Id"), path.Base(e.attr("Type")), target})
		}
		return nil
	})
	return links, err
}
