//! The shell's commands and refusals.

use serde_json::json;

use super::{answers, run};

#[test]
fn each_command_has_its_answer() {
    let position =
        r#"{"position":{"hands":["3334","55","6"],"landlord":0,"turn":0,"last":{"seat":2,"play":"3"}}}"#;
    let output =
        run("doudizhu", format!("new {position}\nlegal\nperft 2\nplay 4\nplay pass\nplay 6\n").as_bytes());

    assert_eq!(
        str::from_utf8(&output.stdout).unwrap(),
        r#"{"ok":true}
{"ok":true,"seat":0,"actions":["4","pass"]}
{"ok":true,"nodes":4}
{"ok":true,"outcome":null}
{"ok":true,"outcome":null}
{"ok":true,"outcome":{"winners":[1,2]}}
"#
    );
}

#[test]
fn a_seed_gives_one_deal_and_each_viewer_sees_only_their_part() {
    let deal = |seed: u32| answers("doudizhu", format!("new {{\"seed\":{seed}}}\nview 1\nview spectator"));
    let first = deal(7);

    assert_eq!(first, deal(7));
    assert_ne!(first[1], deal(8)[1]);
    assert_eq!(
        first[1]["view"]["hands"]
            .as_array()
            .unwrap()
            .iter()
            .map(|hand| hand.as_str().map(str::len))
            .collect::<Vec<_>>(),
        [None, Some(17), None]
    );
    assert_eq!(
        (&first[2]["view"]["hands"], &first[2]["view"]["kitty"]),
        (&json!([null, null, null]), &json!(null))
    );
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let too_long = format!("play {}", "x".repeat(100_000));
    let cases: [(&[u8], _); 13] = [
        (b"play h8", "not a legal action"),
        (b"play p1", "not a legal action"),
        (b"dance", "not a command"),
        (b"view 2", "seats are 0 to 1"),
        (b"view", "seat's number"),
        (b"perft 9", "too deep"),
        (b"new {", "not a JSON object"),
        (br#"new {"rules":"go"}"#, "expected one of `freestyle`"),
        (br#"new {"position":{"black":["h8"],"white":["H8"]}}"#, "two stones on h8"),
        (br#"new {"players":3}"#, "takes 2 players"),
        (b"play", "needs an action"),
        (b"play \xFF", "not UTF-8"),
        (too_long.as_bytes(), "at most"),
    ];

    for (line, cause) in cases {
        let answers = answers("gomoku", [b"new {}\nplay h8\nview 0\n", line, b"\nview 0"].concat());

        assert!(
            answers[3]["ok"] == false && answers[3]["error"].as_str().unwrap().contains(cause),
            "{}",
            answers[3]
        );
        assert_eq!(answers[2], answers[4]);
    }
    assert!(answers("gomoku", "legal")[0]["error"].as_str().unwrap().contains("`new {}`"));
}

#[test]
fn a_script_saved_on_windows_reads_the_same() {
    assert_eq!(
        answers("xiangqi", "\u{FEFF}NEW {}\r\n\r\n  Play H2E2 \r\nlegal\r\n"),
        answers("xiangqi", "new {}\nplay h2e2\nlegal")
    );
}

#[test]
fn an_unknown_or_live_game_gets_one_message() {
    for (game, cause) in [("chess", "doudizhu, gomoku, tanks, xiangqi"), ("battlefield", "only table games")]
    {
        let output = run(game, b"");
        let complaint = str::from_utf8(&output.stderr).unwrap();

        assert!(
            output.status.code() == Some(1) && complaint.lines().count() == 1 && complaint.contains(cause),
            "{complaint}"
        );
    }
}
