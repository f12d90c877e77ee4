package worksheet

import (
	"context"
	"maps"

	"binarybook/books/output"
	"binarybook/books/source"
	layout "binarybook/layout/worksheet"
)

// Build gives each sheet of each set its puzzles and its code.
func (k *Plan) Build(ctx context.Context, src *source.Source, asked source.Request) (output.Contents, error) {
	wanted, err := k.pupilsToReprint(asked)
	if err != nil {
		return output.Contents{}, err
	}
	spots, err := k.spotsToReplace(src, asked.Replace)
	if err != nil {
		return output.Contents{}, err
	}
	issued := src.Lock.Issued()
	t := newTerm(k, src)
	if asked.LeftOut != "" {
		return t.printLeftOut(asked.LeftOut)
	}
	classes := make([]layout.Class, len(k.sets))
	for i, s := range k.sets {
		if classes[i], err = t.handOut(ctx, s, spots); err != nil {
			return output.Contents{}, err
		}
	}
	t.finish()
	if wanted != nil {
		return t.reprint(classes, wanted, issued)
	}
	earlier, err := t.earlierKey()
	if err != nil {
		return output.Contents{}, err
	}
	all := output.Contents{Aside: output.Document{Suffix: maps.Clone(k.files).take("earlier " + keySuffix), Pages: earlier}}
	for i, s := range k.sets {
		item, err := k.itemOf(classes[i], func(int) set { return s })
		if err != nil {
			return output.Contents{}, err
		}
		all.Puzzles, all.Pages = all.Puzzles+len(item.Records), all.Pages+item.Documents[0].Pages.Pages()
		if s.file == "" {
			all.Main = item
		} else {
			all.Main.Records, all.Sets = append(all.Main.Records, item.Records...), append(all.Sets, output.Entry{Name: s.file, Item: item})
		}
	}
	return all, nil
}

// itemOf returns some sheets in every form, with their key as the second document.
func (k *Plan) itemOf(class layout.Class, setOf func(sheet int) set) (output.Item, error) {
	sheets, key, err := class.Fill()
	if err != nil {
		return output.Item{}, err
	}
	item := output.Item{Documents: []output.Document{{Pages: sheets}, {Suffix: keySuffix, Pages: key}}, Web: class.WriteWeb}
	pages := class.PagesOf()
	for s, sheet := range class.Sheets {
		for i, p := range sheet.Puzzles {
			r := output.NewRecord(p)
			r.Number, r.Page, r.Pupil, r.Code, r.Group = i+1, pages[s][i], sheet.Pupil, sheet.Code, sheet.Group
			if k.keys.Sets != nil {
				r.Set = setOf(s).name
			}
			item.Records = append(item.Records, r)
		}
	}
	return item, nil
}
