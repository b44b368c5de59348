//! Copying a whole installation into an empty database of either kind. Tables and columns are read from the schema,
//! so a new table needs no code here.

use std::any::Any;

use anyhow::{Context, bail, ensure};
use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Connection, Executor, QueryBuilder, Row, SqliteConnection};
use tokio::sync::mpsc;

use super::{
    Db, Location, Store,
    failure::{is_damage, with_advice},
    open::MIGRATIONS,
    release,
    salvage::{Salvage, delete_orphans},
    sql,
};

/// A portion ends at this many rows or bytes, which keeps a statement within every limit.
const PORTION_ROWS: usize = 500;
const PORTION_BYTES: usize = 1 << 20;
/// These are about the nodes that run, and not about the players.
const NEVER_COPIED: [&str; 3] = ["presence", "health", "admin_changes"];

struct Table {
    name: String,
    /// Each with its declared type.
    columns: Vec<(String, String)>,
}

enum Cell {
    Text(Option<String>),
    Number(Option<i64>),
    Flag(Option<bool>),
    Bytes(Option<Vec<u8>>),
}

type Portion<'a> = (&'a Table, Vec<Vec<Cell>>);

/// What to do about a damaged SQLite file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Damage {
    Refuse,
    /// Leaves out the rows that cannot be read, and those that refer to them. Only into SQLite.
    Skip,
}

#[derive(Default)]
pub struct Copied {
    pub rows: usize,
    /// The damaged tables, each with the number of rows that are known to be lost.
    pub damaged: Vec<(String, usize)>,
}

/// Reads a row of either database.
macro_rules! cells {
    ($table:expr, $row:expr) => {
        ($table.columns.iter().enumerate())
            .map(|(index, (_, kind))| match &**kind {
                "BIGINT" => $row.try_get(index).map(Cell::Number),
                "BOOLEAN" => $row.try_get(index).map(Cell::Flag),
                "BYTEA" => $row.try_get(index).map(Cell::Bytes),
                _ => $row.try_get(index).map(Cell::Text),
            })
            .collect::<sqlx::Result<Vec<_>>>()
    };
}

impl Store {
    /// Fills this empty store with all but the `left_out` tables of another, as they were at one moment. The source
    /// is only read, and may be in use.
    pub async fn copy_from(&self, source: &Location, left_out: &[&str], damage: Damage) -> anyhow::Result<Copied> {
        let source = Db::open_to_read(source).await?;
        let mut tables = schema().await?;
        tables.retain(|table| !left_out.contains(&&*table.name) && !NEVER_COPIED.contains(&&*table.name));
        let (sender, portions) = mpsc::channel(2);
        let copied = tokio::try_join!(read(&source, &tables, damage, sender), self.write_all(portions));
        sql!(source, pool => pool.close().await);
        Ok(copied?.0)
    }

    /// Commits only after `None`, which says that all has been read.
    async fn write_all(&self, mut portions: mpsc::Receiver<Option<Portion<'_>>>) -> anyhow::Result<()> {
        sql!(self.writes, pool => {
            let mut tx = pool.begin().await?;
            tx.execute(match self.is_shared() {
                true => "SET LOCAL idle_in_transaction_session_timeout = 0",
                false => "PRAGMA defer_foreign_keys = ON",
            })
            .await?;
            let in_use = sqlx::query("SELECT 1 FROM players UNION SELECT 1 FROM rooms").fetch_optional(&mut *tx).await?;
            ensure!(in_use.is_none(), "the target database holds players or rooms already; it must be empty");
            // A server that ran on the empty database has left these.
            tx.execute("DELETE FROM heartbeat; DELETE FROM outages").await?;
            while let Some((table, rows)) = portions.recv().await.context("the source could not be read")? {
                let mut insert = QueryBuilder::new(format!("INSERT INTO {} ({}) ", table.name, table.column_list()));
                insert.push_values(rows, |mut values, row| {
                    for cell in row {
                        match cell {
                            Cell::Text(text) => values.push_bind(text),
                            Cell::Number(number) => values.push_bind(number),
                            Cell::Flag(flag) => values.push_bind(flag),
                            Cell::Bytes(bytes) => values.push_bind(bytes),
                        };
                    }
                });
                insert.build().persistent(false).execute(&mut *tx).await?;
            }
            if let Some(sqlite) = as_sqlite(&mut *tx) {
                delete_orphans(sqlite).await?;
            }
            Ok(tx.commit().await?)
        })
    }
}

fn as_sqlite(connection: &mut dyn Any) -> Option<&mut SqliteConnection> {
    connection.downcast_mut()
}

