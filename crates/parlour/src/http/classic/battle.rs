//! A classic game as the room that it is.

use parlour_games::{
    AnyView, Kind,
    battleship::{Action, Options, Refusal, ShipKind, SideView, View},
};
use serde_json::json;
use uuid::Uuid;

use crate::{
    App,
    http::{extract::Address, rooms::RoomCaller},
    player::Player,
    problem::{GeneralError, Problem},
    room::{
        protocol::Snapshot,
        runtime::NewRoom,
        state::{Command, RoomCode, RoomError},
    },
};

/// The game after a move, or the rule that the move broke.
pub type RuleResult<T = BattleState> = Result<T, Problem>;

/// The game as its player sees it at one moment.
pub struct BattleState {
    /// That of the room's table, so that a rematch in Parlour's page is not taken for this game.
    pub id: Uuid,
    pub room: RoomCode,
    pub view: Box<View>,
    pub paused: bool,
}

impl BattleState {
    fn of(caller: &RoomCaller, snapshot: &Snapshot) -> Result<Self, Problem> {
        let room = caller.room.whole_view(snapshot, caller.player.id)?;
        match (room.table, room.game, room.you.seat) {
            (Some(table), Some(AnyView::Battleship(view)), Some(0)) => {
                Ok(Self { id: table.id, room: room.common.code, view, paused: table.paused })
            }
            _ => Err(not_found()),
        }
    }

    pub fn own(&self) -> &SideView {
        &self.view.sides[0]
    }

    pub fn opponent(&self) -> &SideView {
        &self.view.sides[1]
    }

    pub fn is_ready_to_start(&self) -> bool {
        self.own().ships.len() == ShipKind::ALL.len()
    }
}

pub struct Battle {
    caller: RoomCaller,
    /// As it was found.
    pub state: BattleState,
}

fn not_found() -> Problem {
    Problem::new(404, GeneralError::NotFound, "There is no such game.")
}

pub fn is(problem: &Problem, refusal: Refusal) -> bool {
    json!(refusal) == problem.code
}

impl Battle {
    pub async fn create(app: &App, player: Player, from: Address, options: Options) -> Result<BattleState, Problem> {
        let new = NewRoom { game: Kind::Battleship, options: Some(json!(options)), role: None, listed: None };
        let caller = RoomCaller::host(app, player, from, new).await?;
        let state = BattleState::of(&caller, &*caller.command(app, Command::Start { opening: None }.into()).await?)?;
        app.store.add_classic_game(state.id, state.room.as_str()).await?;
        Ok(state)
    }

    /// A 404 unless the player has the seat in this game.
    pub async fn find(app: &App, player: Player, Address(from): Address, id: &str) -> Result<Self, Problem> {
        let id = id.parse().map_err(|_| not_found())?;
        let code = app.store.classic_room(id).await?.ok_or_else(not_found)?;
        let caller = RoomCaller { room: app.rooms.get(code.parse()?).await?, player, from };
        let state = BattleState::of(&caller, &*caller.room.read(caller.player.id).await?)?;
        if state.id == id { Ok(Self { caller, state }) } else { Err(not_found()) }
    }

    pub async fn act(&self, app: &App, action: Action) -> Result<RuleResult, Problem> {
        match self.caller.command(app, Command::Act { action: json!(action) }.into()).await {
            Ok(snapshot) => {
                let state = BattleState::of(&self.caller, &snapshot)?;
                if state.id == self.state.id { Ok(Ok(state)) } else { Err(not_found()) }
            }
            Err(problem) if problem == Problem::from(RoomError::NoGame) => {
                Ok(Err(Problem::new(409, Refusal::GameOver, Refusal::GameOver)))
            }
            Err(problem) if problem.status == 409 => Ok(Err(problem)),
            Err(problem) => Err(problem),
        }
    }
}
