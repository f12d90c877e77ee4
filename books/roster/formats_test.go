package roster

import (
	"strings"
	"testing"
	"time"
)

func TestNumberFormats(t *testing.T) {
	epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		format string
		number float64
		want   string // empty if it is refused
	}{
		{"General", 0.30000000000000004, "0.3"}, {"General", -7, "-7"}, {"0000", 7, "0007"}, {"00", 123, "123"}, {"0", 2.5, "3"},
		{"0.00", 5.1, "5.10"}, {"0.0#", 5, "5.0"}, {"#,##0", 1234567, "1,234,567"}, {"0%", 0.25, "25%"}, {`00\-000`, 1234, "01-234"},
		{`"Set "0`, 3, "Set 3"}, {`"No. "General`, 3, "No. 3"}, {`0.`, 3, "3."}, {`[Red]0;(0);"none"`, -3, "(3)"}, {`0;0;"none"`, 0, "none"},
		{"@", 7, "7"}, {"m/d", 46450, "3/4"}, {"d-mmm", 46450, "4-Mar"}, {`[$-409]dddd\ dd\.mm\.yyyy;@`, 46450, "Thursday 04.03.2027"},
		{"h:mm", 0.378472222, "9:05"}, {"h:mm AM/PM", 0.75, "6:00 PM"}, {"mm:ss", 0.003530093, "05:05"},
		{"# ?/?", 0.75, ""}, {"0.00E+00", 12, ""}, {"[$-407]mmmm", 46450, ""}, {`[<5]"low";"high"`, 7, ""}, {"0,", 1000, ""},
	} {
		if got, ok := parseFormat(c.format).number(c.number, epoch); got != c.want || ok != (c.want != "") {
			t.Errorf("%v as %s: got %q, want %q", c.number, c.format, got, c.want)
		}
	}
}

func TestCellsAreReadByTheirFormats(t *testing.T) {
	styled := func(cells string) parts {
		p := partsOf(rowsOf("Name,Group,Born") + "<row>" + cells + `<c s="1"><v>40000</v></c></row>`)
		p["xl/styles.xml"] = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="&quot;Set &quot;@"/></numFmts>` +
			`<cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="16"/></cellXfs></styleSheet>`
		return p.with("xl/_rels/workbook.xml.rels", "</", `<Relationship Id="f" Type="x/styles" Target="styles.xml"/></`)
	}
	const ana = `<c t="str"><v>Ana</v></c>`
	for want, p := range map[string]parts{
		"2:Ana/Set B":             styled(ana + `<c t="str" s="2"><v>B</v></c>`),
		"2:Ana/4-Mar":             styled(ana + `<c t="d" s="3"><v>2027-03-04T00:00:00</v></c>`),
		"2:Ana/2-Jan":             styled(ana+`<c s="3"><v>1</v></c>`).with("xl/workbook.xml", "<sheets>", `<workbookPr date1904="1"/><sheets>`),
		"x:2: what cell B2 shows": styled(ana + `<c s="1"><v>46450</v></c>`),
	} {
		if got := told(parseFile("x", p.zipped(t))); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
