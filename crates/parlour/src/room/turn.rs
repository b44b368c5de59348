//! One turn of a room: apply what is waiting, store it, and only then publish and answer.

use std::time::Duration;

use futures_util::TryFutureExt;
use parlour_games::Millis;
use tokio::time::{Instant, sleep, timeout};

use super::{Actor, After, Deed, Draft, Fetched, Order, Question, RoomError, Snapshot};
use crate::{
    metrics::METRICS,
    problem::{GeneralError, Problem},
    store::Commit,
};

/// How long a turn goes on trying before its commands are refused as `unavailable`.
const PERSISTENCE: Duration = Duration::from_secs(3);

/// Long enough for a node that has thawed to read what waited in its sockets.
const THAW: Millis = 250;

type Verdict = Result<(), Problem>;

enum Setback {
    /// Load the room again, and start over.
    Retry,
    Gone,
}

impl From<sqlx::Error> for Setback {
    fn from(error: sqlx::Error) -> Self {
        tracing::warn!(%error, "could not read a room");
        Self::Retry
    }
}

impl Actor {
    pub(super) async fn turn(&mut self, questions: Vec<Question>) -> After {
        let began = Instant::now();
        let refuse_all = |problem: Problem| vec![Err(problem); questions.len()];
        let mut pause = Duration::from_millis(1);
        let (after, verdicts) = loop {
            match self.attempt(&questions).await {
                Ok(verdicts) => break (After::Done, verdicts),
                Err(Setback::Gone) => break (After::Gone, refuse_all(RoomError::RoomNotFound.into())),
                Err(Setback::Retry) => self.stale = true,
            }
            if began.elapsed() > PERSISTENCE {
                break (After::Trouble, refuse_all(GeneralError::Unavailable.into()));
            }
            // With jitter, so that nodes that collided do not collide again.
            sleep(pause.mul_f32(rand::random())).await;
            pause = (pause * 2).min(Duration::from_millis(200));
        };
        for ((order, reply), verdict) in questions.into_iter().zip(verdicts) {
            if let Some(order) = order {
                self.report(&order, &verdict);
            }
            let _ = reply.send(verdict.map(|()| self.snapshot.clone()));
        }
        after
    }

    async fn attempt(&mut self, questions: &[Question]) -> Result<Vec<Verdict>, Setback> {
        let refreshed = self.stale;
        if refreshed {
            self.refresh().await?;
        }
        let mut draft = Draft::new(self.snapshot.room.clone(), self.rooms.clock.now());
        if self.game_is_broken() {
            draft.abandon();
        }
        let arrived = questions.iter().find_map(|(order, _)| Some(order.as_ref()?.arrived)).unwrap_or(draft.now);
        self.pass_time(&mut draft, arrived).await?;
        let mut verdicts = Vec::with_capacity(questions.len());
        for (order, _) in questions {
            let Some(order) = order else {
                verdicts.push(Ok(()));
                continue;
            };
            if order.arrived < self.trusted_from {
                // Whoever still wants it sends it again.
                verdicts.push(Err(GeneralError::Unavailable.into()));
                continue;
            }
            let verdict;
            let fetched = match &order.deed {
                Deed::Command(command) if !command.is_play() => {
                    patiently(self.rooms.fetch(&draft, order, command)).await?
                }
                _ => Ok(Fetched::Nothing),
            };
            (draft, verdict) = match fetched {
                Ok(fetched) => apply(draft, order, fetched).await,
                Err(problem) => (draft, Err(problem)),
            };
            verdicts.push(verdict);
        }
        if let Some((snapshot, change)) = draft.finish(&self.snapshot) {
            match self.rooms.store.commit(change).await {
                Commit::Stored => self.adopt(snapshot),
                outcome => {
                    METRICS.lost_writes.inc_by(u64::from(outcome == Commit::Lost));
                    return Err(Setback::Retry);
                }
            }
        } else if self.live.shared && !refreshed && !questions.is_empty() && self.refresh().await? {
            // No write has proved this copy current, and it was not: the answers would have been stale.
            return Box::pin(self.attempt(questions)).await;
        }
        Ok(verdicts)
    }

