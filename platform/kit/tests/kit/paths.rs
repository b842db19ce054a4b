//! `yanwu-kit paths`.

use std::fs;
use std::process::Command;

use super::reference;

const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n..T.\n.@.@\n...@\n";
const SCENARIO: &str =
    "version 1\n0\ta.map\t4\t3\t0\t1\t1\t0\t2\n0 a.map 4 3 0 0 3 0 0\n0 a.map 4 3 2 2 2 2 0\n";

/// What it printed, or the message of a failure.
fn paths(map: &str, scenario: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.map"), map).unwrap();
    fs::write(folder.path().join("a.scen"), scenario).unwrap();

    let mut kit = Command::new(env!("CARGO_BIN_EXE_yanwu-kit"));
    let output = kit.args(["paths", "a.map", "a.scen"]).current_dir(&folder).output().unwrap();
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[test]
fn every_reference_scenario_gets_its_shortest_lengths() {
    let Some(folder) = reference::find("paths") else { return };

    for name in ["arena", "AR0011SR", "Aftershock"] {
        let [map, scenario] = ["map", "map.scen"]
            .map(|kind| fs::read_to_string(folder.join(format!("{name}.{kind}"))).unwrap());
        let rows: Vec<_> = scenario.lines().skip(1).collect();
        let lengths = paths(&map, &scenario).unwrap();
        assert!(rows.len() > 100 && lengths.lines().count() == rows.len());

        for (row, length) in rows.iter().zip(lengths.lines()) {
            let expected: f64 = row.split_whitespace().last().unwrap().parse().unwrap();
            assert!((length.parse::<f64>().unwrap() - expected).abs() <= 0.01, "{row}: {length}");
        }
    }
}

#[test]
fn each_row_gets_one_length_however_the_files_were_saved() {
    let from_windows = |text: &str| format!("\u{feff}{}", text.replace('\n', " \r\n\r\n"));

    assert_eq!(paths(MAP, SCENARIO).unwrap(), "2.00000\ninf\n0.00000\n");
    assert_eq!(paths(&from_windows(MAP), &from_windows(SCENARIO)), paths(MAP, SCENARIO));
    assert_eq!(paths(&MAP.replace('\n', "\r"), &SCENARIO.replace('\n', "\r")), paths(MAP, SCENARIO));
}

#[test]
fn a_fault_is_given_with_its_file_its_line_and_its_cause() {
    for (right, wrong, message) in [
        ("octile", "hex", "a.map: line 1: expected `type octile`"),
        ("height 3", "height -3", "a.map: line 2: `-3` is not a whole number"),
        ("width 4", "", "a.map: line 4: `width` and `height` must come before `map`"),
        (".@.@", ".@?@", "a.map: line 6: '?' in column 3"),
        (".@.@", ".@.", "a.map: line 6: this row has 3 cells, but the width is 4"),
        ("height 3", "height 2", "a.map: line 7: there are more rows than the height of 2"),
        ("height 3", "height 4000000000", "a.map: it ends after 3 of its 4000000000 rows"),
        (SCENARIO, "version 1", "a.scen: it has no rows"),
        ("0 0 3 0 0", "0 0 3 0", "a.scen: line 3: expected 9 fields"),
        ("0 0 3 0 0", "0 0 4 0 0", "a.scen: line 3: the goal [4, 0] is outside the map of 4 by 3"),
        ("4 3 2 2", "3 4 2 2", "a.scen: line 4: this row is for a map of 3 by 4, not 4 by 3"),
    ] {
        let error = paths(&MAP.replace(right, wrong), &SCENARIO.replace(right, wrong)).unwrap_err();

        assert!(error.starts_with(message), "{error}");
    }
}
