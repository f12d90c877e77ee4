package textfile

import "testing"

func TestSoundTextIsNotTakenForMisread(t *testing.T) {
	for _, text := range []string{
		"«\u00a0ÉTÉ\u00a0»", "«\u00a0Un café…\u00a0»", "„Spaß“ und ‚so‘ weiter", "„Ä“ wie Äpfel", "IRMÃ e SÃO João", "5 cm³ for £5",
		"¿Qué? ¡Sí! 2.º año, nº 3", "Œuvres du cœur", "Voilà… déjà", "this—that", "J. Smith†", "Coördinatie, geëerd",
	} {
		if Garbled(text) || Unwestern(text) {
			t.Errorf("%q is refused", text)
		}
	}
}
