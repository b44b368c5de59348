//! A finished battle as it is stored. It spells out who did what, so it depends on neither the log's code nor the order of turns.

use serde::{Deserialize, Serialize};

use super::{
    Ending, Mode, Options, ShipKind,
    log::{Event, MOST_SHOTS},
    table::{Stage, Table},
};
use crate::Replay;

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub options: Options,
    /// They begin with the placing of both fleets.
    pub events: Vec<Event>,
    /// The winner, and how. A race may be decided before one of its battles is.
    pub end: Option<(usize, Ending)>,
    /// The battle went on after the last of the events.
    pub cut: bool,
}

impl Record {
    /// None for a battle without a shot, or that began before there was a log.
    fn of(table: &Table, options: &Options) -> Option<Self> {
        let log = table.log.as_ref().filter(|_| table.shots() > 0)?;
        let mut events = Vec::new();
        // Fleets that cannot move lie where they began, and so are not in the log.
        for side in (0..2).filter(|_| !options.moving_ships) {
            for kind in ShipKind::ALL {
                events.push(Event::Place(side, kind, table.sides[side].fleet.cells(kind)?.to_vec()));
            }
        }
        events.extend(log.events(options.size)?);
        let end = if let Stage::Finished { winner, ending } = table.stage { Some((winner, ending)) } else { None };
        Some(Self { options: *options, events, end, cut: table.shots() > MOST_SHOTS })
    }
}

/// One for a duel, and otherwise one for each person's battle against their computer.
pub fn replays(tables: &[Table], options: &Options) -> Vec<Replay> {
    let replay = |(seat, table)| {
        let record = serde_json::to_string(&Record::of(table, options)?).expect("a record serialises");
        Some(Replay::new(if options.mode == Mode::Duel { vec![0, 1] } else { vec![seat] }, record))
    };
    (0..).zip(tables).filter_map(replay).collect()
}
