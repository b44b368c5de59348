use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

use super::Cell;

/// What shots have shown of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Untouched,
    Miss,
    /// A miss, after which the fleet has had this many chances to move; 9 stands for more too.
    Stale(u8),
    Hit,
    /// A hit on a ship that was reported sunk.
    Sunk,
}

impl Mark {
    pub fn is_hit(self) -> bool {
        matches!(self, Self::Hit | Self::Sunk)
    }

    fn symbol(self) -> u8 {
        match self {
            Self::Untouched => b'.',
            Self::Miss => b'o',
            Self::Stale(age) => b'0' + age,
            Self::Hit => b'x',
            Self::Sunk => b'#',
        }
    }

    fn read(symbol: u8) -> Self {
        match symbol {
            b'o' => Self::Miss,
            b'1'..=b'9' => Self::Stale(symbol - b'0'),
            b'x' => Self::Hit,
            b'#' => Self::Sunk,
            _ => Self::Untouched,
        }
    }
}

/// The shots that a side has taken, as rows joined by `/`, a character a cell: `.` untouched, `o` a miss, `x` a hit, `#`
/// a hit on a ship reported sunk, and `1` to `9` a stale miss: the fleet has since had so many chances to move, or more.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(try_from = "String")]
#[ts(export_to = "battleship.ts", type = "string")]
pub struct Grid {
    size: u8,
    text: Vec<u8>,
}

impl Grid {
    pub(super) fn new(size: u8) -> Self {
        let row = vec![Mark::Untouched.symbol(); size.into()];
        Self { size, text: vec![row; size.into()].join(&b'/') }
    }

    fn index(&self, Cell(row, column): Cell) -> usize {
        usize::from(row) * (usize::from(self.size) + 1) + usize::from(column)
    }

    /// Panics for a cell off the grid.
    pub fn mark(&self, cell: Cell) -> Mark {
        assert!(cell.is_within(self.size));
        Mark::read(self.text[self.index(cell)])
    }

    pub(super) fn set(&mut self, cell: Cell, mark: Mark) {
        let index = self.index(cell);
        self.text[index] = mark.symbol();
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(str::from_utf8(&self.text).expect("marks are ASCII"))
    }
}

impl TryFrom<String> for Grid {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let size = (text.len() + 1).isqrt();
        let square = size <= 15 && text.is_ascii() && text.len() + 1 == size * (size + 1);
        square.then(|| Self { size: size as u8, text: text.into_bytes() }).ok_or("not a square grid")
    }
}
