//! What a command needs from the store before the room can carry it out: packs, saved games and quotas.

use parlour_games::{AnyOptions, Kind, Needs};
use serde_json::Value;

use super::load;
use crate::{
    packs::{PackError, built_in},
    player::PlayerId,
    problem::{GeneralError, Problem},
    room::state::{Command, Fetched, History, Pack, Room, RoomCode, RoomError, read_options},
    store::Store,
};

const MAX_SAVES: i64 = 100;
const MAX_SAVES_IN_ALL: i64 = 200_000;

/// Gets from the store what a command needs, and checks there what the room cannot know.
pub async fn fetch(
    store: &Store,
    quotas: bool,
    (code, room): (RoomCode, &Room),
    player: PlayerId,
    command: &Command,
) -> Result<Fetched, Problem> {
    let chosen = if let Needs::Questions { pack, .. } = room.lobby.options.needs() { Some(pack) } else { None };
    match (command, &chosen) {
        (Command::Start { .. }, Some(id)) if room.table.running().is_none() => {
            return Ok(Fetched::Pack(
                pack(store, code, room.members.host(), id).await?.ok_or(PackError::PackNotFound)?,
            ));
        }
        (Command::Drop, Some(id)) => {
            return Ok(pack(store, code, room.members.host(), id).await?.map(Fetched::Pack).unwrap_or_default());
        }
        // A host who has taken over may go on with the pack that the last one chose.
        (Command::Configure { game, options }, _) => {
            check_options(store, *game, options.as_ref(), player, chosen.as_deref()).await?;
        }
        (Command::Save { .. }, _) if quotas && store.count_saves(player).await? >= MAX_SAVES => {
            return Err(RoomError::TooManySaves.into());
        }
        (Command::Save { .. }, _) if store.count_all_saves().await? >= MAX_SAVES_IN_ALL => {
            return Err(GeneralError::ServerFull.into());
        }
        (Command::Load { save }, _) => {
            let (state, saved_at) = store.saved_game(save, player).await?.ok_or(RoomError::SaveNotFound)?;
            return Ok(Fetched::Save { game: load::parse(code, &state)?, saved_at });
        }
        _ => {}
    }
    Ok(Fetched::Nothing)
}

/// Reads options, and checks that the player may use the pack that they name, unless it is `chosen` already. A pack's
/// id is no secret: the whole room sees it.
pub async fn check_options(
    store: &Store,
    game: Kind,
    json: Option<&Value>,
    player: PlayerId,
    chosen: Option<&str>,
) -> Result<AnyOptions, Problem> {
    let options = read_options(game, json)?;
    if let Needs::Questions { pack, .. } = options.needs()
        && chosen != Some(&pack)
        && built_in::deck(&pack).is_none()
        && !store.owns_pack(player, &pack).await?
    {
        return Err(PackError::PackNotFound.into());
    }
    Ok(options)
}

/// All the questions of a pack that was chosen earlier, with those that the room and its host have had.
async fn pack(store: &Store, code: RoomCode, host: PlayerId, id: &str) -> Result<Option<Pack>, Problem> {
    let pack = if let Some(deck) = built_in::deck(id) {
        Pack { lang: deck.lang, cards: deck.questions.iter().cloned().map(Into::into).collect(), ..Pack::default() }
    } else {
        let Some(json) = store.deck(id).await? else { return Ok(None) };
        // Not on the importers' threads: a room must not wait behind other people's files.
        tokio::task::spawn_blocking(move || load::parse(code, &json)).await??
    };
    let asked = History { room: store.asked_in_room(code.as_str()).await?, host: store.asked_of_host(host).await? };
    Ok(Some(Pack { asked, ..pack }))
}