async fn read<'a>(
    source: &Db,
    tables: &'a [Table],
    damage: Damage,
    out: mpsc::Sender<Option<Portion<'a>>>,
) -> anyhow::Result<Copied> {
    let begin = if let Db::Postgres(_) = source { "BEGIN ISOLATION LEVEL REPEATABLE READ" } else { "BEGIN" };
    let advised = |error: sqlx::Error| with_advice(error.into()).context("the source cannot be read");
    let mut copied = Copied::default();
    sql!(source, pool => {
        let mut tx = pool.begin_with(begin).await.map_err(advised)?;
        let version: Option<i64> = match sqlx::query_scalar(release::VERSION).fetch_one(&mut *tx).await {
            Err(error) if is_damage(&error) => bail!("the source is damaged beyond saving: `parlour restore` an earlier backup"),
            version => version.context("the source is not a Parlour database")?,
        };
        let own = release::own_version();
        ensure!(version == own, "the source belongs to another release of Parlour: use that release's binary");
        for table in tables {
            let mut portions = Portions { table, rows: Vec::new(), bytes: 0, count: 0, out: &out };
            // In the order of the row ids, which is also the order of a salvage.
            let order = if let Db::Sqlite(_) = source { "ORDER BY rowid" } else { "" };
            let select = AssertSqlSafe(format!("SELECT {} FROM {} {order}", table.column_list(), table.name));
            let mut rows = sqlx::query(select).fetch(&mut *tx);
            let failure = loop {
                match rows.try_next().await.and_then(|row| row.map(|row| cells!(table, row)).transpose()) {
                    Ok(Some(cells)) => portions.push(cells).await?,
                    end => break end.err(),
                }
            };
            drop(rows);
            match (failure, as_sqlite(&mut *tx)) {
                (None, _) => {}
                (Some(error), Some(sqlite))
                    if damage == Damage::Skip && (is_damage(&error) || matches!(error, sqlx::Error::ColumnDecode { .. })) =>
                {
                    copied.damaged.push((table.name.clone(), salvage_rest(sqlite, &mut portions).await?));
                }
                (Some(error), _) => return Err(advised(error)),
            }
            portions.flush().await?;
            copied.rows += portions.count;
        }
    });
    out.send(None).await.ok().context("the target could not be written")?;
    Ok(copied)
}

/// Goes on after the rows that were read before the damage. Returns the number of rows lost.
async fn salvage_rest(source: &mut SqliteConnection, portions: &mut Portions<'_, '_>) -> anyhow::Result<usize> {
    let table = portions.table;
    let mut salvage = Salvage::after(portions.count, source, &table.name, &table.column_list()).await?;
    while let Some(row) = salvage.next(source).await? {
        match cells!(table, row) {
            Ok(cells) => portions.push(cells).await?,
            Err(_) => salvage.lost += 1,
        }
    }
    Ok(salvage.lost)
}

/// Gathers one table's rows, and passes them on a portion at a time.
struct Portions<'a, 'b> {
    table: &'a Table,
    rows: Vec<Vec<Cell>>,
    bytes: usize,
    count: usize,
    out: &'b mpsc::Sender<Option<Portion<'a>>>,
}

impl Portions<'_, '_> {
    async fn push(&mut self, cells: Vec<Cell>) -> anyhow::Result<()> {
        self.bytes += cells.iter().map(Cell::size).sum::<usize>();
        self.count += 1;
        self.rows.push(cells);
        if self.rows.len() >= PORTION_ROWS || self.bytes >= PORTION_BYTES { self.flush().await } else { Ok(()) }
    }

    async fn flush(&mut self) -> anyhow::Result<()> {
        if !self.rows.is_empty() {
            self.bytes = 0;
            let portion = (self.table, std::mem::take(&mut self.rows));
            self.out.send(Some(portion)).await.ok().context("the target could not be written")?;
        }
        Ok(())
    }
}

/// The tables in the order of their creation, in which every reference points backwards.
async fn schema() -> anyhow::Result<Vec<Table>> {
    let mut memory = SqliteConnection::connect("sqlite::memory:").await?;
    MIGRATIONS.run_direct(None, &mut memory, false).await?;
    let query = "SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name <> '_sqlx_migrations' ORDER BY t.rowid, c.cid";
    let columns: Vec<(String, String, String)> = sqlx::query_as(query).fetch_all(&mut memory).await?;
    let tables = columns.chunk_by(|a, b| a.0 == b.0).map(|columns| Table {
        name: columns[0].0.clone(),
        columns: columns.iter().map(|(_, name, kind)| (name.clone(), kind.clone())).collect(),
    });
    Ok(tables.collect())
}

impl Table {
    fn column_list(&self) -> String {
        self.columns.iter().map(|(name, _)| &**name).collect::<Vec<_>>().join(", ")
    }
}

impl Cell {
    fn size(&self) -> usize {
        match self {
            Self::Text(Some(text)) => text.len(),
            Self::Bytes(Some(bytes)) => bytes.len(),
            _ => 8,
        }
    }
}
