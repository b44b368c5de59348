pub const MIN_PLAYERS: u8 = 2;
pub const MIN_PLAYERS_ABOUT_US: u8 = 3;
pub const MAX_PLAYERS: u8 = crate::party::MAX_SEATS;
pub const MAX_ROUNDS: u32 = 200;
/// How many prompts a player of About us answers at most.
pub const MAX_TURNS: u32 = 5;
pub const MAX_SECONDS: u32 = 3600;
