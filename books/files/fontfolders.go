package files

import (
	"os"
	"path/filepath"
	"runtime"
)

// FontFolders lists the system's own folders, and the user's.
func (disk) FontFolders() []string {
	home, _ := os.UserHomeDir() // without one, those folders are not found
	switch runtime.GOOS {
	case "windows":
		return []string{filepath.Join(os.Getenv("WINDIR"), "Fonts"), filepath.Join(os.Getenv("LOCALAPPDATA"), "Microsoft", "Windows", "Fonts")}
	case "darwin":
		return []string{"/System/Library/Fonts", "/Library/Fonts", filepath.Join(home, "Library", "Fonts")}
	}
	return []string{"/usr/share/fonts", "/usr/local/share/fonts",
		filepath.Join(home, ".local", "share", "fonts"), filepath.Join(home, ".fonts")}
}

// FontFolders lists none.
func (*Memory) FontFolders() []string { return nil }
