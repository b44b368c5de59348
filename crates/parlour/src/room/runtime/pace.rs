//! How often a room stores and shows what merely ticks, so that the cost of a crowd's taps does not multiply.

use std::{sync::Arc, time::Duration};

use tokio::{sync::watch, time::Instant};

use crate::room::protocol::Snapshot;

/// The time between two patches that show nothing but other people's taps.
const TICK: Duration = Duration::from_millis(300);
/// Up to so many people, a lobby shows every change at once, and no room waits between two turns.
const SMALL_ROOM: usize = 20;
const GAP_PER_PERSON: Duration = Duration::from_micros(200);
const LONGEST_GAP: Duration = Duration::from_millis(60);

/// Tells sockets of a room's changes.
pub struct Publisher {
    latest: watch::Sender<Arc<Snapshot>>,
    paced: watch::Sender<Arc<Snapshot>>,
    ticked_at: Instant,
    is_behind: bool,
}

/// How long after a turn began the next may, so that in a large room one write stores many commands.
pub fn gap_between_turns(snapshot: &Snapshot) -> Duration {
    (GAP_PER_PERSON * snapshot.attendance().saturating_sub(SMALL_ROOM) as u32).min(LONGEST_GAP)
}

impl Publisher {
    pub fn new(latest: watch::Sender<Arc<Snapshot>>, paced: watch::Sender<Arc<Snapshot>>) -> Self {
        Self { latest, paced, ticked_at: Instant::now(), is_behind: false }
    }

    /// After a reaction, this is given the same snapshot again.
    pub fn publish(&mut self, snapshot: &Arc<Snapshot>) {
        self.latest.send_replace(snapshot.clone());
        self.is_behind = true;
        let is_urgent = is_urgent(&self.paced.borrow(), snapshot);
        if is_urgent || self.ticked_at.elapsed() >= TICK {
            self.tick();
        }
    }

    /// When `tick` is due.
    pub fn next_tick(&self) -> Option<Instant> {
        self.is_behind.then(|| self.ticked_at + TICK)
    }

    pub fn tick(&mut self) {
        let latest = self.latest.borrow().clone();
        self.paced.send_replace(latest);
        (self.ticked_at, self.is_behind) = (Instant::now(), false);
    }
}

/// A new phase goes out at once, as does every change in a small room unless all are playing at once.
fn is_urgent(shown: &Snapshot, next: &Snapshot) -> bool {
    let phase = |Snapshot { room, .. }: &Snapshot| {
        let table = room.table.running();
        // The deadline of a split game moves with the moves in each of its parts.
        let deadline = table.filter(|table| table.game.split().is_none()).and_then(|table| table.deadline());
        (room.step(), room.table.stage(), table.map(|table| table.clock.is_stopped()), deadline)
    };
    let is_party = next.room.table.running().is_some_and(|table| table.game.party().is_some());
    next.attendance() <= SMALL_ROOM && !is_party || phase(shown) != phase(next)
}
