use std::{
    fs::{self, File},
    io::Write,
    process::{Output, Stdio},
};

use super::*;
use crate::harness::{Database, Process, parlour};

fn reset(database: &Database, arguments: &[&str], input: &str) -> Output {
    let mut command = parlour(&["reset-password", "--database", &database.location]);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

#[track_caller]
fn printed(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().into()
}

#[track_caller]
fn fails(output: Output, cause: &str) {
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reset_prints_a_new_password_and_ends_every_token_while_the_server_runs() {
    let node = Node::start().await;
    let anna = anna(&node.anyone).await;
    let password = printed(reset(&node.database, &["ANNA@example.org", "--min-password-length", "40"], ""));
    assert_eq!(password.len(), 40);
    me(&anna).await.refused(401, "unauthorized");
    log_in(&node.anyone, EMAIL, PASSWORD).await.refused(401, "wrong_login");
    log_in(&node.anyone, EMAIL, &password).await.expect(200);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reset_can_read_the_password_from_standard_input() {
    let node = Node::start().await;
    let anna = anna(&node.anyone).await;
    fails(reset(&node.database, &[EMAIL, "--stdin"], "short\n"), "at least 8");
    me(&anna).await.expect(200);
    assert_eq!(printed(reset(&node.database, &["anna", "--stdin"], "battery staple\r\n")), "");
    log_in(&node.anyone, EMAIL, "battery staple").await.expect(200);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reset_gives_a_saved_player_a_new_code_and_names_what_it_cannot_find() {
    let node = Node::start().await;
    let saved = save(&node.anyone, "Ben").await.expect(201);
    let code = printed(reset(&node.database, &["Ben"], ""));
    assert_eq!(recover(&node.anyone, code).await.expect(200)["player"], saved["player"]);
    fails(reset(&node.database, &[EMAIL], ""), "nobody has");
    let missing = Database::sqlite();
    fails(reset(&missing, &[EMAIL], ""), "there is no database");
    assert!(!fs::exists(&missing.location).unwrap());
}

#[cfg(unix)]
#[tokio::test]
async fn the_log_says_who_did_what_and_holds_no_secret_name_or_address() {
    let database = Database::create().await;
    let log = database.folder.path().join("log");
    let mut command = parlour(&["--listen", "127.0.0.1:0", "--database", &database.location, "--log-level", "trace"]);
    let mut server = Process::start(command.stderr(File::create(&log).unwrap()));
    let anyone = Client::new(server.address);
    let saved = save(&anyone, "Anna").await.expect(201);
    let code = saved["recoveryCode"].as_str().unwrap();
    let anna = anyone.session(&recover(&anyone, code).await.expect(200));
    register(&anna, EMAIL, "Anna", PASSWORD).await.expect(201);
    log_in(&anyone, EMAIL, "mistyped").await.expect(401);
    let other = anyone.session(&log_in(&anyone, EMAIL, PASSWORD).await.expect(200));
    other.post("/api/logout", json!({})).await.expect(204);
    anna.post("/api/me/password", json!({ "password": PASSWORD, "newPassword": "battery staple" })).await.expect(204);
    data(&anna).await;
    anna.post("/api/me/delete", json!({ "password": "battery staple" })).await.expect(204);

    // Another thread writes the log, and has done so for certain only when the server has ended.
    server.signal("TERM");
    assert!(server.child.wait().unwrap().success());
    let log = fs::read_to_string(log).unwrap();
    for deed in ["save", "recover", "register", "log_in", "log_out", "change_password", "download", "delete"] {
        assert!(log.contains(&format!("player={} account=\"{deed}\"", anna.id)), "{deed} in {log}");
    }
    let tokens = [anna.token.unwrap(), other.token.unwrap()];
    for secret in [PASSWORD, "mistyped", "battery", "argon2", code, EMAIL, "Anna", "127.0.0.1", &tokens[0], &tokens[1]]
    {
        assert!(!log.contains(secret), "{secret} in {log}");
    }
}
