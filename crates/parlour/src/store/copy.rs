//! Copying a whole installation into an empty database of either kind. Tables and columns are read from the schema,
//! so a new table needs no code here.

use anyhow::{Context, ensure};
use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Connection, Executor, QueryBuilder, Row, SqliteConnection};
use tokio::sync::mpsc;

use super::{Db, Location, Store, open::MIGRATIONS, release, sql};

/// A portion ends at this many rows or bytes, which keeps a statement within every limit.
const PORTION_ROWS: usize = 500;
const PORTION_BYTES: usize = 1 << 20;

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

impl Store {
    /// Fills this empty store with all but the `left_out` tables of another, as they were at one moment. The source
    /// is only read, and may be in use. Returns the number of rows.
    pub async fn copy_from(&self, source: &Location, left_out: &[&str]) -> anyhow::Result<usize> {
        let source = Db::open_to_read(source).await?;
        let mut tables = schema().await?;
        tables.retain(|table| !left_out.contains(&&*table.name));
        let (sender, portions) = mpsc::channel(2);
        let (count, ()) = tokio::try_join!(read(&source, &tables, sender), self.write_all(portions))?;
        sql!(source, pool => pool.close().await);
        Ok(count)
    }

    /// Commits only after `None`, which says that all has been read.
    async fn write_all(&self, mut portions: mpsc::Receiver<Option<Portion<'_>>>) -> anyhow::Result<()> {
        sql!(self.writes, pool => {
            let mut tx = pool.begin().await?;
            if self.is_shared() {
                tx.execute("SET LOCAL idle_in_transaction_session_timeout = 0").await?;
            }
            let in_use = sqlx::query("SELECT 1 FROM players UNION SELECT 1 FROM rooms").fetch_optional(&mut *tx).await?;
            ensure!(in_use.is_none(), "the target database holds players or rooms already; it must be empty");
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
            Ok(tx.commit().await?)
        })
    }
}

async fn read<'a>(source: &Db, tables: &'a [Table], out: mpsc::Sender<Option<Portion<'a>>>) -> anyhow::Result<usize> {
    let send = async |portion| out.send(portion).await.ok().context("the target could not be written");
    let begin = if let Db::Postgres(_) = source { "BEGIN ISOLATION LEVEL REPEATABLE READ" } else { "BEGIN" };
    let mut count = 0;
    sql!(source, pool => {
        let mut tx = pool.begin_with(begin).await?;
        let version = sqlx::query_scalar(release::VERSION).fetch_one(&mut *tx).await;
        let version: Option<i64> = version.context("the source is not a Parlour database")?;
        let own = release::own_version();
        ensure!(version == own, "the source belongs to another release of Parlour: use that release's binary");
        for table in tables {
            let select = AssertSqlSafe(format!("SELECT {} FROM {}", table.column_list(), table.name));
            let (mut rows, mut portion, mut bytes) = (sqlx::query(select).fetch(&mut *tx), Vec::new(), 0);
            while let Some(row) = rows.try_next().await? {
                let cells = table.columns.iter().enumerate().map(|(index, (_, kind))| match &**kind {
                    "BIGINT" => row.try_get(index).map(Cell::Number),
                    "BOOLEAN" => row.try_get(index).map(Cell::Flag),
                    "BYTEA" => row.try_get(index).map(Cell::Bytes),
                    _ => row.try_get(index).map(Cell::Text),
                });
                let cells: Vec<_> = cells.collect::<Result<_, _>>()?;
                bytes += cells.iter().map(Cell::size).sum::<usize>();
                count += 1;
                portion.push(cells);
                if portion.len() >= PORTION_ROWS || bytes >= PORTION_BYTES {
                    bytes = 0;
                    send(Some((table, std::mem::take(&mut portion)))).await?;
                }
            }
            if !portion.is_empty() {
                send(Some((table, portion))).await?;
            }
        }
    });
    send(None).await.map(|()| count)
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
