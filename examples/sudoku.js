// Solves Sudoku puzzles by depth-first search, always filling the cell that has the fewest candidates.

const ALL_DIGITS = 0b111111111;

class Board {
  #cells = new Uint8Array(81);
  // The digits that each row, column and box holds, as bit sets.
  #rows = new Uint16Array(9);
  #columns = new Uint16Array(9);
  #boxes = new Uint16Array(9);
  guesses = 0;

  constructor(puzzle) {
    const symbols = [...puzzle.replace(/\s/g, "")];
    if (symbols.length !== 81) throw new RangeError(`a puzzle has 81 cells, not ${symbols.length}`);
    symbols.forEach((symbol, cell) => {
      if (symbol === ".") return;
      if (!(this.#candidates(cell) & bit(+symbol))) throw new RangeError(`${symbol} cannot stand in cell ${cell}`);
      this.#toggle(cell, +symbol);
    });
  }

  solve() {
    let best = -1;
    let fewest = 10;
    for (let cell = 0; cell < 81 && fewest > 1; cell++) {
      if (this.#cells[cell] !== 0) continue;
      const count = countBits(this.#candidates(cell));
      if (count < fewest) [best, fewest] = [cell, count];
    }
    if (best < 0) return true;

    for (const digit of digitsOf(this.#candidates(best))) {
      if (fewest > 1) this.guesses++;
      this.#toggle(best, digit);
      if (this.solve()) return true;
      this.#toggle(best, digit);
    }
    return false;
  }

  get lines() {
    return Array.from({ length: 9 }, (_, row) =>
      [...this.#cells.subarray(row * 9, row * 9 + 9)].map((digit) => digit || ".").join(" "),
    );
  }

  #candidates(cell) {
    return ALL_DIGITS & ~(this.#rows[rowOf(cell)] | this.#columns[cell % 9] | this.#boxes[boxOf(cell)]);
  }

  /** Writes the digit into an empty cell, or takes it back. */
  #toggle(cell, digit) {
    this.#cells[cell] ^= digit;
    this.#rows[rowOf(cell)] ^= bit(digit);
    this.#columns[cell % 9] ^= bit(digit);
    this.#boxes[boxOf(cell)] ^= bit(digit);
  }
}

const bit = (digit) => 1 << (digit - 1);
const rowOf = (cell) => Math.floor(cell / 9);
const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

function countBits(set) {
  let count = 0;
  for (; set !== 0; set &= set - 1) count++;
  return count;
}

function* digitsOf(set) {
  for (; set !== 0; set &= set - 1) yield 32 - Math.clz32(set & -set);
}

const puzzles = {
  easy: "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79",
  hard: "8........ ..36..... .7..9.2.. .5...7... ....457.. ...1...3. ..1....68 ..85...1. .9....4..",
};

for (const [name, puzzle] of Object.entries(puzzles)) {
  const board = new Board(puzzle);
  const before = board.lines;
  console.log("%s: %s after %d guesses", name, board.solve() ? "solved" : "no solution", board.guesses);
  console.log(board.lines.map((line, row) => `  ${before[row]}    ${line}\n`).join(""));
}
