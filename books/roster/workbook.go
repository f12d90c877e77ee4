package roster

import (
	"archive/zip"
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"

	"binarybook/internal/problem"
)

// workbook is the zip of XML parts that an .xlsx file is, and what its tabs share.
type workbook struct {
	parts map[string]*zip.File
	room  int // the bytes that may still be unpacked
	tabs  []tab
	texts []string // which cells give by number

	formats []numberFormat // by a cell's style
	epoch   time.Time      // day 0
}

// tab is a sheet of the workbook; a sheet, here, is what a pupil gets.
type tab struct {
	name, part string
	hidden     bool
}

func openWorkbook(data []byte) (*workbook, error) {
	w, err := openArchive(data)
	if err != nil {
		return nil, err
	}
	main, err := w.mainPart()
	if err != nil {
		return nil, err
	}
	links, err := w.links(main)
	if err != nil {
		return nil, err
	}
	byID := map[string]link{}
	for _, l := range links {
		byID[l.id] = l
		if l.kind == "sharedStrings" && w.has(l.part) && w.texts == nil {
			if err := w.readTexts(l.part); err != nil {
				return nil, err
			}
		}
		if l.kind == "styles" && w.has(l.part) && w.formats == nil {
			if err := w.readFormats(l.part); err != nil {
				return nil, err
			}
		}
	}
	w.epoch = time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	return w, w.walk(main, func(e, parent element) error {
		switch l, found := byID[e.attr("id")]; {
		case e.name == "workbookPr" && isTrue(e.attr("date1904")):
			w.epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
		case e.name != "sheet" || parent.name != "sheets":
		case !found:
			return damaged(problem.Phrase("tab-missing", "tab", e.attr("name")))
		case l.kind == "worksheet": // and not a chart
			w.tabs = append(w.tabs, tab{e.attr("name"), l.part, slices.Contains([]string{"hidden", "veryHidden"}, e.attr("state"))})
		}
		return nil
	})
}

func (w *workbook) mainPart() (string, error) {
	const usual = "xl/workbook.xml"
	if w.has(usual) {
		return usual, nil
	} else if !w.has("_rels/.rels") {
		return "", problem.Fault("not-a-workbook")
	}
	links, err := w.links("")
	if err != nil {
		return "", err
	}
	for _, l := range links {
		if l.kind == "officeDocument" && strings.HasPrefix(path.Base(partKey(l.part)), "workbook") {
			return l.part, nil
		}
	}
	return "", problem.Fault("not-a-workbook")
}

func (w *workbook) readTexts(part string) error {
	var text []byte
	return w.walk(part, func(e, parent element) error {
		if isShownText(e, parent) {
			text = append(text, e.text...)
		} else if e.name == "si" {
			w.texts, text = append(w.texts, cellText(text)), text[:0]
		}
		return nil
	})
}

func (w *workbook) readFormats(part string) error {
	own := map[string]numberFormat{}
	return w.walk(part, func(e, parent element) error {
		id := cmp.Or(e.attr("numFmtId"), "0")
		if e.name == "numFmt" && parent.name == "numFmts" {
			own[id] = parseFormat(e.attr("formatCode"))
		} else if e.name == "xf" && parent.name == "cellXfs" {
			if _, found := own[id]; !found {
				own[id] = parseFormat(cmp.Or(builtInFormats[id], "[regional "+id+"]"))
			}
			w.formats = append(w.formats, own[id])
		}
		return nil
	})
}

// isShownText leaves out the phonetic runs that say how a Japanese name is read.
func isShownText(e, parent element) bool { return e.name == "t" && parent.name != "rPh" }

// escapes stand for characters that XML cannot hold, as in _x000D_.
var escapes = regexp.MustCompile(`(?:_x[0-9A-Fa-f]{4}_)+`)

func cellText(raw []byte) string {
	text := escapes.ReplaceAllStringFunc(string(raw), func(run string) string {
		var units []uint16
		for escape := range slices.Chunk([]byte(run), len("_x000D_")) {
			unit, _ := strconv.ParseUint(string(escape[2:6]), 16, 16) // the pattern has checked it
			units = append(units, uint16(unit))
		}
		return string(utf16.Decode(units))
	})
	return tidied(strings.ReplaceAll(text, "\ufeff", ""))
}
