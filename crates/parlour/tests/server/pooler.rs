//! PostgreSQL as hosted databases offer it: behind PgBouncer, with TLS.

use std::{
    net::{TcpListener, TcpStream},
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::Duration,
};

use serde_json::json;
use sqlx::postgres::PgConnectOptions;

use crate::harness::{Client, Database, Process, parlour};

struct PgBouncer {
    child: Child,
    port: u16,
    certificate: PathBuf,
    _database: Database,
}

impl PgBouncer {
    /// Offers one empty database under the names `session` and `transaction`, each in that mode.
    async fn start() -> Self {
        let (database, name) = (Database::create().await, format!("pooled_{}", rand::random::<u64>()));
        database.sql(&format!("CREATE DATABASE {name}")).await;
        let behind = database.location.parse::<PgConnectOptions>().unwrap().get_port();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let target = format!("host=127.0.0.1 port={behind} dbname={name} user=parlour");
        let config = format!(
            "[databases]\nsession = {target} pool_mode=session\ntransaction = {target} pool_mode=transaction\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n\
             client_tls_sslmode = require\nclient_tls_key_file = key.pem\nclient_tls_cert_file = certificate.pem\n"
        );
        let folder = database.folder.path();
        std::fs::write(folder.join("pgbouncer.ini"), config).unwrap();
        // PgBouncer refuses to run as root.
        let script = r#"set -e
            openssl req -x509 -nodes -subj /CN=pooler -addext subjectAltName=IP:127.0.0.1 \
                -addext basicConstraints=CA:FALSE -newkey rsa:2048 -keyout key.pem -out certificate.pem
            chmod -R a+rX .
            exec pgbouncer $([ "$(id -u)" != 0 ] || echo --user=nobody) pgbouncer.ini"#;
        let child = Command::new("sh").args(["-c", script]).current_dir(folder).stderr(Stdio::null()).spawn().unwrap();
        let mut pooler = Self { child, port, certificate: folder.join("certificate.pem"), _database: database };
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            assert!(pooler.child.try_wait().unwrap().is_none(), "PgBouncer has ended");
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        pooler
    }

    fn parlour(&self, mode: &str) -> Command {
        let url = format!("postgres://parlour@127.0.0.1:{}/{mode}?sslrootcert=system", self.port);
        let mut command = parlour(&["--listen", "127.0.0.1:0", "--database", &url]);
        command.env("SSL_CERT_FILE", &self.certificate);
        command
    }
}

impl Drop for PgBouncer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn nodes_work_through_a_pooler_in_session_mode_and_name_what_else_is_wrong() {
    let pooler = PgBouncer::start().await;
    let nodes = [(); 2].map(|()| Process::start(&mut pooler.parlour("session")));
    let [anna, ben] = Client::new(nodes[0].address).room("war", json!({}), ["Anna", "Ben"]).await;
    let mut elsewhere = Client { server: nodes[1].address, ..ben }.socket().await;
    anna.send("start").await;
    elsewhere.view_where(|view| view["stage"] == "playing").await;

    let error = |command: &mut Command| String::from_utf8(command.output().unwrap().stderr).unwrap();
    let untrusted = error(pooler.parlour("session").env_remove("SSL_CERT_FILE"));
    assert!(untrusted.contains("certificate"), "{untrusted}");
    let in_transactions = error(&mut pooler.parlour("transaction"));
    assert!(in_transactions.contains("pooler in transaction"), "{in_transactions}");
}
