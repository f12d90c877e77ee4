package roster

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"binarybook/books/textfile"
)

type parts map[string]string

// partsOf makes a workbook whose tabs are called T1, T2 and so on.
func partsOf(tabs ...string) parts {
	const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	p, sheets, links := parts{}, "", `<Relationship Id="s" Type="`+relations+`/sharedStrings" Target="/xl/sharedStrings.xml"/>`
	for i, rows := range tabs {
		sheets += fmt.Sprintf(`<sheet name="T%d" r:id="r%[1]d"/>`, i+1)
		links += fmt.Sprintf(`<Relationship Id="r%d" Type="%s/worksheet" Target="%[1]d.xml"/>`, i+1, relations)
		p[fmt.Sprintf("xl/%d.xml", i+1)] = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"
	}
	p["xl/workbook.xml"] = `<workbook xmlns:r="` + relations + `"><sheets>` + sheets + "</sheets></workbook>"
	p["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>"
	p["xl/sharedStrings.xml"] = `<sst><si><t>Name</t></si><si><r><t>山</t></r><r><t>田</t></r><rPh><t>ヤマダ</t></rPh></si></sst>`
	return p
}

func (p parts) with(part, old, changed string) parts {
	p[part] = strings.Replace(p[part], old, changed, 1)
	return p
}

func (p parts) zipped(t *testing.T) []byte {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(p)) {
		f, err := w.Create(name)
		if err == nil {
			_, err = f.Write([]byte(p[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

// rowsOf turns simple CSV into rows of inline strings, without numbers.
func rowsOf(text string) (rows string) {
	for line := range strings.SplitSeq(text, "\n") {
		rows += "<row>"
		for cell := range strings.SplitSeq(line, ",") {
			rows += `<c t="inlineStr"><is><t>` + cell + "</t></is></c>"
		}
		rows += "</row>"
	}
	return rows
}

func fixture(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWorkbooksAsProgramsWriteThem(t *testing.T) {
	const hidden, total = `(6: on the tab "5B", row 6 is hidden, and gets no sheet)`,
		`(11: on the tab "5B", "Total" is not taken for a pupil, and gets no sheet)`
	for name, want := range map[string]string{
		"libreoffice-rich.xlsx": "2:Zoë Mae/",
		"libreoffice.xlsx":      "4:Ana/Red 5:Zoë/Red 8:Ben/Blue 9:Dee/2 " + hidden + " " + total,
		"openpyxl.xlsx": `4:Ana/Red 5:Zoë/Red 9:Dee/2 (8: on the tab "5B", the formula in C8 has an error or no saved value, and is read ` +
			`as empty) ` + hidden + ` (8: on the tab "5B", this row has no pupil's name, and gets no sheet) ` + total,
	} {
		data := fixture(t, name)
		if got := told(parseFile("class.csv", data)); got != want || !isWorkbook(data) {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestAWorkbookIsReadAsItsCSV(t *testing.T) {
	for _, text := range []string{
		"Ana\nBen\n\nCas", "Class 5B\nAna\nBen\nCas", "Class 5B,,\n,,\nNom,Prénom,Groupe\nLee,Ana,1\n# left,,\nRoy,Ben,\nTotal,,2",
		"Ana,Lee\nBen,Roy\nCy,Orr", "Name,Name\nAna,Rui", "Name", "Name" + strings.Repeat("\nAna", mostRows),
	} {
		if got, want := told(parseFile("x", partsOf(rowsOf(text)).zipped(t))), told(parse("x", text)); got != want {
			t.Errorf("%.80q: got %q, want %q", text, got, want)
		}
	}
}

func TestCellsOfEveryKind(t *testing.T) {
	p := partsOf(`<row r="2"><c r="AA2" t="s"><v>0</v></c><c t="str"><v>Group</v></c><c r="XFD2" s="1"/></row>
		<row><c r="AA3" t="s"><v>1</v></c><c><v>1.0</v></c></row>
		<row r="7"><c r="AA7" t="inlineStr"><is><r><t>Ana_x000D_</t></r> <r><t>Lee</t></r><rPh><t>a</t></rPh></is></c></row>
		<row r="8"><c r="AA8" t="str"><f>X1</f><v/></c></row>
		<row r="1048576"><c r="AA1048576" t="str"><f>X2</f><v>Ben</v></c><c t="b"><v>1</v></c></row>`)
	const want = "3:山田/1 7:Ana Lee/ 1048576:Ben/TRUE"
	if got := told(parseFile("x", p.zipped(t))); got != want {
		t.Errorf("got %q", got)
	}
	for name, text := range p {
		text = strings.ReplaceAll(text, "schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument")
		text = regexp.MustCompile(`<(/?)`).ReplaceAllString(text, "<${1}x:")
		p[name] = "\ufeff" + strings.Replace(text, ">", ` xmlns:x="http://purl.oclc.org/ooxml/spreadsheetml/main">`, 1)
	}
	if got := told(parseFile("x", p.zipped(t))); got != want {
		t.Errorf("strict and prefixed: got %q", got)
	}
}

func TestWhatAWorkbookLeavesInDoubt(t *testing.T) {
	ana, ben := rowsOf("Name\nAna"), rowsOf("Name\nBen")
	merged := partsOf(rowsOf("Name,Group\nAna,Red\nOld,Blue\nBen,Blue")).
		with("xl/1.xml", "</sheetData>", `</sheetData><mergeCells><mergeCell ref="A2:A3"/><mergeCell ref="B2:B4"/></mergeCells>`)
	for want, p := range map[string]parts{
		`2:Ana/ (2: the pupils are read from the tab "T1", and not from "T2" or any other)`: partsOf(ana, ben),
		`1:Cas/ (1: the pupils are read from the tab "T2", and not from "T3" or any other)`: partsOf("", rowsOf("Cas"), rowsOf("Dee")),
		"2:Ben/":              partsOf(ana, ben).with("xl/workbook.xml", `name="T1"`, `name="T1" state="veryHidden"`),
		"2:Ana/Red 4:Ben/Red": merged,
		"2:Ana/ (3: the formula in A3 has an error or no saved value, and is read as empty)": partsOf(
			ana + `<row><c t="e"><v>#REF!</v></c></row>`),
	} {
		if got := told(parseFile("x", p.zipped(t))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWorkbooksThatCannotBeRead(t *testing.T) {
	ana, whole := rowsOf("Name\nAna"), fixture(t, "libreoffice.xlsx")
	locked := partsOf(ana).zipped(t)
	locked[bytes.Index(locked, []byte("PK\x01\x02"))+8] |= 1
	files := map[string][]byte{
		"(.xls)": fixture(t, "libreoffice.xls"), "(.ods)": fixture(t, "libreoffice.ods"), "cut short": whole[:len(whole)/2],
		"is encrypted": []byte(textfile.OfficeMagic + strings.Join(strings.Split("EncryptedPackage", ""), "\x00")), "password": locked,
	}
	for want, p := range map[string]parts{
		"no Excel workbook":       {"word/document.xml": "<document/>"},
		"(.xlsb)":                 {"xl/workbook.bin": ""},
		"not sound XML":           partsOf(ana + "<row>"),
		`"xl/1.xml" is not sound`: partsOf(strings.Repeat("<a>", 99) + strings.Repeat("</a>", 99)),
		`"xl/9.xml" is missing`:   partsOf(ana).with("xl/_rels/workbook.xml.rels", "1.xml", "9.xml"),
		"cell A1 is missing":      partsOf(`<row><c t="s"><v>2</v></c></row>`),
		"row 1 comes after row 2": partsOf(ana + `<row r="1"/>`),
		"limit of 200 columns":    partsOf(ana + `<row><c r="XFD3"><v>1</v></c></row>`),
		"limit of 20 MB":          partsOf(strings.Repeat(" ", mostUnpackedMB<<20)),
		"unpacks to more": partsOf(strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 999)).
			with("xl/sharedStrings.xml", "Name", strings.Repeat("a", 30000)),
		"has no names":                 partsOf(""),
		`tab "T2" is hidden`:           partsOf("", ana).with("xl/workbook.xml", `name="T2"`, `name="T2" state="hidden"`),
		"no names: the formula in A2":  partsOf(rowsOf("Name") + "<row><c><f>B2</f></c></row>"),
		"no names: row 2 is hidden":    partsOf(ana).with("xl/1.xml", "</row><row>", `</row><row hidden="true">`),
		`:1: on the tab "T2", it is u`: partsOf(rowsOf("Read me"), rowsOf("Name,Name\nAna,Rui")),
	} {
		files[want] = p.zipped(t)
	}
	for want, data := range files {
		got := told(parseFile("class.xlsx", data))
		if !isWorkbook(data) || !strings.HasPrefix(got, "class.xlsx") || !strings.Contains(got, want) || !strings.Contains(got, "hint: ") {
			t.Errorf("got %.200q, want %q", got, want)
		}
	}
}

// FuzzTab changes a tab's XML itself, which a change to the zipped file seldom reaches through its checksum.
func FuzzTab(f *testing.F) {
	f.Add(rowsOf("Name,Group\nAna,1\nBen,"), "B2:B3")
	f.Add(`<row r="2"><c r="B2" t="s"><v>0</v></c></row><row hidden="1"><c><v>1</v></c></row><row><c t="e"><f/></c></row>`, "A1:C9")
	f.Fuzz(func(t *testing.T, rows, merge string) {
		pupils, _, err := parseFile("x", partsOf(rows+`<mergeCell ref="`+merge+`"/>`, rowsOf("Notes")).zipped(t))
		if (err == nil) == (len(pupils) == 0) {
			t.Fatalf("%v, %v", pupils, err)
		}
	})
}
