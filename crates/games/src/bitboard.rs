//! A Connect Four board as the bits of one number.
//!
//! Each column takes seven bits, bottom first. The seventh stays empty, so that no shift carries a
//! line from one column into the next.

pub const COLUMNS: u32 = 7;
pub const ROWS: u32 = 6;
pub const STRIDE: u32 = ROWS + 1;
const BOTTOM_ROW: u64 = 0x0408_1020_4081;
const FIRST_COLUMN: u64 = (1 << ROWS) - 1;
pub const BOARD: u64 = BOTTOM_ROW * FIRST_COLUMN;
/// How far a bit is shifted to reach the next cell up, across, and along each of the two diagonals.
pub const DIRECTIONS: [u32; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

#[inline]
pub fn cells_of_column(column: u32) -> u64 {
    FIRST_COLUMN << (column * STRIDE)
}

/// The column of the first of these cells.
#[inline]
pub fn column_of(cells: u64) -> u32 {
    cells.trailing_zeros() / STRIDE
}

/// The lowest empty cell of each column, given all the discs.
#[inline]
pub fn playable(all: u64) -> u64 {
    (all + BOTTOM_ROW) & BOARD
}

/// The lowest bit of each line of four that `discs` has in the direction of `shift`.
#[inline]
pub fn fours(discs: u64, shift: u32) -> u64 {
    let pairs = discs & discs >> shift;
    pairs & pairs >> (2 * shift)
}

/// The cells, taken or not, that would give `discs` a line of four.
#[inline]
pub fn threats(discs: u64) -> u64 {
    DIRECTIONS.into_iter().fold(0, |found, shift| {
        let (above, below) =
            (discs >> shift & discs >> (2 * shift), discs << shift & discs << (2 * shift));
        found
            | above & (discs >> (3 * shift) | discs << shift)
            | below & (discs << (3 * shift) | discs >> shift)
    }) & BOARD
}
