//! The Parlour server. Imports run one way: `cli` → `http` → `accounts` and `photos` → `room::runtime` → `store` →
//! `room::protocol` → `room::state` → the games. [`App`] holds what a request can use.

mod accounts;
mod app;
mod assets;
pub mod cli;
pub mod clock;
mod config;
mod http;
pub mod janitor;
mod lan;
mod limits;
mod metrics;
mod name;
mod packs;
mod photos;
mod player;
mod problem;
mod rating;
mod room;
mod secret;
mod server;
mod store;

pub use app::App;
pub use http::export_types;
pub use server::Server;
