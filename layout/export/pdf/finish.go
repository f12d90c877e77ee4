package pdf

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
)

// writerFunc keeps fpdf's type out of any interface, so that the linker can drop its unused methods from the studio.
type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }

// finish adds the drawing commands, fonts and pictures to fpdf's file, which comes whole in one Write,
// and makes the changes for which fpdf has no call.
func (w *writer) finish(ctx context.Context, data []byte, out io.Writer) error {
	f, err := takeApart(data)
	if err != nil {
		return err
	}
	f.packs = w.options.Tagged
	links := w.addLinks(f)
	for i, contents := range w.contents {
		if !bytes.Contains(f.objects[pageObject(i)], fmt.Appendf(nil, "/Contents %d 0 R", pageObject(i)+1)) {
			return errUnknownShape
		}
		f.set(pageObject(i)+1, contents())
		if w.options.Tagged {
			links[i] += fmt.Sprintf("/Tabs/S/StructParents %d", i)
		}
		if err := f.replace(pageObject(i), "/Contents", links[i]+"/Contents"); err != nil {
			return err
		}
	}
	resources := "<</Font<<"
	for _, font := range w.fonts.all {
		resources += fmt.Sprintf("%s %d 0 R", font.resource, font.embed(f))
	}
	if w.pictures.objects != nil {
		resources += ">>/XObject<<"
	}
	for _, o := range w.pictures.objects {
		resources += fmt.Sprintf("%s %d 0 R", o.name, o.embed(f, w.options))
	}
	f.set(resourcesObject, resources+">>>>")
	if w.options.X1a {
		err = f.makeX1a(w.options, w.sheets)
	} else {
		err = w.makeOrdinary(f)
	}
	if err != nil {
		return err
	}
	return f.writeTo(ctx, out)
}

func (w *writer) makeOrdinary(f *file) error {
	var entries, wishes string
	if w.options.ActualSize {
		wishes = "/PrintScaling /None"
	}
	if w.options.Tagged {
		f.header, wishes = []byte("%PDF-1.7\n"), wishes+"/DisplayDocTitle true"
		entries = fmt.Sprintf("/MarkInfo<</Marked true>>/StructTreeRoot %d 0 R/Metadata %d 0 R\n", w.addTree(f), f.add(metadata(w.options)))
	}
	if wishes != "" {
		entries += "/ViewerPreferences <<" + wishes + ">>\n"
	}
	return errors.Join(f.replace(f.info, "/CreationDate (D:19700101000000)\n/ModDate (D:19700101000000)", ""),
		f.replace(f.catalog, "/Type /Catalog\n", "/Type /Catalog\n"+entries))
}
