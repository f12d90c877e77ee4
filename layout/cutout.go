package layout

import "binarybook/layout/internal/model"

// Cutout is one picture with no paper behind it, as a [BookPlan]'s Bare gives for each puzzle and each answer:
//
//	c.WritePDF(ctx, w)
//	c.WriteSVG(w)
//	c.WritePNG(w, dpi)
type Cutout = model.Cutout
