package worksheet

import (
	"context"
	"maps"

	"binarybook/books/output"
	"binarybook/books/source"
	layout "binarybook/layout/worksheet"
)

// Choice is the sheets of every set, with their puzzles and codes.
type Choice struct {
	*term
	classes  []layout.Class // of each set
	reprints []int          // the only pupils whose sheets are wanted
	pastSet  string         // the only set that is wanted, which the spec leaves out
}

// Choose gives each sheet of each set its puzzles and its code.
func (k *Plan) Choose(ctx context.Context, src *source.Source, asked source.Request) (c Choice, err error) {
	c.reprints, err = k.pupilsToReprint(asked)
	if err != nil {
		return c, err
	}
	spots, err := k.spotsToReplace(src, asked.Replace)
	if err != nil {
		return c, err
	}
	issued := src.Lock.Issued()
	c.term, c.pastSet = newTerm(k, src), asked.LeftOut
	if c.pastSet != "" {
		return c, nil
	}
	if asked.ReplaceOne != "" {
		if err := c.replaceOne(ctx, asked.ReplaceOne); err != nil {
			return c, err
		}
	}
	c.classes = make([]layout.Class, len(k.sets))
	for i, s := range k.sets {
		c.classes[i], err = c.handOut(ctx, s, spots)
		if err != nil {
			return c, err
		}
	}
	c.finish()
	if c.reprints != nil {
		var ids []string
		for _, i := range c.reprints {
			ids = append(ids, c.pupilIDs[i])
		}
		src.Lock.WithholdSheets(issued, ids) // the others' are not printed
	}
	return c, nil
}

// Record has nothing to add: a sheet is locked as it gets its code.
func (k *Plan) Record(*source.Source, Choice, output.Result) {}

// Draw returns the sheets that are wanted, and their keys.
func (k *Plan) Draw(c Choice) (output.Contents, error) {
	switch {
	case c.pastSet != "":
		return c.printLeftOut(c.pastSet)
	case c.reprints != nil:
		return c.reprint(c.classes, c.reprints)
	}
	earlier, err := c.earlierKey()
	if err != nil {
		return output.Contents{}, err
	}
	all := output.Contents{Aside: output.Document{Suffix: maps.Clone(k.files).take("earlier " + keySuffix), Pages: earlier}}
	for i, s := range k.sets {
		item, err := k.itemOf(c.classes[i], func(int) set { return s })
		if err != nil {
			return output.Contents{}, err
		}
		all.Puzzles += len(item.Records)
		all.Pages += item.Documents[0].Pages.Pages()
		if s.file == "" {
			all.Main = item
		} else {
			all.Main.Records = append(all.Main.Records, item.Records...)
			all.Main.Exercises = append(all.Main.Exercises, item.Exercises...)
			all.Sets = append(all.Sets, output.Entry{Name: s.file, Item: item})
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
			r.Number, r.Page = i+1, pages[s][i]
			r.Pupil, r.Code, r.Group = sheet.Pupil, sheet.Code, sheet.Group
			if k.keys.Sets != nil {
				r.Set = setOf(s).name
			}
			item.Records = append(item.Records, r)
		}
		for _, e := range sheet.Exercises {
			r := output.NewExerciseRecord(e)
			r.Pupil, r.Code, r.Group = sheet.Pupil, sheet.Code, sheet.Group
			if k.keys.Sets != nil {
				r.Set = setOf(s).name
			}
			item.Exercises = append(item.Exercises, r)
		}
	}
	return item, nil
}
