//! `parlour admin`: rooms and players, for the operator.

use std::io::Write;

use anyhow::{Context, anyhow, ensure};
use serde::Serialize;

use crate::{
    name::Name,
    player::{Player, PlayerId},
    room::{
        runtime::in_rooms_of,
        state::{Intent, RoomCode},
    },
    store::Store,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List all rooms as JSON, the one that changed last first
    Rooms,
    /// Delete a room with its game and its photos
    Close { code: String },
    /// List all players as JSON, the one with the most wins first
    Players,
    /// Give a player another name, on the leaderboards and in their rooms
    Rename { id: String, name: String },
    /// Delete a player, as if they had done so themselves
    Remove { id: String },
}

pub async fn run(args: Args, store: &Store) -> anyhow::Result<()> {
    let changed = match args.command {
        Command::Rooms => return print(&store.all_rooms().await?),
        Command::Players => return print(&store.all_players().await?),
        Command::Close { code } => close(store, &code).await,
        Command::Rename { id, name } => rename(store, find(store, &id).await?, &name).await,
        Command::Remove { id } => remove(store, find(store, &id).await?).await,
    };
    // Even a command that failed may have changed some rooms.
    store.announce_admin_change().await?;
    changed
}

fn print(list: &impl Serialize) -> anyhow::Result<()> {
    Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string_pretty(list)?)?)
}

async fn find(store: &Store, id: &str) -> anyhow::Result<Player> {
    let unknown = "no player has that id: `parlour admin players` lists them";
    store.player(id.parse::<PlayerId>().ok().context(unknown)?).await?.context(unknown)
}

async fn close(store: &Store, code: &str) -> anyhow::Result<()> {
    let unknown = "no room has that code: `parlour admin rooms` lists them";
    let code: RoomCode = code.parse().ok().context(unknown)?;
    ensure!(store.delete_room(code.as_str()).await?, unknown);
    eprintln!("Room {code} is closed.");
    Ok(store.scrub().await?)
}

async fn rename(store: &Store, player: Player, name: &str) -> anyhow::Result<()> {
    let name = Name::parse(name).map_err(|why| anyhow!(crate::problem::Problem::from(why)))?;
    ensure!(store.rename_player(player.id, &name).await?, "another saved player has that name");
    in_rooms_of(store, &player, Intent::Rename(name.clone())).await?;
    eprintln!("{} is now called {}.", &*player.name, &*name);
    Ok(())
}

async fn remove(store: &Store, player: Player) -> anyhow::Result<()> {
    // Rooms first: if one fails, the command can be given again.
    in_rooms_of(store, &player, Intent::Forget).await?;
    store.delete_player(player.id).await?;
    // Meanwhile they may have joined another.
    in_rooms_of(store, &player, Intent::Forget).await?;
    eprintln!("{} is deleted.", &*player.name);
    Ok(store.scrub().await?)
}
