package roster

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"binarybook/books/diag"
	"binarybook/books/textfile"
	"binarybook/internal/problem"
)

// mostUnpackedMB bounds the work that a small zip can ask for.
const mostUnpackedMB = 20

// mostDepth is several times the nesting of any real workbook.
const mostDepth = 64

const (
	zipMagic      = "PK\x03\x04"
	compoundMagic = "\xd0\xcf\x11\xe0" // Office 97 to 2003, and any Office file with a password
	saveAsXLSX    = "open it in a spreadsheet, and save it as .xlsx or CSV"
)

// archive is the zip of XML parts that an .xlsx file is.
type archive struct {
	path  string
	parts map[string]*zip.File
	room  int // the bytes that may still be unpacked
}

func openArchive(file string, data []byte) (*archive, error) {
	a := &archive{path: file, parts: map[string]*zip.File{}, room: mostUnpackedMB * textfile.MB}
	if bytes.HasPrefix(data, []byte(compoundMagic)) {
		switch {
		case hasStream(data, "EncryptedPackage"):
			return nil, a.locked()
		case hasStream(data, "WordDocument"):
			return nil, a.notWorkbook()
		}
		return nil, a.fault("the file is in the old Excel format (.xls)", saveAsXLSX)
	}
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, a.damaged("it is cut short, or no whole zip")
	}
	for _, f := range zipped.File {
		const encrypted = 1
		if f.Flags&encrypted != 0 {
			return nil, a.locked()
		}
		a.parts[partKey(f.Name)] = f
	}
	switch {
	case bytes.Contains(data, []byte("mimetypeapplication/vnd.oasis.opendocument.spreadsheet")):
		return nil, a.fault("the file is an OpenDocument spreadsheet (.ods)", saveAsXLSX)
	case a.has("xl/workbook.bin"):
		return nil, a.fault("the file is a binary Excel workbook (.xlsb)", saveAsXLSX)
	case a.has("Index/Document.iwa"):
		return nil, a.fault("the file is a Numbers or Pages document", "in Numbers, choose File > Export To > Excel")
	}
	return a, nil
}

// hasStream looks for an ASCII name as a compound file spells it, in UTF-16.
func hasStream(data []byte, name string) bool {
	return bytes.Contains(data, []byte(strings.Join(strings.Split(name, ""), "\x00")))
}

func partKey(name string) string {
	return strings.ToLower(path.Clean("/" + strings.ReplaceAll(name, `\`, "/")))
}

func (a *archive) has(part string) bool { return a.parts[partKey(part)] != nil }

func (a *archive) fault(trouble, hint string) error {
	return diag.At(problem.Place{File: a.path}, trouble, hint)
}

func (a *archive) damaged(cause string) error {
	return a.fault("the workbook is damaged: "+cause, "download or export it again; or "+saveAsXLSX)
}

func (a *archive) locked() error {
	return a.fault("the file is encrypted", "open it with its password, and save a copy without one as .xlsx or CSV")
}

func (a *archive) notWorkbook() error {
	return a.fault("the file is a Word document, a zipped folder or the like, and no Excel workbook",
		"unzip it, or copy the names into a spreadsheet and save that as .xlsx or CSV")
}

// spend counts bytes against the limit.
func (a *archive) spend(n int) error {
	if a.room -= n; a.room < 0 {
		return a.fault(fmt.Sprintf("the workbook unpacks to more than the limit of %d MB", mostUnpackedMB),
			"copy the class list into a new workbook, or save it as CSV")
	}
	return nil
}

func (a *archive) unpack(part string) ([]byte, error) {
	if !a.has(part) {
		return nil, a.damaged(fmt.Sprintf("its part %q is missing", diag.Clip(part)))
	}
	var data []byte
	r, err := a.parts[partKey(part)].Open()
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(r, int64(a.room)+1))
		_ = r.Close() // it was only read
	}
	if err != nil {
		return nil, a.damaged(fmt.Sprintf("its part %q cannot be unpacked", diag.Clip(part)))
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
	decoder, open, whole := xml.NewDecoder(bytes.NewReader(data)), []element{{}}, false
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && whole {
			return nil
		} else if err != nil || len(open) > mostDepth {
			return a.damaged(fmt.Sprintf("its part %q is not sound XML", diag.Clip(part)))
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
