use parlour_games::{
    Context, Game, Rng,
    war::{Action, Options, Pace, War},
};

use super::batch::Batch;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    batch: Batch,
    /// Let one side cheat
    #[arg(long)]
    cheater: bool,
    /// Play quick games: after this many rounds the larger pile wins
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    /// Count a game that is still on after this many rounds as unfinished
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    limit: u32,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let options = Options { cheater: args.cheater.then_some(0), rounds: args.rounds, ..Options::default() };
    War::seating(&options)?;
    args.batch.run("rounds", |rng| rounds_played(options, args.limit, rng))
}

/// Plays as a room does when both players ask for auto play straight to the end.
fn rounds_played(options: Options, limit: u32, rng: &mut Rng) -> Option<u32> {
    let cx = &mut Context::new(0, rng);
    let mut war = War::start(options, (), 2, cx).expect("the options were checked");
    for seat in 0..2 {
        war.act(seat, Action::Auto { pace: Some(Pace::Instant) }, cx).expect("one card ends no game");
    }
    while war.turn().is_some() && war.rounds() < limit {
        war.on_deadline(cx);
    }
    Some(war.rounds()).filter(|&rounds| war.turn().is_none() && rounds <= limit)
}
