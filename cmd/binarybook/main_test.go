package main

import (
	"errors"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"binarybook": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "../../testdata/scripts", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// "exits N args" runs binarybook, which must end with that status.
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			err := ts.Exec("binarybook", args[1:]...)
			if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
				ts.Fatalf("got %v, want exit status %s", err, args[0])
			}
		},
	}})
}
