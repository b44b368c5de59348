//! `parlour backup` and `parlour copy-to`.

use std::path::Path;

use anyhow::{Context, ensure};

use crate::{
    clock::Clock,
    config::Config,
    store::{Location, Store},
};

/// Writes a SQLite file that any Parlour can be started on.
pub async fn backup(file: &Path, config: &Config) -> anyhow::Result<()> {
    ensure!(
        !file.metadata().is_ok_and(|file| !file.is_file() || file.len() > 0),
        "{} exists already: name a new file",
        file.display()
    );
    // Written beside its place, and moved there when it is whole.
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let scratch = tempfile::tempdir_in(folder).with_context(|| format!("cannot write to {}", folder.display()))?;
    let draft = scratch.path().join("backup.db");
    let rows = copy(config, &Location::Sqlite(draft.clone()), &["photos", "presence"]).await?;
    std::fs::rename(draft, file)?;
    println!("Saved {rows} rows, without photos, to {}.", file.display());
    Ok(())
}

pub async fn copy_to(target: &Location, config: &Config) -> anyhow::Result<()> {
    println!("Copied {} rows to {target}.", copy(config, target, &["presence"]).await?);
    Ok(())
}

async fn copy(config: &Config, target: &Location, left_out: &[&str]) -> anyhow::Result<usize> {
    // Opening it would migrate it.
    target.is_set_up().await?;
    let store = Store::open(target, Clock::default()).await?;
    let copied = store.copy_from(&config.location()?, left_out).await;
    let flushed = store.scrub().await;
    store.close().await;
    flushed.map_err(Into::into).and(copied)
}
