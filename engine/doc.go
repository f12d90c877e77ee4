// Package engine makes, grades and solves Binary puzzles.
//
// A puzzle is a [Grid] of ones, zeros and empty cells, to be filled so that
//
//  1. no three alike stand next to each other in a row or column,
//  2. each row and column holds as many ones as zeros (either may have the extra cell of an odd line),
//  3. no two rows and no two columns are alike. This rule is optional, and called distinct.
//
// A grid may also have a [Sign] between two neighbouring cells, which says that they are alike or unlike.
//
// [Generate] makes a puzzle, [Grade] judges one, [Steps] solves one as a person would, and
// [Diagnose] says what is wrong with a faulty one. All are deterministic and safe for concurrent use.
package engine
