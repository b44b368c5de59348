//! What a command needs from the store before the room can obey it: packs, saved games and quotas.

use parlour_games::{AnyOptions, Deck, Kind, Needs};
use serde_json::Value;

use super::{Command, Draft, Fetched, Order, RoomError, Rooms, read_options};
use crate::{
    packs::{PackError, built_in, parse_deck},
    player::PlayerId,
    problem::{GeneralError, Problem},
    store::Store,
};

const MAX_SAVES: i64 = 100;
const MAX_SAVES_IN_ALL: i64 = 200_000;

impl Rooms {
    /// Gets from the store what an order needs, and checks there what the room cannot know.
    pub(super) async fn fetch(&self, draft: &Draft, order: &Order, command: &Command) -> Result<Fetched, Problem> {
        let (store, player) = (&self.store, order.player.id);
        if !draft.admits(order)? {
            return Ok(Fetched::Nothing);
        }
        let needs = draft.room.lobby.options.needs();
        match (command, &needs) {
            (Command::Start, Needs::Questions { pack, .. }) if draft.room.running().is_none() => {
                return Ok(Fetched::Pack(deck(store, pack).await?));
            }
            (Command::Configure { game, options }, _) => {
                // A host who has taken over may go on with the pack that the last one chose.
                let chosen = if let Needs::Questions { pack, .. } = &needs { Some(&**pack) } else { None };
                self.check_options(*game, options.as_ref(), player, chosen).await?;
            }
            (Command::Save { .. }, _) if self.quotas && store.count_saves(player).await? >= MAX_SAVES => {
                return Err(RoomError::TooManySaves.into());
            }
            (Command::Save { .. }, _) if store.count_all_saves().await? >= MAX_SAVES_IN_ALL => {
                return Err(GeneralError::ServerFull.into());
            }
            (Command::Load { save }, _) => {
                let state = store.saved_game(save, player).await?.ok_or(RoomError::SaveNotFound)?;
                return Ok(Fetched::Save(serde_json::from_str(&state).map_err(|_| GeneralError::Internal)?));
            }
            _ => {}
        }
        Ok(Fetched::Nothing)
    }

    /// Reads options, and checks that the player may use the pack that they name, unless it is `chosen` already.
    pub(super) async fn check_options(
        &self,
        game: Kind,
        json: Option<&Value>,
        player: PlayerId,
        chosen: Option<&str>,
    ) -> Result<AnyOptions, Problem> {
        let options = read_options(game, json)?;
        if let Needs::Questions { pack, .. } = options.needs()
            && chosen != Some(&pack)
        {
            check_choice(&self.store, &pack, player).await?;
        }
        Ok(options)
    }
}

/// Refuses a pack that this player may not choose for a game. Its id is no secret: the whole room sees it.
async fn check_choice(store: &Store, id: &str, player: PlayerId) -> Result<(), Problem> {
    if built_in::deck(id).is_some() || store.owns_pack(player, id).await? {
        return Ok(());
    }
    Err(PackError::PackNotFound.into())
}

/// All the questions of a pack that was chosen earlier. The game keeps those that it will ask.
async fn deck(store: &Store, id: &str) -> Result<Deck, Problem> {
    if let Some(deck) = built_in::deck(id) {
        return Ok(deck.clone());
    }
    let json = store.deck(id).await?.ok_or(PackError::PackNotFound)?;
    // Not through `work`: a room must not wait behind other people's imports.
    tokio::task::spawn_blocking(move || parse_deck(&json)).await?
}
