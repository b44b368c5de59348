//! The real server on a free loopback port, tested from outside. It runs on SQLite, or on the PostgreSQL server that
//! `PARLOUR_TEST_POSTGRES` names.

mod accounts;
mod admin;
mod backups;
mod classic;
mod cluster;
mod duels;
#[cfg(unix)]
mod faults;
mod formats;
mod hall;
mod harness;
mod host_key;
#[cfg(target_os = "linux")]
mod laptop;
mod layers;
mod limits;
mod operating;
mod packs;
mod photos;
#[cfg(unix)]
mod pooler;
mod rooms;
mod saves;
mod scores;
mod simulate;
mod tournament;
