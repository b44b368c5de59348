//! The task of one live room: it waits for mail or the next deadline, has a turn, and survives its own panics.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use parlour_games::Millis;
use tokio::{
    sync::{mpsc, oneshot, watch},
    time::{Instant, sleep},
};

use super::{Answer, LiveRoom, Mail, Order, REMEMBERED, REVIEW_EVERY, Rooms, Snapshot};
use crate::{clock::SECOND, metrics::METRICS};

const MAX_PANICS: u8 = 3;

pub(super) struct Actor {
    pub rooms: Rooms,
    pub live: Arc<LiveRoom>,
    pub publish: watch::Sender<Arc<Snapshot>>,
    pub snapshot: Arc<Snapshot>,
    /// The store may hold a later version.
    pub stale: bool,
    /// A member was there at the last turn.
    pub attended: bool,
    /// An order that arrived before this may have lain in a frozen node, and its receipt be forgotten by now.
    pub trusted_from: Millis,
    /// How often this version has caused a panic.
    pub panics: u8,
}

pub(super) type Question = (Option<Box<Order>>, oneshot::Sender<Answer>);

/// How a turn ended.
pub(super) enum After {
    Done,
    /// The store failed, or there was a panic.
    Trouble,
    /// The room has been deleted.
    Gone,
}

impl Actor {
    pub async fn run(mut self, mut mailbox: mpsc::Receiver<Mail>) {
        let mut alarm = std::pin::pin!(sleep(Duration::from_millis(REVIEW_EVERY)));
        let mut alarm_at = Millis::MAX;
        let mut mail = Vec::new();
        loop {
            let rang = tokio::select! {
                // Mail first: it may hold a move that came before the deadline. Every turn looks at the clock.
                biased;
                _ = mailbox.recv_many(&mut mail, REMEMBERED) => false,
                () = &mut alarm => true,
            };
            let questions = self.sort(mail.drain(..));
            // Boxed, so that a room at rest does not hold the memory of a turn.
            let turn = AssertUnwindSafe(Box::pin(self.turn(questions))).catch_unwind().await;
            let after = turn.unwrap_or_else(|_| {
                self.note_panic();
                After::Trouble
            });
            let now = self.rooms.clock.now();
            let deserted = rang && self.live.presence().prune(now);
            let wake_at = match after {
                After::Gone => break,
                _ if deserted && self.rooms.retire(&self.live, &mailbox) => return,
                After::Done => self.next_event(now).min(now + REVIEW_EVERY),
                After::Trouble => now + SECOND / 2,
            };
            // An alarm that rings early costs one idle turn, which is cheaper than setting it after every move.
            if rang || wake_at < alarm_at {
                alarm_at = wake_at;
                alarm.as_mut().reset(Instant::now() + Duration::from_millis(wake_at.saturating_sub(now)));
            }
        }
        self.rooms.remove(self.snapshot.code);
    }

    /// Takes note of what needs no answer, and returns the rest.
    fn sort(&mut self, mail: impl Iterator<Item = Mail>) -> Vec<Question> {
        let mut questions = Vec::new();
        for letter in mail {
            match letter {
                Mail::Ask(order, reply) => questions.push((order, reply)),
                Mail::Wake => {}
                Mail::Stored(version) => self.stale |= version > self.snapshot.version,
                Mail::ViewPanicked => self.note_panic(),
            }
        }
        questions
    }

    fn next_event(&self, now: Millis) -> Millis {
        let (room, mut presence) = (&self.snapshot.room, self.live.presence());
        if !presence.attend(room, now) {
            return Millis::MAX;
        }
        let expiry = presence.next_expiry(room);
        let game = room.running().into_iter().flat_map(|table| [table.due(), table.grace_ends]);
        game.chain([expiry]).flatten().min().unwrap_or(Millis::MAX)
    }

    fn note_panic(&mut self) {
        METRICS.panics.inc();
        tracing::error!(room = %self.snapshot.code, version = self.snapshot.version, "a room panicked");
        self.panics = self.panics.saturating_add(1);
        self.stale = true;
    }

    pub fn game_is_broken(&self) -> bool {
        self.panics >= MAX_PANICS
    }

    pub fn adopt(&mut self, snapshot: Snapshot) {
        self.snapshot = Arc::new(Snapshot { earlier_lists: self.snapshot.lists.get().cloned(), ..snapshot });
        self.panics = 0;
        self.publish.send_replace(self.snapshot.clone());
    }
}
