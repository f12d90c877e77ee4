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

func openArchive(data []byte) (*workbook, error) {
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
	w := &workbook{parts: map[string]*zip.File{}, room: mostUnpackedMB * textfile.MB}
	for _, f := range zipped.File {
		const encrypted = 1
		if f.Flags&encrypted != 0 {
			return nil, problem.Fault("workbook-encrypted")
		}
		w.parts[partKey(f.Name)] = f
	}
	switch {
	case bytes.Contains(data, []byte("mimetypeapplication/vnd.oasis.opendocument.spreadsheet")):
		return nil, problem.Fault("workbook-is-ods")
	case w.has("xl/workbook.bin"):
		return nil, problem.Fault("workbook-is-xlsb")
	case w.has("Index/Document.iwa"):
		return nil, problem.Fault("workbook-is-numbers")
	}
	return w, nil
}

func damaged(cause *problem.Problem) error { return problem.Fault("workbook-damaged", "cause", cause) }

// hasStream looks for an ASCII name as a compound file spells it, in UTF-16.
func hasStream(data []byte, name string) bool {
	return bytes.Contains(data, []byte(strings.Join(strings.Split(name, ""), "\x00")))
}

func partKey(name string) string {
	return strings.ToLower(path.Clean("/" + strings.ReplaceAll(name, `\`, "/")))
}

func (w *workbook) has(part string) bool { return w.parts[partKey(part)] != nil }

// spend counts bytes against the limit.
func (w *workbook) spend(n int) error {
	w.room -= n
	if w.room < 0 {
		return problem.Fault("workbook-too-large", "limit", mostUnpackedMB)
	}
	return nil
}

func (w *workbook) unpack(part string) ([]byte, error) {
	if !w.has(part) {
		return nil, damaged(problem.Phrase("zip-part-missing", "part", part))
	}
	var data []byte
	r, err := w.parts[partKey(part)].Open()
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(r, int64(w.room)+1))
		_ = r.Close() // it was only read
	}
	if err != nil {
		return nil, damaged(problem.Phrase("zip-part-broken", "part", part))
	}
	return data, w.spend(len(data))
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
func (w *workbook) walk(part string, visit func(e, parent element) error) error {
	data, err := w.unpack(part)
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
func (w *workbook) links(part string) (links []link, err error) {
	folder, name := path.Split(part)
	err = w.walk(folder+"_rels/"+name+".rels", func(e, _ element) error {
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
