package model

import (
	"io"
	"strings"
	"testing"

	"binarybook/internal/problem"
	"binarybook/layout/export/pdf"
	"binarybook/layout/page"
	"binarybook/layout/press"
)

type novelty struct{ page.Box }

func TestNoWriterOrCheckPassesOverAnUnknownItem(t *testing.T) {
	for _, item := range []page.Item{novelty{}, page.Group{Items: []page.Item{novelty{}}}} {
		d := NewDocument(1, pdf.Options{}, func(int) page.Page { return page.Page{W: 100, H: 100, Items: []page.Item{item}} })
		for name, err := range map[string]error{
			"PDF": d.WritePDF(t.Context(), io.Discard, nil), "SVG": d.WriteSVG(io.Discard, 0), "PNG": d.WritePNG(io.Discard, 0, 72),
		} {
			if err == nil || !strings.Contains(err.Error(), "novelty") {
				t.Errorf("%s: got %v", name, err)
			}
		}
		said := ""
		for _, breach := range press.For(press.Order{Printer: "kdp"}).Preflight(PagesOf(d), 1, false) {
			said += problem.Terminal().Hint(breach)
		}
		if !strings.Contains(said, "novelty") {
			t.Errorf("the preflight says %q", said)
		}
	}
}
