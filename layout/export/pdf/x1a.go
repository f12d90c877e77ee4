package pdf

import (
	"cmp"
	"crypto/sha256"
	"fmt"

	"binarybook/layout/page"
)

// fixedDate stands for both dates, which PDF/X demands. A true one would make each build differ.
const fixedDate = "(D:20000101000000Z)"

// outputIntent names a registered printing condition, so that no profile need be embedded.
const outputIntent = "<</Type/OutputIntent/S/GTS_PDFX/OutputConditionIdentifier(CGATS TR 001)" +
	"/RegistryName(http://www.color.org)/Info(U.S. Web Coated \\(SWOP\\))>>"

// makeX1a makes a file that holds only grey and CMYK into PDF/X-1a:2001. Nothing may change it afterwards.
func (f *file) makeX1a(o Options, sheets []page.Box) error {
	for i, sheet := range sheets {
		if err := f.replace(pageObject(i), "/Resources", pageBoxes(sheet, o.Bleed)+"\n/Resources"); err != nil {
			return err
		}
	}
	info := "/GTS_PDFXVersion(PDF/X-1:2001)/GTS_PDFXConformance(PDF/X-1a:2001)/Trapped/False" +
		"/CreationDate" + fixedDate + "/ModDate" + fixedDate + "/Title" + textString(cmp.Or(o.Title, "Untitled"))
	if !o.NoMetadata {
		info += "/Creator(binarybook)/Producer(binarybook)"
		if o.Author != "" {
			info += "/Author" + textString(o.Author)
		}
	}
	f.header = []byte("%PDF-1.3\n")
	f.set(f.info, "<<"+info+">>")
	// fpdf's own catalog has entries from later versions of PDF.
	f.set(f.catalog, fmt.Sprintf("<</Type/Catalog/Pages 1 0 R/OutputIntents[%d 0 R]>>", f.add(outputIntent)))
	f.identity = sha256.New()
	return nil
}

// pageBoxes rounds as fpdf does the media box, which the others must not overstep.
func pageBoxes(sheet page.Box, bleed float64) string {
	box := func(name string, inset float64) string {
		return fmt.Sprintf("/%s[%.2f %.2[2]f %.2f %.2f]", name, inset, sheet.W-inset, sheet.H-inset)
	}
	return box("BleedBox", 0) + box("TrimBox", bleed)
}
