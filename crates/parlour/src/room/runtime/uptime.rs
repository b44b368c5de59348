//! When no server ran. While a game is on the clock, the server writes a heartbeat to the store every second. A start,
//! a sleep or a failure of the store then shows as the gap since the last heartbeat of any node.

use std::{
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use parlour_games::Millis;
use tokio::time::{sleep, timeout};

use crate::{
    clock::{Clock, SECOND},
    room::state::Outage,
    store::Store,
};

const BEAT: Millis = SECOND;
/// A shorter gap may be a busy machine, on which moves wait and are not lost.
pub const SLEPT_AFTER: Millis = 5 * SECOND;

pub struct Uptime {
    store: Store,
    clock: Clock,
    /// When this node was last known to be up. 0 until it has told the store that it has started.
    alive_at: AtomicU64,
    /// Held during a check. True if the last heartbeat could not be stored.
    failed: tokio::sync::Mutex<bool>,
    /// Counts the checks that have ended.
    checks: AtomicU64,
    /// In the order of their ends.
    outages: Mutex<Vec<Outage>>,
}

/// The parts of the outages that lie after `since`, in order and without overlap.
pub fn parts_after(mut since: Millis, mut outages: Vec<Outage>) -> Vec<Outage> {
    outages.sort_by_key(|outage| outage.began);
    outages.retain_mut(|outage| {
        outage.began = outage.began.max(since);
        std::mem::replace(&mut since, outage.ended.max(outage.began)) < outage.ended
    });
    outages
}

impl Uptime {
    pub fn new(store: Store, clock: Clock) -> Self {
        let (alive_at, checks) = (AtomicU64::new(0), AtomicU64::new(0));
        Self { store, clock, alive_at, failed: false.into(), checks, outages: Mutex::default() }
    }

    pub async fn run(&self, is_timing: impl Fn() -> bool) {
        loop {
            sleep(Duration::from_millis(BEAT)).await;
            self.check(is_timing()).await;
        }
    }

    /// Makes sure that an outage which has just ended is known, before a room looks at the clock.
    pub async fn confirm(&self, is_timing: bool) {
        if self.clock.now() >= self.alive_at.load(Relaxed) + 2 * BEAT {
            Box::pin(self.check(is_timing)).await;
        }
    }

    /// Writes a heartbeat for the games whose clocks run while they are out of memory.
    pub async fn record(&self) {
        self.check_alone(&mut *self.failed.lock().await, true).await;
    }

    /// Moves the clock on, without that being an outage.
    pub async fn fast_forward(&self, by: Millis) {
        self.confirm(false).await;
        let _no_check = self.failed.lock().await;
        self.clock.advance(by);
        self.alive_at.fetch_add(by, Relaxed);
    }

    /// Where a deadline that was stored at some time is now, after the outages since.
    pub fn postpone(&self, due: Millis, stored_at: Millis) -> Millis {
        self.outages_since(stored_at, None).into_iter().fold(due, |due, outage| outage.postpone(due).max(due))
    }

    /// What a room that was stored at `since` has yet to give back. It may add one of its `own`.
    pub fn outages_since(&self, since: Millis, own: Option<Outage>) -> Vec<Outage> {
        let known = self.outages.lock().unwrap_or_else(PoisonError::into_inner);
        let mut outages: Vec<_> = known[known.partition_point(|outage| outage.ended <= since)..].to_vec();
        outages.extend(own);
        parts_after(since, outages)
    }

    async fn check(&self, is_timing: bool) {
        let checks = self.checks.load(Relaxed);
        let mut failed = self.failed.lock().await;
        if self.checks.load(Relaxed) == checks || !*failed && self.clock.now() >= self.alive_at.load(Relaxed) + BEAT {
            self.check_alone(&mut failed, is_timing).await;
        }
    }

    async fn check_alone(&self, failed: &mut bool, is_timing: bool) {
        let (now, alive_at) = (self.clock.now(), self.alive_at.load(Relaxed));
        let was_down = *failed || now > alive_at + SLEPT_AFTER;
        if was_down || is_timing {
            let beat = timeout(Duration::from_millis(2 * BEAT), self.beat(now, was_down.then_some(alive_at))).await;
            *failed = !matches!(beat, Ok(Ok(())));
        }
        if !*failed {
            self.alive_at.store(now, Relaxed);
        }
        self.checks.fetch_add(1, Relaxed);
    }

    async fn beat(&self, now: Millis, down_since: Option<Millis>) -> sqlx::Result<()> {
        if let Some(down_since) = down_since {
            let began = self.store.last_heartbeat().await?.max(down_since).min(now);
            // A start always counts, as it has cut off the players. Otherwise another node may have served them.
            if down_since == 0 || now > began + 2 * BEAT {
                self.store.add_outage(Outage { began, ended: now }).await?;
            }
        }
        self.store.heartbeat(now).await?;
        if down_since.is_some() || self.store.is_shared() {
            let known = || self.outages.lock().unwrap_or_else(PoisonError::into_inner);
            let last = known().last().map_or(0, |outage| outage.ended);
            let new = self.store.outages_since(last).await?;
            known().extend(new);
        }
        Ok(())
    }
}
