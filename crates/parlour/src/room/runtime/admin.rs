//! Changing rooms from a process that serves none. It knows nobody's presence, so it lets no time pass in them.

use std::time::Duration;

use super::{load, privacy::rooms_naming, uptime};
use crate::{
    player::Player,
    problem::{GeneralError, Problem},
    room::state::{Draft, Fetched, Input, Intent, Outage, RoomCode, Submission},
    store::{Change, Commit, Store},
};

/// A server that is busy with the same room wins some of the writes.
const ATTEMPTS: u32 = 200;

/// Applies the intent in every room that names the player.
pub async fn in_rooms_of(store: &Store, player: &Player, intent: Intent) -> Result<(), Problem> {
    let submission = Submission::internal(player.clone(), intent);
    for code in rooms_naming(store, player.id).await? {
        match apply(store, code, &submission).await {
            // A room that cannot be read is shown to nobody.
            Ok(()) | Err(Problem { status: 500, .. }) => {}
            Err(problem) => return Err(problem),
        }
    }
    Ok(())
}

async fn apply(store: &Store, code: RoomCode, submission: &Submission) -> Result<(), Problem> {
    for _ in 0..ATTEMPTS {
        let Some(before) = load::room(store, code).await? else { return Ok(()) };
        let mut draft = Draft::new(before.room.clone(), before.audience.clone(), store.now() as u64);
        // A room gives back only the outages since it was last stored, and one may be going on now.
        if draft.room.table.is_timed() {
            let mut outages = store.outages_since(before.stored_at).await?;
            let silence = Outage { began: store.last_heartbeat().await?, ended: draft.now };
            outages.extend((silence.ended > silence.began + uptime::SLEPT_AFTER).then_some(silence));
            for outage in uptime::parts_after(before.stored_at, outages) {
                draft.follow(Input::Outage(outage));
            }
        }
        draft.apply(Input::Submission(submission, Fetched::Nothing))?;
        let version = before.version + 1;
        let Some((room, _, effects)) = draft.finish(code, version, &before.room) else { return Ok(()) };
        if store.commit(Change::new(code, version, &room, effects)).await == Commit::Stored {
            return Ok(());
        }
        tokio::time::sleep(Duration::from_millis(rand::random_range(1..50))).await;
    }
    Err(GeneralError::Unavailable.into())
}
