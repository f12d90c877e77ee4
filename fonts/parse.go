package fonts

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"binarybook/internal/problem"
)

var errDamaged = problem.Fault("font-damaged")

// Parse reads a TrueType or OpenType file. Of a collection it takes the regular style of the first family,
// and of a variable font the regular weight. It refuses whatever could not be embedded in a PDF.
func Parse(data []byte) (*Face, error) { return ParseNamed(data, "") }

// ParseNamed is Parse for the first family of a collection that has some words in its name, such as "SC".
func ParseNamed(data []byte, words string) (face *Face, err error) {
	defer func() {
		if recover() != nil { // the library panics on some damage
			face, err = nil, errDamaged
		}
	}()
	members, err := membersOf(data)
	if err != nil {
		return nil, err
	}
	if members, err = familyNamed(members, words); err != nil {
		return nil, err
	}
	regular := nearest(members, font.StyleNormal, font.WeightNormal)
	if face, err = regular.open(); err != nil {
		return nil, err
	}
	// A sibling is read when it is first wanted. If it is damaged, the regular one does its work.
	sibling := func(m member) func() *Face {
		return sync.OnceValue(func() (other *Face) {
			defer func() { _, other = recover(), cmp.Or(other, face) }()
			other, _ = m.open()
			return other
		})
	}
	if bold := nearest(members, font.StyleNormal, font.WeightBold); bold.index != regular.index {
		face.bolder = sibling(bold)
	}
	if italic := nearest(members, font.StyleItalic, font.WeightNormal); italic.index != regular.index {
		face.slanted = sibling(italic)
	}
	return face, nil
}

// member is one of the fonts in a file.
type member struct {
	font.Description
	index  int
	loader *opentype.Loader
}

func membersOf(data []byte) (members []member, err error) {
	switch string(data[:min(4, len(data))]) {
	case "\x00\x01\x00\x00", "true", "OTTO", "ttcf":
	case "":
		return nil, problem.Fault("font-empty")
	case "wOFF", "wOF2":
		return nil, problem.Fault("font-for-web")
	case "PK\x03\x04":
		return nil, problem.Fault("font-zipped")
	default:
		return nil, problem.Fault("not-a-font")
	}
	if !whole(data) {
		return nil, errDamaged
	}
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil || len(loaders) == 0 {
		return nil, errDamaged
	}
	for i, loader := range loaders {
		description, _ := font.Describe(loader, nil)
		members = append(members, member{description, i, loader})
	}
	return members, nil
}

func familyNamed(members []member, words string) ([]member, error) {
	var names []string
	for _, m := range members {
		if words == "" || strings.Contains(strings.ToLower(" "+m.Family+" "), strings.ToLower(" "+strings.TrimSpace(words)+" ")) {
			return slices.DeleteFunc(members, func(other member) bool { return other.Family != m.Family }), nil
		} else if !slices.Contains(names, m.Family) {
			names = append(names, m.Family)
		}
	}
	return nil, problem.Fault("font-not-in-collection", "name", words, "names", names)
}

func nearest(members []member, style font.Style, weight font.Weight) member {
	distance := func(m member) float32 {
		d := max(m.Aspect.Weight-weight, weight-m.Aspect.Weight)
		if m.Aspect.Style != style {
			d += 1000
		}
		return float32(d) + 500*float32(max(m.Aspect.Stretch-font.StretchNormal, font.StretchNormal-m.Aspect.Stretch))
	}
	return slices.MinFunc(members, func(a, b member) int { return cmp.Compare(distance(a), distance(b)) })
}

func (m member) table(name string) []byte {
	table, _ := m.loader.RawTable(opentype.MustNewTag(name)) // a missing one is empty
	return table
}

func (m member) hasAny(tables ...string) bool {
	return slices.ContainsFunc(tables, func(name string) bool { return m.loader.HasTable(opentype.MustNewTag(name)) })
}

func (m member) open() (*Face, error) {
	const restricted, noSubsetsOrOutlines = 2, 0x300
	if os2 := m.table("OS/2"); len(os2) >= 10 {
		if flags := binary.BigEndian.Uint16(os2[8:]); flags == restricted || flags&noSubsetsOrOutlines != 0 {
			return nil, problem.Fault("font-forbids-embedding")
		}
	}
	if !m.hasAny("glyf", "CFF ", "CFF2") {
		return nil, problem.Fault("font-without-outlines")
	}
	parsed, err := font.NewFont(m.loader)
	if err != nil {
		return nil, errDamaged
	}
	axes, _, _ := tables.ParseFvar(m.table("fvar")) // a static font has none
	atWeight := func(weight font.Weight) *Face {
		face := &Face{name: m.nameAt(weight), perEm: float64(parsed.Upem()), font: font.NewFace(parsed)}
		if len(axes.Axis) > 0 {
			face.font.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(weight)}})
		}
		return face
	}
	face := atWeight(m.Aspect.Weight)
	if slices.ContainsFunc(axes.Axis, func(a tables.VariationAxisRecord) bool { return a.Tag == opentype.MustNewTag("wght") }) {
		face = atWeight(font.WeightNormal)
		face.bolder = sync.OnceValue(func() *Face { return atWeight(font.WeightBold) })
	}
	if face.form([]placedGlyph{{}}) == nil { // the library leaves out a table of outlines that it cannot read
		return nil, errDamaged
	}
	if m.hasAny("COLR", "CBDT", "sbix", "SVG ") && face.drawsNothing() {
		return nil, problem.Fault("font-without-outlines")
	}
	return face, nil
}

var notInName = regexp.MustCompile(`[^0-9A-Za-z]`)

func (m member) nameAt(weight font.Weight) string {
	family := notInName.ReplaceAllString(m.Family, "")
	weights := strings.Fields("Thin Thin ExtraLight Light Regular Medium SemiBold Bold ExtraBold Black")
	name := cmp.Or(family[:min(len(family), 40)], "Font") + "-" + weights[max(0, min(9, int(weight+50)/100))]
	if m.Aspect.Style == font.StyleItalic {
		name = strings.TrimSuffix(name, "Regular") + "Italic"
	}
	return name
}