    /// True if the store had a later version.
    async fn refresh(&mut self) -> Result<bool, Setback> {
        let Snapshot { code, version, .. } = *self.snapshot;
        let row = patiently(self.rooms.store.room(code.as_str(), version)).await??.ok_or(Setback::Gone)?;
        let changed = row.version != version;
        if changed {
            let snapshot = Snapshot::read(code, &row).map_err(|_| Setback::Retry)?;
            if snapshot.room.has_outrun(&self.snapshot.room) {
                self.trusted_from = self.rooms.clock.now() + THAW;
            }
            self.adopt(snapshot);
        }
        self.stale = false;
        Ok(changed)
    }

    /// Marks who is away or back, and fires the deadline. Time stands still if nobody is there.
    async fn pass_time(&mut self, draft: &mut Draft, arrived: Millis) -> Result<(), Setback> {
        let now = draft.now;
        let attended = self.live.presence().attend(&draft.room, now);
        if attended && !self.attended && !draft.room.photos.is_empty() {
            // A backup has no photos, so a room that was restored from one names pictures that are gone.
            let kept = patiently(self.rooms.store.photos_in_room(self.snapshot.code.as_str())).await??;
            draft.maintain(|room, now| room.drop_photos(|photo| !kept.contains(&photo.id), now));
        }
        // Only on a change, or a node without anybody would quarrel with one that has the players.
        if attended || self.attended {
            draft.maintain(|room, _| room.mark_deserted(!attended));
        }
        self.attended = attended;
        if !attended {
            return Ok(());
        }
        let mut changes = self.live.presence().changes(&draft.room, now);
        if self.live.shared && changes.iter().any(|&(_, away)| away) {
            let elsewhere = patiently(self.rooms.store.shared_presence(self.snapshot.code.as_str())).await??;
            let mut presence = self.live.presence();
            presence.learn(elsewhere);
            changes = presence.changes(&draft.room, now);
        }
        for (id, away) in changes {
            draft.maintain(|room, now| {
                room.set_away(id, away, now);
                true
            });
        }
        draft.tick(arrived);
        Ok(())
    }

    /// Logs who did what, but never the content: it may be a game's secret.
    fn report(&self, order: &Order, verdict: &Verdict) {
        let (room, player) = (self.snapshot.code, order.player.id);
        let (command, is_play) = match &order.deed {
            Deed::Command(command) => (command.into(), command.is_play()),
            Deed::AddPhoto(_) => ("add_photo", false),
            Deed::Forget => ("forget", false),
        };
        if verdict.is_ok() { &METRICS.accepted } else { &METRICS.refused }.inc();
        match verdict {
            Ok(()) if !is_play => tracing::info!(%room, %player, command),
            Ok(()) => tracing::debug!(%room, %player, command),
            Err(problem) => tracing::debug!(%room, %player, command, refused = problem.code),
        }
    }
}

/// A connection to the database can fall silent without ever failing. Boxed, as queries are large and moves need none.
fn patiently<T>(read: impl Future<Output = T>) -> impl Future<Output = Result<T, Setback>> {
    Box::pin(timeout(PERSISTENCE, read)).map_err(|_| Setback::Retry)
}

/// A computer opponent thinks on a thread of its own, so that it holds up no other room.
async fn apply(mut draft: Draft, order: &Order, fetched: Fetched) -> (Draft, Verdict) {
    if !draft.room.thinks() {
        let verdict = draft.apply(order, fetched);
        return (draft, verdict);
    }
    let order = order.clone();
    let thought = tokio::task::spawn_blocking(move || {
        let verdict = draft.apply(&order, fetched);
        (draft, verdict)
    });
    thought.await.unwrap_or_else(|error| std::panic::resume_unwind(Box::new(error)))
}
