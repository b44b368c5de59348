//! `parlour reset-password`. Parlour sends no mail, so whoever is locked out asks the operator.

use anyhow::{Context, anyhow, ensure};

use crate::{
    accounts::{Email, Password, RecoveryCode},
    name::Name,
    player::Player,
    secret,
    store::Store,
};

// There is no argument for the password: other users of the machine can read a command line.
#[derive(clap::Args)]
pub struct Args {
    /// Whose password. A saved player without an account gets a new recovery code instead
    #[arg(value_name = "EMAIL|NAME")]
    who: String,
    /// Read the password from the first line of standard input, instead of printing a random one
    #[arg(long)]
    stdin: bool,
}

pub async fn reset(store: &Store, args: &Args, min_length: u16) -> anyhow::Result<()> {
    let Player { id, name, .. } = find(store, &args.who).await?.context("nobody has that e-mail address or name")?;
    let (name, changed) = (&*name, "the player changed meanwhile: try again");
    let Some(account) = store.account_of(id).await? else {
        ensure!(!args.stdin, "{name} has no account, and so no password: leave out --stdin for a new recovery code");
        let code = RecoveryCode::random();
        ensure!(store.set_recovery(id, &code.fingerprint(), None).await?, changed);
        eprintln!("{name} is logged out everywhere, and has this new recovery code:");
        println!("{}", code.recovery_code);
        return Ok(());
    };
    let typed = if args.stdin { first_line()? } else { random_password(min_length) };
    let password = Password::chosen(&typed, min_length).map_err(|why| anyhow!(why.detail.unwrap_or(why.title)))?;
    ensure!(store.set_password(id, &account.password_hash, &password.hash(), None).await?, changed);
    eprintln!("{name} ({}) is logged out everywhere, and has a new password.", account.email);
    if !args.stdin {
        println!("{typed}");
    }
    Ok(())
}

/// By e-mail address first, as anybody may take another's address for a name.
async fn find(store: &Store, who: &str) -> sqlx::Result<Option<Player>> {
    if let Ok(email) = Email::parse(who)
        && let Some(account) = store.account_by_email(&email).await?
    {
        return Ok(Some(account.player));
    }
    let Ok(name) = Name::parse(who) else { return Ok(None) };
    store.player_named(&name).await
}

fn first_line() -> anyhow::Result<String> {
    Ok(std::io::stdin().lines().next().context("standard input is empty")??)
}

fn random_password(min_length: u16) -> String {
    let signs = std::iter::repeat_with(secret::generate).flat_map(String::into_bytes).map(char::from);
    signs.filter(char::is_ascii_alphanumeric).take(min_length.max(16).into()).collect()
}
