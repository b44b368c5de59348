use parlour_games::bluff::Options;

use super::table::{TRUTH, Table};

fn fitted() -> Options {
    Options { fitted_timers: true, rounds: 2, ..Options::default() }
}

#[test]
fn the_reveal_lasts_as_long_as_its_show_and_the_ranking_a_few_seconds() {
    let mut table = Table::with(fitted(), 3);
    table.write(&["Amazon", "Congo", "Danube"]);
    table.choose(&["CONGO", "AMAZON", TRUTH]);
    assert_eq!(table.time_limit(), Some(2 * 6500 + 2500 + 15_000));
    table.all_press_next();
    assert_eq!(table.time_limit(), Some(7000));
    table.all_press_next();
    table.write(&["Amazon"; 3]);
    assert_eq!((table.reveal().void, table.time_limit()), (true, Some(9000)));
    table.all_press_next();
    assert_eq!(table.time_limit(), Some(4000));
}

#[test]
fn a_house_lie_that_nobody_picked_takes_no_time() {
    let mut table = Table::with(Options { house_lies: true, ..fitted() }, 2);
    table.write(&["", ""]);
    table.choose(&["RHINE", TRUTH]);
    assert_eq!(table.time_limit(), Some(6500 + 15_000));
}

#[test]
fn a_long_show_is_cut_and_no_limit_stays_no_limit() {
    for (result_seconds, limit) in [(20, Some(66_000)), (0, None)] {
        let mut table = Table::hall(Options { result_seconds, ..fitted() }, 20);
        (0..20).for_each(|seat| table.pick(seat, &format!("RIVER {}", (seat + 1) % 20)).unwrap());
        assert_eq!(table.time_limit(), limit);
    }
}
