package page

import (
	"sync"

	"binarybook/fonts"
)

// Picture is a drawing or a photograph. It never changes, so a writer may embed it once for each pointer.
type Picture struct {
	W, H   float64 // in its own units: for a photograph, pixels
	Layers []Layer // of a drawing, from the bottom up
	Raster *Raster // of a photograph, or of a drawing that outlines cannot show
}

// Layer is outlines in the picture's units, with y pointing down, filled by the non-zero rule.
type Layer struct {
	Ink     Ink
	Outline []fonts.Segment
}

// Kept holds results that are slow to make. When it is full it starts afresh.
type Kept[K comparable, V any] struct {
	mutex   sync.Mutex
	results map[K]V
	filled  float64
}

// Get returns the result under a key, or else makes it. It then fills a share of the room.
func (k *Kept[K, V]) Get(key K, share float64, compute func() V) V {
	k.mutex.Lock()
	result, known := k.results[key]
	k.mutex.Unlock()
	if known {
		return result
	}
	result = compute()
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.filled += share
	if k.results == nil || k.filled > 1 {
		k.results, k.filled = map[K]V{}, share
	}
	k.results[key] = result
	return result
}

// Inked returns a drawing with every layer in one ink.
func (p *Picture) Inked(ink Ink) *Picture {
	inked := &Picture{W: p.W, H: p.H}
	for _, layer := range p.Layers {
		inked.Layers = append(inked.Layers, Layer{ink, layer.Outline})
	}
	return inked
}

// Within returns the largest box of the picture's shape in the middle of a room.
func (p *Picture) Within(room Box) Box {
	scale := min(room.W/p.W, room.H/p.H)
	return Box{room.X + (room.W-scale*p.W)/2, room.Y + (room.H-scale*p.H)/2, scale * p.W, scale * p.H}
}

// Image is a picture that fills a box.
type Image struct {
	Box
	Picture *Picture
	Tag     *Tag
}

// Stamp is a picture in the middle of each cell of some kinds.
type Stamp struct {
	Picture *Picture
	Share   float64 // of the cell's side that the picture may take
	On      Kinds
}

// In returns the stamp in one cell.
func (s Stamp) In(cell Box) Image {
	return Image{Box: s.Picture.Within(cell.Inset(cell.W * (1 - s.Share) / 2)), Picture: s.Picture}
}
