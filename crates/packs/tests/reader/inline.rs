//! Choices that share a cell.

use parlour_packs::Cause::*;

use crate::{import, notices, pairs, refusal, workbooks::ods};

const WANTED: [&str; 2] = ["Who grunts? = Yak", "Which is red? = Mars"];

/// `pattern` lists the choices `<1>` to `<3>`.
fn lists(pattern: &str) -> [String; 2] {
    [["Elk", "Ox", "Yak"], ["Mars", "Io", "Venus"]]
        .map(|[one, two, three]| pattern.replace("<1>", one).replace("<2>", two).replace("<3>", three))
}

#[test]
fn choices_in_one_cell_are_taken_apart_in_the_question_or_beside_it() {
    for pattern in [
        "A) <1> B) <2> C) <3>",
        "(a) <1>, (b) <2>, (c) <3>",
        "a : <1> | b : <2> | c : <3>",
        "a-> <1> || b-> <2> || c-> <3>",
        "1) <1> 2) <2> 3) <3>",
        "<1> / <2> / <3>",
        "<1>:::<2>:::<3>",
        "• <1> • <2> • <3>",
        "\nA. <1>\nB. <2>\nC. <3>",
        "\n- <1>\n- <2>\n- <3>",
        "\n* <1>\n* <2>\n* <3>",
        "\n<1>\n<2>\n<3>",
    ] {
        let [one, two] = lists(pattern);
        for [first, second] in [["C", "A"], ["3", "1"]] {
            let within = format!("\"Who grunts? {one}\",{first}\n\"Which is red? {two}\",{second}\n");
            let beside = format!("Who grunts?,\"{one}\",{first}\nWhich is red?,\"{two}\",{second}\n");
            for file in [
                format!("Question,Answer\n{within}"),
                format!("Question,Options,Answer\n{beside}"),
                format!("Pregunta,Opciones,Respuesta\n{beside}"),
                beside,
            ] {
                assert_eq!(pairs(&file), WANTED, "{file}");
                assert_eq!(import(&file).questions[0].decoys, ["Elk", "Ox"], "{file}");
            }
        }
    }
}

#[test]
fn the_paragraphs_of_an_ods_cell_are_its_lines() {
    let file =
        ods("<table:table-row><table:table-cell><text:p>Who?</text:p><text:p>- Elk</text:p><text:p>- Yak</text:p>\
        </table:table-cell><table:table-cell><text:p>B</text:p></table:table-cell></table:table-row>");
    assert_eq!(pairs(file), ["Who? = Yak"]);
}

#[test]
fn a_list_that_the_question_is_about_stays_in_it() {
    let file = "Question,Answer\n\"How many are birds?\n- kiwi\n- bat\n- wren\",2\nSort: A) ten B) one C) six,\"B, C, A\"\nWho?,Yak";
    assert_eq!(
        pairs(file),
        ["How many are birds? - kiwi - bat - wren = 2", "Sort: A) ten B) one C) six = B, C, A", "Who? = Yak"]
    );
    assert_eq!(notices(file), [(KeyWithoutChoices, 2)]);
}

#[test]
fn a_letter_is_no_truth_beside_choices_that_do_not_come_apart() {
    assert_eq!(refusal("Question;Answer\nWho? Elk, Yak or Ox;B\nWhat? Fir, Oak or Ash;A"), (NoSuchChoice, 2));
    assert_eq!(refusal("Question;Pick;Answer\nWho?;Elk Yak Ox;B\nWhat?;Fir Oak Ash;A"), (ColumnsUnclear, 1));
    assert_eq!(refusal("Elk?;Bird;Beast;B\nKiwi?;Bird;Beast;A\nYak?;Bird;Beast;B"), (ColumnsUnclear, 1));
    assert_eq!(pairs("Question;Answer\nIn lemons?;C\nIn carrots?;A"), ["In lemons? = C", "In carrots? = A"]);
}

#[test]
fn rarer_marks_and_labels_are_taken_off() {
    for file in [
        "Who grunts?;0Elk;1Yak\nWhich is red?;1Mars;0Io",
        "Question;Options;Answer\nWho grunts?;A Elk|B Yak;Yak\nWhich is red?;A Mars|B Io;Mars",
        "Pytanie;Opcja1;Punkty1;Opcja2;Punkty2;Opcja3;Punkty3\nWho grunts?;Elk;0;Yak;1;Ox;0\nWhich is red?;Mars;1;Io;0;Venus;0",
    ] {
        assert_eq!(pairs(file), WANTED, "{file}");
    }
}
