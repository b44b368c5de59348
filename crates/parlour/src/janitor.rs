//! How long things are kept. Saved players, accounts, their results, packs and saved games never expire.

use std::time::Duration;

use parlour_games::Millis;
use tokio::time::{Instant, sleep, timeout_at};

use crate::{
    App,
    clock::{DAY, HOUR, MINUTE},
    room::state::PHOTO_LIFETIME,
    store::Cutoffs,
};

const ROUND: Millis = MINUTE;
pub const IDLE_ROOMS: Millis = 7 * DAY;
pub const RUNNING_ROOMS: Millis = 90 * DAY;
/// An unsaved draft, or a game with a deleted pack, may still show them.
const UNUSED_PICTURES: Millis = 7 * DAY;
pub const GUESTS: Millis = 90 * DAY;
pub const ACCOUNT_TOKENS: Millis = 365 * DAY;
const ENDED_TOKENS: Millis = 30 * DAY;

fn cutoffs(now: Millis) -> Cutoffs {
    Cutoffs {
        // Early by one round, so that the promised time is never exceeded.
        photos: now - PHOTO_LIFETIME + ROUND,
        idle_rooms: now - IDLE_ROOMS,
        running_rooms: now - RUNNING_ROOMS,
        guest_tokens: now - GUESTS,
        account_tokens: now - ACCOUNT_TOKENS,
        ended_tokens: now - ENDED_TOKENS,
        unused_pictures: now - UNUSED_PICTURES,
        presence: now - HOUR,
        challenges: now,
    }
}

/// Deletes all that has expired, and ends the games over days whose time is up.
pub async fn sweep(app: &App) -> sqlx::Result<()> {
    let cutoffs = cutoffs(app.clock.now());
    // Photos first, or an expired room would take all of its own along in one statement.
    let photos = app.store.sweep_photos(&cutoffs).await;
    app.store.sweep(&cutoffs).await?;
    // A screen that was left on may still show a room that is gone now.
    app.rooms.rouse();
    photos.and(app.store.scrub().await).and(app.rooms.end_overdue_games().await)
}

pub async fn run(app: &App) {
    tokio::join!(delete_expired(app), end_overdue_games(app));
}

/// Apart from the deleting, which must not wait for many games that end at once.
async fn end_overdue_games(app: &App) {
    loop {
        sleep(Duration::from_millis(ROUND)).await;
        if let Err(error) = app.rooms.end_overdue_games().await {
            tracing::warn!(%error, "could not look for overdue games");
        }
    }
}

/// Erases photos as soon as they are dropped, looks for old ones every minute, and for the rest every hour.
async fn delete_expired(app: &App) {
    let report = |done: sqlx::Result<()>| {
        if let Err(error) = done {
            tracing::warn!(%error, "could not delete what has expired");
        }
    };
    for round in 0u64.. {
        report(match round % (HOUR / ROUND) {
            0 => sweep(app).await,
            _ => app.store.sweep_photos(&cutoffs(app.clock.now())).await,
        });
        let next_round = Instant::now() + Duration::from_millis(ROUND);
        while Instant::now() < next_round && timeout_at(next_round, app.store.photos_dropped()).await.is_ok() {
            report(app.store.erase_dropped_photos().await);
        }
    }
}
