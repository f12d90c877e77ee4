package book

import "binarybook/layout/export/pdf"

func (p *Plan) pdfOptions() pdf.Options {
	return pdf.Options{
		Title: p.book.Title, Author: p.book.Author, Language: p.theme.Words.Language,
		ActualSize: !p.printer.OnDemand, NoLinks: p.printer.Bare, NoMetadata: p.printer.Bare,
		X1a: p.book.Paper.PDFX || p.printer.PDFX,
	}
}

func (p *Plan) coverPDFOptions() pdf.Options {
	options := p.pdfOptions()
	options.Bleed = p.printer.Jacket(p.Width, p.Height, p.Spine).Back.X
	return options
}
